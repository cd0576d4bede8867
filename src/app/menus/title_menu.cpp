#include "scrollwork/core/files.hpp"

#include "app/menus/menu.hpp"

namespace sw {
namespace {

class TitleMenu final : public Menu {
public:
    using Menu::Menu;

    void build() override {
        const MenuSettings& wishes = around.wishes;
        const int side = static_cast<int>(wishes.title_anchor) % 3;
        const int height = static_cast<int>(wishes.title_anchor) / 3;
        const double width = std::floor(screen().x * (side == 1 ? 0.8 : 0.45));
        const Widget column =
            ui.column({.anchor = wishes.title_anchor,
                       .offset = {side == 1 ? 0 : 2 * em(), height == 1 ? -em() / 2 : 2 * em()},
                       .size = {width, 0}});
        add_name(column, width);
        if (!wishes.subtitle.empty())
            ui.label(wishes.subtitle, {.in = column, .anchor = Anchor::top});
        ui.group({.in = column, .size = {1, 0.6 * em()}});

        const WidgetSettings each{.in = column, .anchor = Anchor::top, .size = {11 * em(), 0}};
        continue_ =
            wishes.suspends && around.run.can_resume() ? ui.button("Continue", each) : Widget{};
        play_ = ui.button("Play", each);
        levels_ = around.run.level_count() > 1 ? ui.button("Levels", each) : Widget{};
        options_ = ui.button("Options", each);
        quit_ = ui.button("Quit", each);
        ui.set_focus(continue_ ? continue_ : play_);
        footer_ =
            ui.label(wishes.footer, {.anchor = Anchor::bottom,
                                     .size = {screen().x, 1.8 * ui.text_size(TextSize::small)},
                                     .color = around.settings().theme.colors.text,
                                     .text_size = TextSize::small});
    }

    /// Small text needs a dark band to be read on any backdrop.
    void draw(Canvas& canvas) override {
        if (!ui.text(footer_).empty())
            canvas.fill(ui.box(footer_), around.settings().theme.colors.veil);
        ui.draw(canvas);
    }

    void respond(UiEvent event, const InputRecord& /*input*/) override {
        Director& director = around.run;
        if (event.chose(continue_)) {
            around.is_resumed = true;
            director.resume();
        }
        if (event.chose(play_)) around.play(around.next_to_win());
        if (event.chose(levels_)) director.go_to("levels", cut);
        if (event.chose(options_)) director.push("options");
        if (event.chose(quit_)) director.quit();
        if (event.kind == UiEvent::Kind::back) ui.set_focus(quit_);
    }

private:
    /// The room for it is the same with a logo of any size or with none, so that new art cannot
    /// move the buttons from under a recorded pointer.
    void add_name(Widget column, double width) {
        const GameSettings& settings = around.settings();
        const Vec2 room{width, std::floor(std::min(screen().y * 0.36, screen().y - 16 * em()))};
        const Widget group = ui.group({.in = column, .size = {width, std::max(room.y, 2 * em())}});
        if (settings.theme.logo.empty()) {
            ui.label(settings.title, {.in = group,
                                      .anchor = Anchor::bottom,
                                      .size = {width, 0},
                                      .text_size = TextSize::title});
            return;
        }
        const Vec2 size = to_vec(image_size(settings.theme.logo)) * settings.theme.art_scale;
        ui.image(
            to_utf8(absolute(settings.theme.logo)),
            {.in = group,
             .anchor = Anchor::bottom,
             .size = size * std::min({1.0, room.x / size.x, ui.box(group).size().y / size.y})});
    }

    Widget continue_;
    Widget play_;
    Widget levels_;
    Widget options_;
    Widget quit_;
    Widget footer_;
};

}  // namespace

std::unique_ptr<Menu> make_title_menu(MenuContext& context) {
    return std::make_unique<TitleMenu>(context);
}

}  // namespace sw
