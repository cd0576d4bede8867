// The menus Edit, Tools and Objects.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "editor/clipboard.hpp"
#include "editor/objects.hpp"
#include "editor_ui/commands.hpp"
#include "editor_ui/marks.hpp"
#include "editor_ui/tools.hpp"

namespace sw::editor_ui {
namespace {

bool has_selection(const Desk& desk) {
    return !desk.draft->selection.empty();
}

void step_in_history(Desk& desk, bool back) {
    Document& document = desk.document();
    if (back && !desk.draft->corners.empty()) return desk.draft->corners.pop_back();
    const std::string name(back ? document.undo_name() : document.redo_name());
    if (back ? document.undo() : document.redo()) say(desk, (back ? "Undid: " : "Redid: ") + name);
}

void copy_selection(Desk& desk) {
    desk.shop.window().set_clipboard(editor::copy_objects(desk.document(), desk.draft->selection));
    const std::size_t count = desk.draft->selection.size();
    say(desk, fmt::format("Copied {} object{}", count, count == 1 ? "" : "s"));
}

void delete_selection(Desk& desk) {
    Draft& draft = *desk.draft;
    if (desk.mode == Mode::points && draft.point) {
        editor::remove_point(desk.document(), draft.selection[0], *std::exchange(draft.point, {}));
    } else {
        editor::remove_objects(desk.document(), draft.selection);
    }
}

void paste(Desk& desk, bool in_place) {
    set_mode(desk, Mode::box);  // Which goes to an object layer, or says that there is none.
    const LayerId layer = working_layer(desk);
    set_mode(desk, Mode::select);
    Document& document = desk.document();
    const editor::Step step(document, "Paste");
    const Box seen = desk.draft->view.visible();
    const Vec2 at = seen.contains(desk.pointer.world) ? desk.pointer.world : seen.center();
    select(desk, editor::paste_objects(document, layer, desk.shop.window().clipboard(),
                                       in_place ? std::nullopt : std::optional(at), desk.eye()));
    if (in_place || !has_selection(desk)) return;
    const Box box = editor::bounds_of(document, desk.draft->selection, desk.eye());
    const Vec2 feet{box.center().x, box.max.y};
    editor::move_objects(
        document, desk.draft->selection,
        snap_feet(desk, {}, document.object(desk.draft->selection[0]), feet, box.size().x) - feet);
}

void duplicate_selection(Desk& desk) {
    const Vec2 step{static_cast<double>(desk.level().grid.tile_size.x), 0};
    select(desk, editor::duplicate_objects(desk.document(), desk.draft->selection, step));
}

void select_all(Desk& desk, bool of_its_class) {
    const Document& document = desk.document();
    const std::string kind =
        of_its_class ? document.object(desk.draft->selection[0]).class_name : "";
    const bool on_one_layer = !of_its_class && layer_holds<ObjectLayer>(desk, desk.draft->layer);
    std::vector<ObjectId> ids;
    for (const FlatLayer& flat : document.layers()) {
        const LayerId layer = flat.layer->id;
        if (!layer_holds<ObjectLayer>(desk, layer) || document.is_locked(layer) ||
            !flat.look.visible || (on_one_layer && layer != desk.draft->layer)) {
            continue;
        }
        for (const auto& [rank, id] : document.order(layer)) {
            if (!of_its_class || document.object(id).class_name == kind) ids.push_back(id);
        }
    }
    select(desk, std::move(ids));
}

/// One thing at a time, the most passing first.
void back_out(Desk& desk) {
    if (desk.on_pick || desk.armed != Grip::none || !desk.draft->corners.empty()) {
        set_mode(desk, desk.mode);
    } else if (desk.mode > Mode::select) {
        set_mode(desk, Mode::select);
    } else {
        select(desk, {});
    }
}

Command mode_command(const char* label, Key key, Mode mode, Icon icon, const char* help) {
    return {label, {key}, [mode](Desk& desk) { set_mode(desk, mode); },          {},
            help,  icon,  [mode](const Desk& desk) { return desk.mode == mode; }};
}

Command flip_command(const char* label, Chord keys, editor::Flip flip, Icon icon) {
    const auto run = [flip](Desk& desk) {
        Draft& draft = *desk.draft;
        const Grid& grid = desk.level().grid;
        if (desk.mode >= Mode::brush) {
            draft.stamp = editor::flipped(grid, std::move(draft.stamp), flip);
        } else if (desk.mode == Mode::place && draft.to_place && !draft.to_place->cell.empty() &&
                   flip <= editor::Flip::vertical) {
            draft.to_place->cell =
                editor::flipped(Orientation::orthogonal, draft.to_place->cell, flip);
        } else {
            editor::flip_objects(desk.document(), draft.selection, flip, desk.eye());
        }
    };
    return {label, keys, run, {}, "The tiles in hand, or else the selection", icon};
}

Command size_command(const char* label, Key key, int step) {
    const auto run = [step](Desk& desk) {
        Habits& habits = desk.habits;
        if (desk.mode == Mode::eraser) {
            habits.eraser_side = std::clamp(habits.eraser_side + step, 1, 64);
        } else {
            const double by = std::max(1.0, std::round(habits.ground.radius / 5));
            habits.ground.radius = std::clamp(habits.ground.radius + step * by, 1.0, 512.0);
        }
    };
    return repeating(
        {label,
         {key},
         run,
         [](const Desk& desk) { return desk.mode == Mode::eraser || desk.mode == Mode::ground; },
         "Of the eraser or the ground brush"});
}

Command grip_command(const char* label, Key key, Grip grip, const char* help) {
    return {.label = label,
            .keys = {key},
            .run = [grip](Desk& desk) { desk.armed = grip; },
            .help = help,
            .is_on = [grip](const Desk& desk) { return desk.armed == grip; },
            .is_held = true};
}

Command nudge_command(const char* label, Key key, Vec2 way) {
    const auto run = [way](Desk& desk) {
        const bool far = ImGui::GetIO().KeyShift;
        if (!has_selection(desk)) return desk.draft->view.pan(way * -px(far ? 320 : 64));
        editor::move_objects(desk.document(), desk.draft->selection,
                             far ? way * to_vec(desk.level().grid.tile_size) : way);
        if (desk.gui.press() && desk.gui.press()->repeated) desk.document().join_steps();
    };
    Command command{label,
                    {key},
                    run,
                    {},
                    "By a pixel, or with Shift by a cell. With no selection, the view moves"};
    command.other_keys = {key, with_shift};
    return repeating(command);
}

Command reorder_command(const char* label, Chord keys, editor::Reorder how) {
    return {
        label, keys,
        [how](Desk& desk) { editor::reorder_objects(desk.document(), desk.draft->selection, how); },
        has_selection, "It shows on layers that are not sorted by height"};
}

Command on_selection(const char* label, Chord keys, void (*edit)(Document&, editor::Selection),
                     const char* help) {
    return {label, keys, [edit](Desk& desk) { edit(desk.document(), desk.draft->selection); },
            has_selection, help};
}

std::vector<Command> mode_commands() {
    return {
        mode_command("Hand", Key::h, Mode::hand, Icon::hand,
                     "Drag to pan, turn the wheel to zoom, click to select. Space or the middle "
                     "button pans with any tool"),
        mode_command("Select", Key::v, Mode::select, Icon::select,
                     "Click, again for what is beneath, or Shift-drag a box. Hold G, R, S or M and "
                     "drag to move, rotate, scale or mirror"),
        mode_command(
            "Edit points", Key::n, Mode::points, Icon::points,
            "Drag a polygon's points, or the dots between them for new ones. Del removes a point"),
        mode_command("Place", Key::p, Mode::place, Icon::place,
                     "Click to place the chosen prefab or tile; Shift-drag for a row. Ctrl "
                     "switches snapping"),
        mode_command("Draw a box", Key::digit_1, Mode::box, Icon::box,
                     "Drag; Shift makes a square"),
        mode_command("Draw an ellipse", Key::digit_2, Mode::ellipse, Icon::ellipse,
                     "Drag; Shift makes a circle"),
        mode_command("Put a point", Key::digit_3, Mode::point, Icon::point, "Click to mark a spot"),
        mode_command("Draw a polygon", Key::digit_4, Mode::polygon, Icon::polygon,
                     "Click each corner, then the first again or Enter"),
        mode_command("Draw a line", Key::digit_5, Mode::polyline, Icon::polyline,
                     "Click each point, then the last again or Enter"),
        mode_command("Brush", Key::b, Mode::brush, Icon::brush,
                     "Drag to paint; Shift-click for a line. The right button picks tiles"),
        mode_command("Rectangle", Key::u, Mode::rectangle, Icon::rectangle,
                     "Drag to fill a block with the tiles in hand"),
        mode_command("Fill", Key::f, Mode::fill, Icon::fill,
                     "Click to replace all like tiles that are joined"),
        mode_command("Eraser", Key::e, Mode::eraser, Icon::eraser,
                     "Drag to erase; Shift-drag for a block. [ and ] change the size"),
        mode_command("Picker", Key::i, Mode::picker, Icon::picker,
                     "Click a tile or drag a block to paint with; Shift cuts it out"),
        mode_command("Terrain brush", Key::t, Mode::terrain, Icon::terrain,
                     "Paints with matching edges. Shift-drag for a block; Ctrl switches between "
                     "cells and corners "
                     "and edges"),
        mode_command(
            "Ground brush", Key::c, Mode::ground, Icon::ground,
            "Paints destructible ground; the right button erases. [ and ] change the size")};
}

}  // namespace

const Command& command_of(Mode mode) {
    static const std::vector<Command> in_order = mode_commands();
    return in_order[static_cast<std::size_t>(mode)];
}

Menu edit_menu() {
    const auto can_undo = [](const Desk& desk) {
        return desk.document().steps_done() > 0 || desk.form_step || !desk.draft->corners.empty();
    };
    Command redo{"Redo",
                 {Key::y, with_ctrl},
                 [](Desk& desk) { step_in_history(desk, false); },
                 [](const Desk& desk) { return !desk.document().redo_name().empty(); },
                 "",
                 Icon::redo};
    redo.other_keys = {Key::z, with_ctrl | with_shift};
    Command erase{"Delete", {Key::del}, delete_selection, has_selection, "", Icon::remove};
    erase.other_keys = {Key::backspace};
    const auto cut_selection = [](Desk& desk) {
        copy_selection(desk);
        editor::remove_objects(desk.document(), desk.draft->selection);
    };
    return {"Edit",
            {repeating({"Undo",
                        {Key::z, with_ctrl},
                        [](Desk& desk) { step_in_history(desk, true); },
                        can_undo,
                        "",
                        Icon::undo}),
             repeating(redo),
             {},
             {"Cut", {Key::x, with_ctrl}, cut_selection, has_selection},
             {"Copy",
              {Key::c, with_ctrl},
              copy_selection,
              has_selection,
              "Objects can be pasted into other levels too"},
             {"Paste",
              {Key::v, with_ctrl},
              [](Desk& desk) { paste(desk, false); },
              {},
              "At the pointer"},
             {"Paste in place",
              {Key::v, with_ctrl | with_shift},
              [](Desk& desk) { paste(desk, true); }},
             {"Duplicate", {Key::d, with_ctrl}, duplicate_selection, has_selection, "", Icon::copy},
             erase,
             {},
             {"Select all",
              {Key::a, with_ctrl},
              [](Desk& desk) { select_all(desk, false); },
              {},
              "Of the layer, if that is an object layer"},
             {"Select all of this class",
              {Key::a, with_ctrl | with_shift},
              [](Desk& desk) { select_all(desk, true); },
              has_selection},
             {"Back out, or select none", {Key::escape}, back_out},
             {"Finish the polygon",
              {Key::enter},
              finish_polygon,
              [](const Desk& desk) { return !desk.draft->corners.empty(); }},
             {},
             flip_command("Flip sideways", {Key::x}, editor::Flip::horizontal, Icon::flip_x),
             flip_command("Flip upside down", {Key::y}, editor::Flip::vertical, Icon::flip_y),
             flip_command("Turn clockwise", {Key::z}, editor::Flip::clockwise, Icon::turn),
             flip_command("Turn anticlockwise", {Key::z, with_shift}, editor::Flip::anticlockwise,
                          Icon::none)}};
}

Menu tools_menu() {
    Menu menu{"Tools", mode_commands()};
    menu.commands.insert(menu.commands.begin() + static_cast<int>(Mode::brush), Command{});
    menu.commands.insert(
        menu.commands.end(),
        {{},
         toggle("Random variants", {Key::d}, &Habits::random,
                "Lays one of the tiles in hand at a time. Ctrl-click in the palette gathers them",
                Icon::dice),
         size_command("Larger brush", Key::right_bracket, 1),
         size_command("Smaller brush", Key::left_bracket, -1)});
    return menu;
}

Menu objects_menu() {
    using editor::Reorder;
    const auto refine = [](Desk& desk) {
        desk.habits.snap_parts = desk.habits.snap_parts >= 4 ? 1 : desk.habits.snap_parts * 2;
        desk.habits.snaps = true;
    };
    const auto align = [](Desk& desk) {
        editor::snap_objects(desk.document(), desk.draft->selection, desk.habits.snap_parts);
    };
    return {
        "Objects",
        {grip_command("Move", Key::g, Grip::move, "Drag anywhere; Shift keeps to one axis"),
         grip_command("Rotate", Key::r, Grip::rotate, "Drag around the selection"),
         grip_command("Scale", Key::s, Grip::scale, "Drag right or up to enlarge"),
         grip_command("Mirror", Key::m, Grip::mirror, "Drag sideways, or up or down"),
         nudge_command("Nudge left", Key::left, {-1, 0}),
         nudge_command("Nudge right", Key::right, {1, 0}),
         nudge_command("Nudge up", Key::up, {0, -1}),
         nudge_command("Nudge down", Key::down, {0, 1}),
         {},
         toggle("Snap to the grid", {Key::a}, &Habits::snaps,
                "Things also stand on ground that is near. Holding Ctrl does the opposite",
                Icon::magnet),
         {"Snap to cells, halves or quarters", {Key::a, with_shift}, refine},
         {"Put on the grid", {Key::a, with_alt}, align, has_selection},
         {},
         reorder_command("Bring to the front", {Key::page_up, with_shift}, Reorder::to_front),
         reorder_command("Bring forward", {Key::page_up}, Reorder::forward),
         reorder_command("Send backward", {Key::page_down}, Reorder::backward),
         reorder_command("Send to the back", {Key::page_down, with_shift}, Reorder::to_back),
         {},
         on_selection("Make a polygon of it", {Key::p, with_ctrl}, editor::make_polygons,
                      "Gives a box or an ellipse points to edit"),
         on_selection("Reset to its template", {Key::r, with_alt}, editor::reset_to_template, ""),
         on_selection("Detach from its template", {Key::t, with_alt}, editor::detach_from_template,
                      "")}};
}

}  // namespace sw::editor_ui
