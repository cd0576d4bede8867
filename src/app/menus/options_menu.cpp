#include "app/menus/menu.hpp"

namespace sw {
namespace {

class OptionsMenu final : public Menu {
public:
    using Menu::Menu;

    void build() override {
        const Widget column = panel("Options", 21);
        add_space(column);
        const Volumes volumes = around.run.volumes();
        const auto slider = [&](std::string_view name, double volume) {
            const Widget added = ui.slider(name, {.in = column});
            ui.set_value(added, volume);
            return added;
        };
        master_ = slider("Master volume", volumes.master);
        music_ = slider("Music", volumes.music);
        effects_ = slider("Effects", volumes.effects);
        full_screen_ = ui.button("Full screen", {.in = column, .align = Align::left});
        switch_ =
            ui.label("Off", {.in = full_screen_, .anchor = Anchor::right, .offset = {em() / 2, 0}});
        controls_ = ui.button("Controls...", {.in = column, .align = Align::left});
        add_space(column);
        back_ = ui.button("Back", {.in = column});
        ui.set_focus(master_);
        show_switch();
    }

    void respond(UiEvent event, const InputRecord& /*input*/) override {
        Director& director = around.run;
        if (event.kind == UiEvent::Kind::changed) {
            director.set_volumes({ui.value(master_), ui.value(music_), ui.value(effects_)});
        }
        if (event.chose(full_screen_)) around.preferences.switch_full_screen();
        show_switch();
        if (event.chose(controls_)) director.push("controls");
        if (event.chose(back_) || event.kind == UiEvent::Kind::back) {
            around.preferences.keep();
            director.pop();
        }
    }

private:
    void show_switch() { ui.set_text(switch_, around.preferences.full_screen() ? "On" : "Off"); }

    Widget master_;
    Widget music_;
    Widget effects_;
    Widget full_screen_;
    Widget switch_;
    Widget controls_;
    Widget back_;
};

}  // namespace

std::unique_ptr<Menu> make_options_menu(MenuContext& context) {
    return std::make_unique<OptionsMenu>(context);
}

}  // namespace sw
