#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/level_file.hpp"
#include "editor/live_level.hpp"

namespace sw::editor {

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

    /// The level as it is now, to play. It is made once for each revision.
    [[nodiscard]] std::shared_ptr<const Level> snapshot() const;
    /// For a `LevelFile`. It is cheap, and good until the next change.
    [[nodiscard]] Work work() const;
    /// Says that `work` has been saved to that file.
    void mark_saved(const std::filesystem::path& file);
    /// Says that no file holds it, as for a new level.
    void mark_unsaved();
    [[nodiscard]] bool modified() const;
    /// Grows with every change, undo and redo.
    [[nodiscard]] std::uint64_t revision() const;

    // What the editing functions are made of. These heed no locks or bounds.

    void set_cells(LayerId layer, std::span<const PlacedCell> cells);
    /// Calls `paint(y, row)` for the part of each row of a painting that is in `area`.
    void change_pixels(const Painting& painting, Rect area,
                       const std::function<void(Point first, std::span<Color> run)>& paint);
    /// Reads a linked PNG for painting, unless it is open already.
    const Painting& open_painting(const ImageLink& image);
    /// Makes a painting that is to be saved under a new name like `stem`, and gives the link to it.
    [[nodiscard]] ImageLink add_painting(Image pixels, std::string_view stem);

    /// Gives it a new id, and puts it in front.
    ObjectId add_object(LayerId layer, Object object);
    /// Replaces the one that has its id.
    void set_object(Object object);
    void set_rank(ObjectId id, LayerId layer, int rank);
    void remove_object(ObjectId id);

    /// Gives it a new id. Of its content, only tiles and an image are kept.
    LayerId add_layer(Layer layer, LayerPlace place);
    void remove_layer(LayerId id);
    /// `to` is where it will be once it has left its old place.
    void move_layer(LayerId id, LayerPlace to);
    /// `change` gets a copy of the layer without its tiles, objects or layers.
    void change_layer(LayerId id, const std::function<void(Layer&)>& change);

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

    template <class Change>
    void make(Change change);
    void load_geometry();
    void reload_drawing();
    void reload_art(const std::filesystem::path& file);
    void note_change();

    std::unique_ptr<History> history_;
    std::uint64_t revision_ = 0;
    std::vector<Problem> problems_;
    mutable std::shared_ptr<const Level> snapshot_;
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
