// The state of the editor's window, which its panels and tools share.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/file_watcher.hpp"
#include "app/tool.hpp"
#include "editor/document.hpp"
#include "editor/ground_brush.hpp"
#include "editor/live_collision.hpp"
#include "editor/overlays.hpp"
#include "editor/picking.hpp"
#include "editor/picture.hpp"
#include "editor/terrain_set.hpp"
#include "editor/tiles.hpp"
#include "editor_ui/dialogs.hpp"
#include "editor_ui/gui.hpp"
#include "editor_ui/theme.hpp"
#include "editor_ui/viewport.hpp"

namespace sw::editor_ui {

using editor::Document;
using editor::LayerId;
using editor::ObjectId;

// clang-format off
/// What the left button does on the level.
enum class Mode : std::uint8_t {
    hand, select, points, place, box, ellipse, point, polygon, polyline,
    brush, rectangle, fill, eraser, picker, terrain, ground
};
// clang-format on

[[nodiscard]] constexpr bool paints_tiles(Mode mode) {
    return mode >= Mode::brush && mode <= Mode::terrain;
}
[[nodiscard]] constexpr bool adds_objects(Mode mode) {
    return mode >= Mode::place && mode <= Mode::polyline;
}

/// What a drag anywhere does to the selection while a key is held.
enum class Grip : std::uint8_t { none, move, rotate, scale, mirror };

// clang-format off
enum class Tab : std::uint8_t {
    tiles, terrain, prefabs, objects, inspector, level, history, problems
};
// clang-format on

enum class Renaming : std::uint8_t { no, asked, typing };

struct Pointer {
    Vec2 screen;
    Vec2 world;
    bool shift = false;
    bool ctrl = false;

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

/// All from the press of a button on the level to its release. Any function may be left out.
struct Gesture {
    std::string step;       ///< Its name in the history; empty if it edits nothing.
    bool restarts = false;  ///< Each `apply` starts from the level as the press found it.
    std::function<void(const Pointer&)> apply;  ///< At the press, and when the pointer has changed.
    std::function<void(const Pointer&)> show;   ///< In each frame.
    std::function<void(const Pointer&)> finish;
    /// If there is one, nothing is applied until the pointer has really moved; else this runs.
    std::function<void()> click;
    std::optional<Cursor> cursor;

    ImGuiMouseButton button = ImGuiMouseButton_Left;
    Vec2 pressed_at;
    std::optional<Pointer> applied;
};

/// The level that is open, and what is chosen in it.
struct Draft {
    Draft(Workshop& shop, editor::LevelFile level_file, std::unique_ptr<Document> opened);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Keeps unsaved work for recovery, however the run ends.
    ~Draft();

    editor::LevelFile file;
    std::unique_ptr<Document> document;
    editor::LivePicture picture;
    editor::Overlays overlays;
    editor::LiveCollision floors;  ///< What snapping stands things on.
    FileWatcher watcher;
    double next_listing_seconds = 0;  ///< When the watcher's files are next listed.
    bool discarded = false;
    std::set<std::filesystem::path> originals;  ///< The files of the level that this is a copy of.
    std::weak_ptr<const Level> played;          ///< What it last gave the game.
    std::optional<std::uint64_t> played_revision;  ///< That of the level that the game has.
    std::vector<Problem> troubles;                 ///< With its files and pictures.
    std::vector<Problem> faults;  ///< In its objects' properties, as of `checked_revision`.
    std::optional<std::uint64_t> checked_revision;

    Viewport view;
    bool framed = false;  ///< The view has been put where it starts.
    LayerId layer = 0;
    LayerId last_tile_layer = 0;
    LayerId last_object_layer = 0;
    std::vector<ObjectId> selection;
    std::optional<std::size_t> point;  ///< Of the selected polygon.
    std::vector<Vec2> corners;         ///< Of the polygon that is being drawn.

    std::size_t tileset = 0;
    editor::TileStamp stamp;
    std::optional<Point> stroke_end;  ///< Where a line with Shift starts.
    std::vector<editor::TerrainSet> terrain_sets;
    std::size_t tilesets_read = 0;  ///< How many the level had when those were read.
    std::size_t terrain_set = 0;
    int terrain = 1;
    std::optional<Object> to_place;
    std::vector<Cell> variants;  ///< Gathered in the palette, to be placed in its stead.
    /// By class: the shape, size and tile that new ones get, from one that the level has.
    std::map<std::string, Object> samples;
    std::map<std::string, LayerId> homes;  ///< By class: the layer of that one.
    std::vector<ObjectId> listed;          ///< In the list of objects, as of `listed_revision`.
    std::optional<std::uint64_t> listed_revision;
};

/// Takes samples of the classes that it has none of from a level with the same tilesets.
void note_samples(Draft& draft, const Level& level);

/// The choices that outlast a level.
struct Habits {
    bool grid = true;
    bool collision = false;
    bool triggers = false;
    bool mesh = false;
    bool shapes = true;
    bool parallax = true;
    bool dims_others = false;
    bool screen = false;
    bool panels = true;
    bool snaps = true;
    int snap_parts = 1;
    bool random = false;
    int eraser_side = 1;
    editor::GroundBrush ground;
    Image ground_texture;
    double magnification = 1;  ///< Of the interface.
    double palette_zoom = 1;
    double left_width = 264;  ///< This and the next are in units.
    double right_width = 284;
    double layers_share = 0.38;  ///< Of the right side's height.
    Tab left_tab = Tab::tiles;
    Tab right_tab = Tab::inspector;
    std::string prefab_search;
    std::string object_search;
    Property new_property;
};

struct Desk {
    explicit Desk(Workshop& workshop)
        : shop(workshop), gui(workshop.window(), workshop.renderer().pictures()) {}

    [[nodiscard]] Document& document() const { return *draft->document; }
    [[nodiscard]] const Level& level() const { return draft->document->level(); }
    [[nodiscard]] const Rules& rules() const { return shop.playthrough().files().rules; }
    [[nodiscard]] Pictures& pictures() const { return shop.renderer().pictures(); }
    [[nodiscard]] editor::Eye eye() const;

    Workshop& shop;
    Gui gui;
    Dialogs dialogs;
    Habits habits;
    std::unique_ptr<Draft> draft;  ///< Never null while `editing`.
    bool editing = false;
    bool inspecting = false;  ///< The running game.
    bool paused = false;
    bool steps = false;  ///< One tick is to run, although it is paused.
    Entity inspected;
    std::optional<double> play_asked_seconds;  ///< By the clock, until its first frame has shown.
    double seconds = 0;

    Mode mode = Mode::hand;
    Grip armed = Grip::none;  ///< From a menu, for the next drag.
    Pointer pointer;          ///< Where it last was on the level.
    std::optional<Gesture> gesture;
    std::function<void(ObjectId)> on_pick;  ///< Takes the next click on an object.
    std::function<void()> later;            ///< Runs once the panels are drawn.
    bool form_step = false;                 ///< A field of a panel has a step open.
    std::string typed_link;
    Renaming renaming = Renaming::no;  ///< Of the chosen layer.
    bool searches = false;             ///< The search field that shows next is to take the keys.
    bool reveals_layer = true;  ///< Its list is to scroll to the chosen one, as with the next.
    bool reveals_tile = false;

    const char* hint = "";  ///< For the status bar, in this frame.
    std::string message;
    Color message_color;
    double message_until = 0;
};

/// Shows some words over the level for a few seconds.
void say(Desk& desk, std::string words, Color color = ink::text);
/// Runs a part of a frame. If it throws an `Error`, that is said and the open step taken back.
void attempt(Desk& desk, const std::function<void()>& part);
/// Call it before a field changes the level: all that it does until it is let go is one step.
void touch(Desk& desk, std::string_view step);
void end_form_step(Desk& desk);
/// Takes back what the gesture has done.
void cancel_gesture(Desk& desk);

/// Also goes to a layer that suits it.
void set_mode(Desk& desk, Mode mode);
/// Also goes to a mode that suits it.
void set_layer(Desk& desk, LayerId layer);
/// The layer that the mode is to edit. Throws, saying what to do, unless it is there and can be.
LayerId working_layer(const Desk& desk);
void select(Desk& desk, std::vector<ObjectId> ids);
/// Lets go of what an undo or a removal has taken away.
void forget_the_missing(Desk& desk);

template <class Content>
[[nodiscard]] bool layer_holds(const Desk& desk, LayerId id) {
    const Layer* layer = desk.document().find_layer(id);
    return layer != nullptr && std::holds_alternative<Content>(layer->content);
}

/// Its name, or else its class, or else its shape.
[[nodiscard]] std::string label_of(const Object& object);

}  // namespace sw::editor_ui
