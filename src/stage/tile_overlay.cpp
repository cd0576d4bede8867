#include "stage/tile_overlay.hpp"

#include <algorithm>

#include "core/digest.hpp"

namespace sw {
namespace {

constexpr std::size_t chunk_cells = std::tuple_size_v<TilePlane::Chunk>;

std::size_t place_in_chunk(Point cell) {
    constexpr int side = TilePlane::chunk_side;
    return floor_mod(cell.y, side) * side + floor_mod(cell.x, side);
}

}  // namespace

TileOverlay::TileOverlay(Memory& memory, std::span<const FlatLayer> layers, int capacity)
    : planes_(layers.size()),
      totals_(memory),
      slots_(memory, capacity),
      cells_(memory, capacity * chunk_cells) {
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        if (const auto* tiles = std::get_if<TileLayer>(&layers[layer].layer->content)) {
            planes_[layer].cells = &tiles->cells;
            planes_[layer].slot_of.reserve(capacity);
        }
    }
}

const TilePlane::Chunk* TileOverlay::chunk(int layer, Point position) const {
    if (!has_tiles(layer)) return nullptr;
    const std::uint32_t* slot = planes_[layer].slot_of.find(position);
    if (slot == nullptr) return planes_[layer].cells->find_chunk(position);
    return reinterpret_cast<const TilePlane::Chunk*>(&cells_[*slot * chunk_cells]);
}

Cell TileOverlay::at(int layer, Point cell) const {
    const TilePlane::Chunk* cells = chunk(layer, TilePlane::chunk_of(cell));
    return cells != nullptr ? (*cells)[place_in_chunk(cell)] : Cell{};
}

bool TileOverlay::set(int layer, Point cell, Cell value) {
    if (!has_tiles(layer)) return false;
    if (at(layer, cell) == value) return true;
    const std::uint32_t* slot = obtain_slot({layer, TilePlane::chunk_of(cell)});
    if (slot != nullptr) write(*slot, place_in_chunk(cell), value);
    return slot != nullptr;
}

bool TileOverlay::any_in(int layer, Rect chunks) const {
    return std::any_of(slots().begin(), slots().end(), [&](const Slot& slot) {
        return slot.where.layer == layer && chunks.contains(slot.where.chunk);
    });
}

const std::uint32_t* TileOverlay::obtain_slot(LayerChunk where) {
    Plane& plane = planes_[where.layer];
    if (const std::uint32_t* slot = plane.slot_of.find(where.chunk)) return slot;
    if (totals_->count == slots_.size()) {
        ++refused_;
        return nullptr;
    }
    const std::uint32_t slot = totals_.edit().count++;
    slots_.edit(slot) = {where, 0};
    Cell* cells = cells_.edit_range(slot * chunk_cells, chunk_cells);
    if (const TilePlane::Chunk* original = plane.cells->find_chunk(where.chunk)) {
        std::copy(original->begin(), original->end(), cells);
    } else {
        std::fill_n(cells, chunk_cells, Cell{});
    }
    return &(plane.slot_of.obtain(where.chunk) = slot);
}

void TileOverlay::write(std::uint32_t slot, std::size_t at, Cell value) {
    const auto [layer, position] = slots_[slot].where;
    const Digest place = Digest().add(layer).add(position.x).add(position.y).add(at);
    Cell& cell = cells_.edit(slot * chunk_cells + at);
    const std::uint64_t change =
        Digest(place).add(value.bits).value() - Digest(place).add(cell.bits).value();
    cell = value;
    slots_.edit(slot).hash += change;
    totals_.edit().hash += change;
}

PoolUse TileOverlay::use() const {
    return {"tile_chunks", static_cast<int>(totals_->count), static_cast<int>(slots_.size()),
            refused_};
}

void TileOverlay::reindex() {
    for (Plane& plane : planes_) {
        if (plane.slot_of.size() > 0) plane.slot_of.clear();
    }
    for (std::uint32_t slot = 0; slot < totals_->count; ++slot) {
        planes_[slots_[slot].where.layer].slot_of.obtain(slots_[slot].where.chunk) = slot;
    }
}

void TileOverlay::save(ByteWriter& writer) const {
    writer.number(totals_->count);
    for (const Slot& slot : slots()) {
        const auto [layer, position] = slot.where;
        for (const int part : {layer, position.x, position.y}) writer.number(part);
        const TilePlane::Chunk* original = planes_[layer].cells->find_chunk(position);
        const TilePlane::Chunk& now = *chunk(layer, position);
        for (std::size_t at = 0; at < chunk_cells; ++at) {
            if (now[at] == (original != nullptr ? (*original)[at] : Cell{})) continue;
            writer.number(static_cast<int>(at) + 1);
            writer.number(now[at].bits);
        }
        writer.number(0);
    }
}

void TileOverlay::load(ByteReader& reader) {
    totals_.edit() = {};
    reindex();
    constexpr int furthest = (1 << 30) / TilePlane::chunk_side * 2;
    const auto coordinate = [&] {
        return static_cast<int>(reader.number(-furthest, furthest - 1));
    };
    for (int left = reader.count(); left > 0; --left) {
        const LayerChunk where{reader.count(), {coordinate(), coordinate()}};
        if (!has_tiles(where.layer)) throw Error("the level's layers have changed since the save");
        const std::uint32_t* slot = obtain_slot(where);
        if (slot == nullptr) throw Error("the saved level has more changed tiles than fit");
        while (const int after = reader.count(chunk_cells)) {
            write(*slot, after - 1, {static_cast<std::uint32_t>(reader.number(0, 0xffffffff))});
        }
    }
}

}  // namespace sw
