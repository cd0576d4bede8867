#include "app/menus/menu.hpp"

namespace sw {
namespace {

class PauseMenu final : public Menu {
public:
    using Menu::Menu;

    void build() override {
        const Widget column = panel("Paused", 14);
        add_level_title(column);
        add_space(column);
        resume_ = ui.button("Resume", {.in = column});
        restart_ = ui.button("Restart", {.in = column});
        options_ = ui.button("Options", {.in = column});
        const char* leave = around.has_scene("title") ? "Quit to title" : "Quit";
        quit_ = ui.button(around.wishes.suspends ? "Save and quit" : leave, {.in = column});
        ui.set_focus(resume_);
    }

    void respond(UiEvent event, const InputRecord& /*input*/) override {
        Director& director = around.run;
        if (event.chose(resume_) || event.kind == UiEvent::Kind::back) director.pop();
        if (event.chose(restart_)) director.restart();
        if (event.chose(options_)) director.push("options");
        if (!event.chose(quit_)) return;
        if (around.wishes.suspends) director.suspend();
        around.has_scene("title") ? director.go_to("title") : director.quit();
    }

private:
    Widget resume_;
    Widget restart_;
    Widget options_;
    Widget quit_;
};

}  // namespace

std::unique_ptr<Menu> make_pause_menu(MenuContext& context) {
    return std::make_unique<PauseMenu>(context);
}

}  // namespace sw
