// The level select.
#include "app/menus/level_cards.hpp"
#include "app/menus/menu.hpp"

namespace sw {
namespace {

class LevelsMenu final : public Menu {
public:
    using Menu::Menu;

    void build() override {
        const int count = around.run.level_count();
        const double gap = std::round(0.6 * em());
        const double room = screen().x - 4 * em();
        const int shown =
            std::clamp(floor_to_int(room / (11.5 * em())), 1, std::clamp(count, 1, 4));
        const double tallest = screen().y - 12 * em() - 1.25 * ui.text_size(TextSize::heading);
        const double width = std::floor(std::min({(room + gap) / shown - gap - 0.6 * em(),
                                                  15 * em(), std::max(tallest, em()) * 16 / 9}));
        preview_size_ = floor_to_point({width, width * 9 / 16});

        const Widget column = ui.column({.anchor = Anchor::center, .framed = true, .gap = gap});
        ui.label("Levels", {.in = column, .anchor = Anchor::top, .text_size = TextSize::heading});
        const Widget list = ui.list(shown, {.in = column, .gap = gap}, true);
        cards_.clear();
        for (int level = 1; level <= count; ++level) add_card(list, level);
        back_ = ui.button("Back", {.in = column, .anchor = Anchor::top, .size = {9 * em(), 0}});
        ui.set_focus(count > 0 ? cards_[around.next_to_win() - 1].button : back_);
        for (int i = 0; i < shown; ++i) fill_a_card();
    }

    void respond(UiEvent event, const InputRecord& /*input*/) override {
        for (std::size_t i = 0; i < cards_.size(); ++i) {
            if (event.chose(cards_[i].button)) return around.play(static_cast<int>(i) + 1);
        }
        if (event.chose(back_) || event.kind == UiEvent::Kind::back) {
            return around.run.go_to("title", cut);
        }
        fill_a_card();
    }

private:
    struct Card {
        Widget button;
        Widget preview;
        Widget title;
        bool is_filled = false;
    };

    void add_card(Widget list, int level) {
        Card& card = cards_.emplace_back();
        const Vec2 size = to_vec(preview_size_);
        card.button = ui.button("", {.in = list});
        const Widget column =
            ui.column({.in = card.button, .size = {size.x, 0}, .gap = 0.2 * em()});
        card.preview = ui.image("", {.in = column, .size = size});
        card.title = ui.label("Level {}", {.in = column, .anchor = Anchor::top});
        ui.set_numbers(card.title, level);

        const LevelRecord* kept = around.record(level);
        const LevelRecord record = kept != nullptr ? *kept : LevelRecord{};
        const WidgetSettings note{
            .in = column, .anchor = Anchor::top, .text_size = TextSize::small};
        const double seconds = static_cast<double>(record.best_ticks) * tick_seconds;
        if (!record.won) {
            ui.label(around.is_open(level) ? "Not won yet" : "Locked", note);
        } else if (record.best_score != 0) {
            ui.set_numbers(ui.label("Best: {}   {time}", note), record.best_score, seconds);
        } else {
            ui.set_numbers(ui.label("Best: {time.1}", note), seconds);
        }
        ui.group({.in = column, .size = {1, 1}});
        if (around.is_open(level)) return;
        ui.set_enabled(card.button, false);
        ui.set_color(card.preview, Color::rgb(0x5c6078));
        const int side = floor_to_int(2 * em());
        const Widget lock = ui.image("", {.in = card.preview,
                                          .anchor = Anchor::center,
                                          .size = to_vec({side, side}),
                                          .color = around.settings().theme.colors.text});
        if (around.cards != nullptr) ui.set_picture(lock, around.cards->lock(side));
    }

    /// Reading a level takes a while, so cards that are out of sight get one tick each.
    void fill_a_card() {
        if (around.cards == nullptr) return;
        const auto distance = [&](const Card& card) {
            return length(ui.box(card.button).center() - screen() / 2);
        };
        Card* nearest = nullptr;
        for (Card& card : cards_) {
            if (card.is_filled) continue;
            if (nearest == nullptr || distance(card) < distance(*nearest)) nearest = &card;
        }
        if (nearest == nullptr) return;
        nearest->is_filled = true;
        const auto number = static_cast<std::size_t>(nearest - cards_.data());
        const GameSettings& settings = around.settings();
        if (number >= settings.levels.size()) return;  // The list has been edited since.
        const LevelCard& art = around.cards->card(settings, number, preview_size_);
        if (!art.title.empty()) ui.set_text(nearest->title, art.title);
        ui.set_picture(nearest->preview, art.preview);
    }

    std::vector<Card> cards_;
    Point preview_size_;
    Widget back_;
};

}  // namespace

std::unique_ptr<Menu> make_levels_menu(MenuContext& context) {
    return std::make_unique<LevelsMenu>(context);
}

}  // namespace sw
