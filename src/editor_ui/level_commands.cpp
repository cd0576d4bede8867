// The menus File, View, Layer and Level.
#include <algorithm>

#include "editor/layers.hpp"
#include "editor_ui/commands.hpp"
#include "editor_ui/filing.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/playing.hpp"

namespace sw::editor_ui {
namespace {

Command zoom_command(const char* label, Chord keys, Chord other_keys, int steps) {
    Command command{label, keys, [steps](Desk& desk) {
                        desk.draft->view.zoom_by(steps, desk.draft->view.area.center());
                    }};
    command.help = "The wheel zooms too, about the pointer";
    command.other_keys = other_keys;
    return repeating(command);
}

Command tab_command(const char* label, Chord keys, Tab tab) {
    return {label, keys, [tab](Desk& desk) {
                desk.habits.panels = true;
                (tab < Tab::inspector ? desk.habits.left_tab : desk.habits.right_tab) = tab;
                desk.searches = tab == Tab::prefabs || tab == Tab::objects;
            }};
}

Command magnify_command(const char* label, Key key, double step) {
    return {label, {key, with_ctrl}, [step](Desk& desk) {
                desk.habits.magnification = std::clamp(desk.habits.magnification + step, 0.75, 3.0);
            }};
}

bool has_own_layer(const Desk& desk) {
    return desk.draft->layer != 0 && !desk.document().is_drawing(desk.draft->layer);
}

Command on_layer(const char* label, Chord keys, void (*edit)(Document&, LayerId),
                 Icon icon = Icon::none) {
    return {label,         keys, [edit](Desk& desk) { edit(desk.document(), desk.draft->layer); },
            has_own_layer, "",   icon};
}

Command new_layer_command(const char* label, Key key, editor::LayerKind kind, Icon icon,
                          const char* help) {
    const auto add = [kind](Desk& desk) {
        Document& document = desk.document();
        const LayerId behind = has_own_layer(desk) ? desk.draft->layer : 0;
        select(desk, {});
        set_layer(desk,
                  editor::add_layer(document, kind, {}, editor::in_front_of(document, behind)));
        desk.habits.right_tab = Tab::inspector;
        if (kind == editor::LayerKind::image) choose_layer_image(desk, desk.draft->layer);
        if (kind == editor::LayerKind::ground) set_mode(desk, Mode::ground);
    };
    return {label, {key, with_alt}, add, {}, help, icon};
}

Command step_layer_command(const char* label, Key key, int step) {
    const auto go = [step](Desk& desk) {
        const std::span<const FlatLayer> layers = desk.document().layers();
        const int from = desk.document().number_of(desk.draft->layer);
        select(desk, {});
        set_layer(desk, layers[floor_mod(from + step, static_cast<int>(layers.size()))].layer->id);
    };
    return repeating({label, {key, with_alt}, go, [](const Desk& desk) {
                          return !desk.document().layers().empty();
                      }});
}

}  // namespace

Menu file_menu() {
    return {"File",
            {{"New level...", {Key::n, with_ctrl}, ask_for_new_level, {}, "", Icon::file},
             {"Open...", {Key::o, with_ctrl}, ask_for_level, {}, "", Icon::folder},
             {},
             {"Save", {Key::s, with_ctrl}, [](Desk& desk) { save(desk); }, {}, "", Icon::save},
             {"Save as...", {Key::s, with_ctrl | with_shift}, [](Desk& desk) { save_as(desk); }},
             {"Load again from the file", {Key::r, with_ctrl | with_shift}, revert},
             {},
             {"Quit", {Key::q, with_ctrl}, ask_to_quit}}};
}

Menu view_menu() {
    const auto fit = [](Desk& desk) { desk.draft->view.frame(play_area(desk.level()), px(4)); };
    const auto actual = [](Desk& desk) {
        desk.draft->view.set_zoom(1, desk.draft->view.area.center());
    };
    return {"View",
            {zoom_command("Zoom in", {Key::equals}, {Key::keypad_plus}, 1),
             zoom_command("Zoom out", {Key::minus}, {Key::keypad_minus}, -1),
             {"Actual size", {Key::digit_0}, actual},
             {"Whole level", {Key::home}, fit, {}, "", Icon::fit},
             {"Go to the selection",
              {Key::period},
              go_to_selection,
              [](const Desk& desk) { return !desk.draft->selection.empty(); }},
             {},
             toggle("Grid", {Key::g, with_ctrl}, &Habits::grid, "", Icon::grid),
             toggle("Collision lines", {Key::digit_1, with_ctrl}, &Habits::collision,
                    "What bodies will meet, as the game works it out", Icon::collision),
             toggle("Triggers", {Key::digit_2, with_ctrl}, &Habits::triggers, "", Icon::trigger),
             toggle("Nav mesh", {Key::digit_3, with_ctrl}, &Habits::mesh, "Where one can walk",
                    Icon::mesh),
             toggle("Shapes and names", {Key::digit_4, with_ctrl}, &Habits::shapes,
                    "The objects that have no picture", Icon::objects),
             toggle("Parallax", {Key::digit_5, with_ctrl}, &Habits::parallax,
                    "Layers move as they do in the game", Icon::image),
             toggle("Dim the other layers", {Key::digit_6, with_ctrl}, &Habits::dims_others, "",
                    Icon::copy),
             toggle("The game's screen", {Key::digit_7, with_ctrl}, &Habits::screen,
                    "Frames what a player sees at once. The parallax is true inside it"),
             {},
             toggle("Panels", {Key::tab}, &Habits::panels, ""),
             tab_command("Find a prefab", {Key::p, with_shift}, Tab::prefabs),
             tab_command("Find an object", {Key::f, with_ctrl}, Tab::objects),
             tab_command("History", {Key::f7}, Tab::history),
             tab_command("Problems", {Key::f8}, Tab::problems),
             magnify_command("Larger interface", Key::equals, 0.25),
             magnify_command("Smaller interface", Key::minus, -0.25)}};
}

Menu layer_menu() {
    using Kind = editor::LayerKind;
    const auto duplicate = [](Desk& desk) {
        set_layer(desk, editor::duplicate_layer(desk.document(), desk.draft->layer));
    };
    const auto group = [](Document& document, LayerId id) { editor::group_layer(document, id); };
    Command ungroup = on_layer("Ungroup", {Key::u, with_ctrl | with_shift}, editor::ungroup_layer);
    ungroup.possible = [](const Desk& desk) {
        return has_own_layer(desk) && layer_holds<GroupLayer>(desk, desk.draft->layer);
    };
    Command hide = on_layer("Hide or show layer", {Key::h, with_ctrl}, toggle_visible, Icon::eye);
    hide.possible = [](const Desk& desk) { return desk.draft->layer != 0; };
    return {"Layer",
            {new_layer_command("New tile layer", Key::digit_1, Kind::tiles, Icon::tiles, ""),
             new_layer_command("New object layer", Key::digit_2, Kind::objects, Icon::objects, ""),
             new_layer_command("New image layer...", Key::digit_3, Kind::image, Icon::image, ""),
             new_layer_command("New ground layer", Key::digit_4, Kind::ground, Icon::ground,
                               "Destructible pixels, painted with the ground brush"),
             new_layer_command("New group", Key::digit_5, Kind::group, Icon::folder, ""),
             {},
             {"Rename layer",
              {Key::r, with_ctrl},
              [](Desk& desk) {
                  desk.renaming = Renaming::asked;
                  desk.habits.panels = true;
              },
              has_own_layer,
              "",
              Icon::pencil},
             {"Duplicate layer",
              {Key::d, with_ctrl | with_shift},
              duplicate,
              has_own_layer,
              "",
              Icon::copy},
             on_layer("Delete layer", {Key::del, with_shift}, editor::remove_layer, Icon::remove),
             hide,
             on_layer("Lock or unlock layer", {Key::l, with_ctrl}, toggle_locked, Icon::lock),
             {},
             on_layer("Raise layer", {Key::up, with_ctrl}, editor::raise_layer, Icon::up),
             on_layer("Lower layer", {Key::down, with_ctrl}, editor::lower_layer, Icon::down),
             on_layer("Put in a group", {Key::g, with_ctrl | with_shift}, group),
             ungroup,
             {},
             step_layer_command("Go to the layer in front", Key::up, 1),
             step_layer_command("Go to the layer behind", Key::down, -1)}};
}

Menu level_menu() {
    return {"Level",
            {{"Play from the start",
              {Key::f5},
              [](Desk& desk) { play(desk, {}); },
              {},
              "With the edits so far, saved or not. F2 comes back",
              Icon::play},
             {"Play from the cursor",
              {Key::f6},
              [](Desk& desk) { play(desk, desk.pointer.world); },
              {},
              "The player starts where the pointer last was on the level",
              Icon::play_here},
             {"Go on playing", {Key::f2}, go_on_playing, {}, "From where the player was"},
             {"Inspect while playing",
              {Key::f4},
              [](Desk& desk) { desk.inspecting = !desk.inspecting; },
              {},
              "Shows the live entities and the blackboard beside the game",
              Icon::search,
              [](const Desk& desk) { return desk.inspecting; }},
             {},
             {"Add a tileset...",
              {Key::t, with_ctrl},
              ask_for_tileset,
              {},
              "A tileset of Tiled's, or an image to cut up",
              Icon::add},
             {"Resize...",
              {Key::e, with_ctrl},
              ask_for_size,
              [](const Desk& desk) { return !desk.level().infinite; }},
             tab_command("Level settings", {Key::f9}, Tab::level)}};
}

}  // namespace sw::editor_ui
