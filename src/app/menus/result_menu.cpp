// The screens "won" and "lost".
#include "app/menus/menu.hpp"

namespace sw {
namespace {

constexpr std::size_t most_result_lines = 4;

class ResultMenu final : public Menu {
public:
    ResultMenu(MenuContext& context, bool won) : Menu(context), won_(won) {}

    void build() override {
        const Result& result = around_.result;
        const char* plain_heading = won_ ? "You win" : "You lose";
        const Widget column = panel(result.heading.empty() ? plain_heading : result.heading, 25);
        add_level_title(column);
        for (std::size_t i = 0; i < std::min(result.lines.size(), most_result_lines); ++i) {
            ui.label(result.lines[i], {.in = column, .anchor = Anchor::top});
        }
        add_figures(column);
        add_space(column);
        add_buttons(column);
    }

    void respond(UiEvent event, const InputRecord& /*input*/) override {
        Director& director = around_.run;
        // A gamepad's Start goes on, as it does everywhere else.
        if (event.kind == UiEvent::Kind::back) event = {UiEvent::Kind::chosen, first_};
        if (event.chose(next_)) around_.play(director.level_number() + 1);
        if (event.chose(again_)) director.restart();
        if (!event.chose(leave_)) return;
        if (around_.has_scene("levels")) return director.go_to("levels");
        around_.has_scene("title") ? director.go_to("title") : director.quit();
    }

private:
    /// A row of the figure's name, its value, and how that compares.
    void add_figure(Widget column, std::string_view name, std::string_view pattern, double value,
                    std::string_view best_pattern, double best, bool is_better) {
        const double third = std::floor(ui.box(column).size().x / 3 - em());
        const Widget row = ui.row({.in = column});
        ui.label(name, {.in = row,
                        .size = {third, 0},
                        .color = around_.settings().theme.colors.faint,
                        .align = Align::right});
        ui.set_number(ui.label(pattern, {.in = row, .size = {third, 0}, .align = Align::center}),
                      value);
        if (!around_.before.won) return;
        const Widget note = ui.label(is_better ? "New best!" : best_pattern,
                                     {.in = row, .size = {third, 0}, .text = TextSize::small});
        ui.set_number(note, best);
        if (is_better) ui.set_color(note, around_.settings().theme.colors.accent);
    }

    void add_figures(Widget column) {
        const LevelRecord& before = around_.before;
        if (const std::optional<std::int64_t> score = around_.result.score) {
            add_figure(column, "Score", "{}", static_cast<double>(*score), "Best {}",
                       static_cast<double>(before.best_score), won_ && *score > before.best_score);
        }
        if (!won_) return;
        add_figure(column, "Time", "{time.1}", static_cast<double>(around_.ticks) * tick_seconds,
                   "Best {time.1}", static_cast<double>(before.best_ticks) * tick_seconds,
                   around_.ticks < before.best_ticks);
    }

    void add_buttons(Widget column) {
        const Director& director = around_.run;
        const int level = director.level_number();
        const bool has_next = won_ && level > 0 && level < director.level_count();
        const bool has_title = around_.has_scene("title");
        const int count = has_next ? 3 : 2;
        const Widget row = ui.row({.in = column});
        const double gaps = (count - 1) * std::round(0.35 * em());
        const WidgetSettings each{.in = row,
                                  .size = {std::floor((ui.box(row).size().x - gaps) / count), 0}};
        const char* leave = around_.has_scene("levels") ? "Levels" : has_title ? "Title" : "Quit";
        next_ = has_next ? ui.button("Next level", each) : Widget{};
        again_ = ui.button(won_ ? "Play again" : "Try again", each);
        leave_ = ui.button(leave, each);
        first_ = has_next ? next_ : won_ && has_title ? leave_ : again_;
        ui.set_focus(first_);
    }

    bool won_;
    Widget next_;
    Widget again_;
    Widget leave_;
    Widget first_;
};

}  // namespace

std::unique_ptr<Menu> make_won_menu(MenuContext& context) {
    return std::make_unique<ResultMenu>(context, true);
}

std::unique_ptr<Menu> make_lost_menu(MenuContext& context) {
    return std::make_unique<ResultMenu>(context, false);
}

}  // namespace sw
