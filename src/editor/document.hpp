#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/level_file.hpp"
#include "editor/live_level.hpp"

namespace sw::editor {

struct Change;
struct StepRecord;

struct PlacedCell {
    Point at;
    Cell cell;

    friend constexpr bool operator==(PlacedCell, PlacedCell) = default;
};

/// The level being edited, and its history. Every change is part of a named step, which keeps only
/// what differs. The functions that edit it throw an `Error` that says why if they cannot.
class Document : public LiveLevel {
public:
    /// `settings` are those that the level was loaded with.
    explicit Document(Level level, LoadSettings settings = {});
    /// It starts modified.
    explicit Document(RecoveredWork work, LoadSettings settings = {});
    ~Document();

    // Steps. Each edit is one by itself, unless a gesture has opened one for several.

    /// Steps nest, and the outermost has the name.
    void begin_step(std::string_view name);
    /// A step that changed nothing leaves no trace.
    void end_step();
    /// Takes back all that the open step did, and leaves it open. A drag does this and then applies
    /// its whole movement, so that no error builds up.
    void restart_step();
    /// Takes it back and closes it, if one is open.
    void cancel_step();
    [[nodiscard]] bool in_step() const;
    /// Makes one of the latest two steps, if they have one name and no save lies between them.
    void join_steps();

    /// Each is false if there is nothing to do, or a step is open.
    bool undo();
    bool redo();
    /// Of all steps, oldest first. The first `steps_done` are done, and the rest undone.
    [[nodiscard]] std::vector<std::string_view> step_names() const;
    [[nodiscard]] std::size_t steps_done() const;
    /// Empty if there is no such step.
    [[nodiscard]] std::string_view undo_name() const;
    [[nodiscard]] std::string_view redo_name() const;

    // Playing and saving.

    /// The level as it is now, to play. While one is held, asking again costs nothing.
    [[nodiscard]] std::shared_ptr<const Level> snapshot() const;
    /// For a `LevelFile`. It is cheap, and good until the next change.
    [[nodiscard]] Work work() const;
    /// Says that `work` has been saved to that file. If that is in another folder, the level keeps
    /// its old `file`, from which its links lead.
    void mark_saved(const std::filesystem::path& file);
    /// Says that no file holds it, as for a new level.
    void mark_unsaved();
    [[nodiscard]] bool modified() const;
    /// Grows with every change, undo and redo.
    [[nodiscard]] std::uint64_t revision() const;

    // What the editing functions are made of. These heed no locks or bounds.

    void set_cells(LayerId id, std::span<const PlacedCell> cells);
    /// Calls `paint(first, run)` for the part of each row of a linked PNG that is in `area`.
    void change_pixels(const ImageLink& image, Rect area,
                       const std::function<void(Point, std::span<Color>)>& paint);
    /// Reads a linked PNG for painting, unless it is open already.
    const Painting& open_painting(const ImageLink& image);
    /// Makes a painting that is to be saved under a new name like `stem`, and gives the link to it.
    /// It lies beside `level_file`, or else where the level was last saved.
    [[nodiscard]] ImageLink add_painting(Image pixels, std::string_view stem,
                                         const std::filesystem::path& level_file = {});

    /// Gives it a new id, and puts it in front.
    ObjectId add_object(LayerId holder, Object added);
    /// Replaces the one that has its id.
    void set_object(Object changed);
    void set_rank(ObjectId id, LayerId holder, int rank);
    /// A rank in front of all on a layer, or behind all. It may first have to renumber them.
    [[nodiscard]] int rank_beyond(LayerId id, bool front);
    void remove_object(ObjectId id);

    /// Gives it a new id. Of its content, only tiles and an image are kept.
    LayerId add_layer(Layer added, LayerPlace place);
    void remove_layer(LayerId id);
    /// `to` is where it will be once it has left its old place.
    void move_layer(LayerId id, LayerPlace to);
    /// A layer without its tiles, objects or layers.
    [[nodiscard]] Layer hollow_copy(LayerId id);
    /// `change` gets such a copy.
    void change_layer(LayerId id, const std::function<void(Layer&)>& change);
    /// Shows or hides a layer of a drawing. That is no step, and is not saved.
    void show_drawing(LayerId id, bool visible);

    void set_map_settings(MapSettings settings);
    /// Replaces a tileset, or adds one if `index` is their count.
    void set_tileset(std::size_t index, Tileset tileset);
    std::size_t add_template(ObjectTemplate base);

    /// Reads the linked files again (SVG, tilesets and images) among those that have changed. It is
    /// no step: edits and history stay. What cannot be read stays as it was, and is a problem.
    void reload(std::span<const std::filesystem::path> changed);
    /// Takes what has gone wrong with linked files.
    [[nodiscard]] std::vector<Problem> take_problems();

    /// The defaults that the Tiled project gives a class. `use` is "object", "layer" or "map".
    [[nodiscard]] const Properties& class_defaults(std::string_view use,
                                                   const std::string& name) const;

private:
    struct History;
    struct Exchanger;

    void make(Change change);
    void trade(StepRecord& step, bool backwards);
    void note_change();
    [[nodiscard]] bool shows(const Painting& painting) const;
    [[nodiscard]] LayerPlace nearest_place(LayerPlace place, LayerId leaving) const;

    void replace_drawing(std::vector<Layer> fresh);
    void load_geometry(bool keep_on_failure);
    void reload_svg_level();
    void reload_art(const std::filesystem::path& file);
    void follow_tileset(const Tileset& tileset);

    std::unique_ptr<History> history_;
    std::uint64_t revision_ = 0;
    std::filesystem::path saved_as_;
    std::vector<Problem> problems_;
    std::set<std::string> hidden_drawings_;  // The names of their layers.
    mutable std::weak_ptr<const Level> snapshot_;
    mutable std::map<std::pair<std::string, std::string>, Properties> class_defaults_;
};

/// A step that lasts as long as this does. An exception takes it back, unless it is part of
/// another.
class Step {
public:
    Step(Document& document, std::string_view name)
        : document_(document), outermost_(!document.in_step()) {
        document.begin_step(name);
    }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() {
        if (outermost_ && std::uncaught_exceptions() > exceptions_) document_.restart_step();
        document_.end_step();
    }

private:
    Document& document_;
    bool outermost_;
    int exceptions_ = std::uncaught_exceptions();
};

}  // namespace sw::editor
