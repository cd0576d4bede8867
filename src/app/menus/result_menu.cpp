// The screens "won" and "lost".
#include "app/menus/menu.hpp"

namespace sw {
namespace {

constexpr std::size_t most_result_lines = 4;

class ResultMenu final : public Menu {
public:
    ResultMenu(MenuContext& context, bool won) : Menu(context), won_(won) {}

    void build() override {
        const Result& result = around.result;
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
        Director& director = around.run;
        // A gamepad's Start goes on, as it does everywhere else.
        if (event.kind == UiEvent::Kind::back) event = {UiEvent::Kind::chosen, first_};
        if (event.chose(next_)) around.play(director.level_number() + 1);
        if (event.chose(again_)) director.restart();
        if (!event.chose(leave_)) return;
        if (around.has_scene("levels")) return director.go_to("levels");
        around.has_scene("title") ? director.go_to("title") : director.quit();
    }

private:
    /// A row of the figure's name, its value, and how that compares.
    void add_figure(Widget column, std::string_view name, std::string_view pattern, double value,
                    std::string_view best_pattern, double best, bool is_better) {
        const bool compares = around.before.won;
        const Widget row = ui.row({.in = column, .gap = em()});
        const Vec2 cell{std::floor((ui.box(row).size().x + em()) / (compares ? 3 : 2) - em()), 0};
        const Color faint = around.settings().theme.colors.faint;
        ui.label(name, {.in = row, .size = cell, .color = faint, .align = Align::right});
        const Align align = compares ? Align::center : Align::left;
        ui.set_numbers(ui.label(pattern, {.in = row, .size = cell, .align = align}), value);
        if (!compares) return;
        const Widget note = ui.label(is_better ? "New best!" : best_pattern,
                                     {.in = row, .size = cell, .text_size = TextSize::small});
        ui.set_numbers(note, best);
        if (is_better) ui.set_color(note, around.settings().theme.colors.accent);
    }

    void add_figures(Widget column) {
        const LevelRecord& before = around.before;
        if (const std::optional<std::int64_t> score = around.result.score) {
            add_figure(column, "Score", "{}", static_cast<double>(*score), "Best {}",
                       static_cast<double>(before.best_score), won_ && *score > before.best_score);
        }
        if (!won_) return;
        add_figure(column, "Time", "{time.1}", static_cast<double>(around.ticks) * tick_seconds,
                   "Best {time.1}", static_cast<double>(before.best_ticks) * tick_seconds,
                   around.ticks < before.best_ticks);
    }

    void add_buttons(Widget column) {
        const Director& director = around.run;
        const int level = director.level_number();
        const bool has_next = won_ && level > 0 && level < director.level_count();
        const bool has_title = around.has_scene("title");
        const int count = has_next ? 3 : 2;
        const Widget row = ui.row({.in = column});
        const double gaps = (count - 1) * std::round(0.35 * em());
        const WidgetSettings each{.in = row,
                                  .size = {std::floor((ui.box(row).size().x - gaps) / count), 0}};
        const char* leave = around.has_scene("levels") ? "Levels" : has_title ? "Title" : "Quit";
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
