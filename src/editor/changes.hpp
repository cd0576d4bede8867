// The history of a document. Each change holds what the level does not hold now, and trading the
// two is both undo and redo.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <variant>
#include <vector>

#include "editor/bit_flips.hpp"
#include "editor/document.hpp"

namespace sw::editor {

struct CellsChange {
    LayerId layer;
    BitFlips flips;
};

struct PixelsChange {
    Painting* painting;
    BitFlips flips;
};

struct ObjectChange {
    ObjectId id;
    std::unique_ptr<SitedObject> other;  ///< Null if there is then no such object.
};

struct LayerPresenceChange {
    LayerPlace place;
    std::unique_ptr<Layer> absent;  ///< Null while it is in the level.
};

struct LayerPlaceChange {
    LayerId layer;
    LayerPlace other;
};

struct LayerSettingsChange {
    /// How much of the picture and the ground it puts out of date.
    enum class Depth { nothing, look, position, all };

    std::unique_ptr<Layer> other;  ///< Without tiles, objects or layers.
    Depth depth;
};

struct MapChange {
    std::unique_ptr<MapSettings> other;
};

struct TilesetChange {
    std::size_t index;
    std::unique_ptr<Tileset> other;  ///< Null if the list then ends before it.
};

struct TemplateChange {
    std::unique_ptr<ObjectTemplate> absent;  ///< Null while it is the level's last.
};

struct Change {
    std::variant<CellsChange, PixelsChange, ObjectChange, LayerPresenceChange, LayerPlaceChange,
                 LayerSettingsChange, MapChange, TilesetChange, TemplateChange>
        what;
};

struct StepRecord {
    std::string name;
    std::vector<Change> changes;
    int other_layer_id = 0;  ///< The next free ids.
    int other_object_id = 0;
    std::uint64_t serial = 0;  ///< Names the state that it leads to.
};

struct Document::History {
    std::vector<StepRecord> steps;
    std::size_t done = 0;
    StepRecord open;
    int depth = 0;
    /// Those that the open step can already put back, so that it keeps no state in between.
    std::unordered_set<ObjectId> covered;
    std::optional<std::uint64_t> saved = 0;

    [[nodiscard]] std::uint64_t state() const { return done == 0 ? 0 : steps[done - 1].serial; }
};

/// Trades what a change holds with the level, and tells the followers.
struct Document::Exchanger {
    Document& document;

    void operator()(const CellsChange& change) const;
    void operator()(const PixelsChange& change) const;
    void operator()(ObjectChange& change) const;
    void operator()(LayerPresenceChange& change) const;
    void operator()(LayerPlaceChange& change) const;
    void operator()(LayerSettingsChange& change) const;
    void operator()(MapChange& change) const;
    void operator()(TilesetChange& change) const;
    void operator()(TemplateChange& change) const;
};

/// Trades the tiles, objects or layers of two layers of one kind.
void swap_contents(Layer& a, Layer& b);

}  // namespace sw::editor
