#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/level/level.hpp"
#include "scrollwork/stage/tile_watcher.hpp"
#include "scrollwork/world/plan.hpp"

#include "core/chunk_grid.hpp"
#include "world/bytes.hpp"
#include "world/memory.hpp"

namespace sw {

/// Copies of the chunks in which a game has changed a tile, laid over the level's own.
class TileOverlay {
public:
    struct Slot {
        LayerChunk where;
        std::uint64_t hash;  ///< Of how it differs from the level: 0 if it does not.
    };

    TileOverlay(Memory& memory, std::span<const FlatLayer> layers, int capacity);

    [[nodiscard]] const TilePlane::Chunk* chunk(int layer, Point position) const;
    [[nodiscard]] Cell at(int layer, Point cell) const;
    bool set(int layer, Point cell, Cell value);
    /// Whether it holds one of those chunks.
    [[nodiscard]] bool any_in(int layer, Rect chunks) const;

    [[nodiscard]] std::span<const Slot> slots() const { return {slots_.data(), totals_->count}; }
    [[nodiscard]] std::uint64_t hash() const { return totals_->hash; }
    [[nodiscard]] PoolUse use() const;
    /// Call it when the memory has been put back.
    void reindex();

    void save(ByteWriter& writer) const;
    void load(ByteReader& reader);

private:
    struct Plane {
        const TilePlane* cells = nullptr;  // Null for a layer of another kind.
        ChunkGrid<std::uint32_t> slot_of;
    };
    struct Totals {
        std::uint32_t count;
        std::uint64_t hash;
    };

    [[nodiscard]] bool has_tiles(int layer) const {
        return static_cast<std::size_t>(layer) < planes_.size() && planes_[layer].cells != nullptr;
    }
    /// Null if there is no room.
    const std::uint32_t* obtain_slot(LayerChunk where);
    void write(std::uint32_t slot, std::size_t at, Cell value);

    std::vector<Plane> planes_;
    Tracked<Totals> totals_;
    Tracked<Slot> slots_;
    Tracked<Cell> cells_;
    std::int64_t refused_ = 0;
};

}  // namespace sw
