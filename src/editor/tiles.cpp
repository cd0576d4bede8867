#include "editor/tiles.hpp"

#include <algorithm>
#include <bitset>
#include <optional>
#include <unordered_set>

#include <fmt/core.h>

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"
#include "editor/chance.hpp"
#include "editor/inheritance.hpp"
#include "editor/layers.hpp"
#include "level/findings.hpp"
#include "level/limits.hpp"

namespace sw::editor {
namespace {

constexpr std::size_t cells_a_batch = 1 << 16;

Chances chances_of(const Level& level, const TileStamp& stamp) {
    Chances chances;
    for (const PlacedCell& part : stamp.cells) {
        const auto [tileset, id] = find_tile(level, part.cell.gid());
        const Tile* tile = tileset != nullptr ? tileset->find(id) : nullptr;
        chances.add(tile != nullptr ? tile->probability : 1);
    }
    return chances;
}

/// A stamp repeated over the whole map, and laid a batch at a time.
class PatternPainter {
public:
    PatternPainter(Document& document, LayerId layer, const TileStamp& stamp, Point corner)
        : document_(document),
          layer_(layer),
          stamp_(stamp),
          corner_(corner),
          chances_(chances_of(document.level(), stamp)) {
        // Where rows are shifted, a stamp is a neat block from only one of two kinds of cell.
        const Grid& grid = document.level().grid;
        for (const Point anchor : {Point{0, 0}, Point{1, 1}}) {
            const auto cell_of = [&](Point step) {
                return from_lattice(grid, to_lattice(grid, anchor) + step);
            };
            Rect block;
            for (const PlacedCell& part : stamp.cells) {
                block = merged(block, block_between(cell_of(part.at), cell_of(part.at)));
            }
            if (!block_.empty() && block.area() >= block_.area()) continue;
            block_ = block;
            cells_.clear();
            for (const auto& [at, cell] : stamp.cells) {
                cells_.obtain(cell_of(at) - block.corner()) = cell;
            }
        }
    }

    void paint(Point at) {
        const Point way = at - corner_;
        const Cell* cell =
            stamp_.random
                ? &stamp_.cells[chances_.choose(stamp_.seed, at)].cell
                : cells_.find({floor_mod(way.x, block_.width), floor_mod(way.y, block_.height)});
        if (cell != nullptr) batch_.push_back({at, *cell});
        if (batch_.size() == cells_a_batch) finish();
    }
    void finish() { lay_cells(document_, layer_, std::exchange(batch_, {})); }

private:
    Document& document_;
    LayerId layer_;
    const TileStamp& stamp_;
    Point corner_;
    Chances chances_;
    Rect block_;
    ChunkGrid<Cell> cells_;
    std::vector<PlacedCell> batch_;
};

/// Which cells a fill has reached.
class CellSet {
public:
    /// False if it was there already.
    bool add(Point cell) {
        auto bit = chunks_.obtain(
            TilePlane::chunk_of(cell))[floor_mod(cell.y, side) * side + floor_mod(cell.x, side)];
        const bool is_new = !bit;
        bit = true;
        return is_new;
    }

    /// Chunk by chunk, and in reading order in each.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (std::size_t number = 0; number < chunks_.size(); ++number) {
            const Point corner = chunks_.positions()[number] * side;
            for (int i = 0; i < side * side; ++i) {
                if (chunks_.values()[number][i]) visit(corner + Point{i % side, i / side});
            }
        }
    }

private:
    static constexpr int side = TilePlane::chunk_side;

    ChunkGrid<std::bitset<std::size_t{side} * side>> chunks_;
};

std::string_view step_name_for(const TileStamp& stamp, std::string_view otherwise) {
    const auto erases = [](const PlacedCell& part) { return part.cell.empty(); };
    return std::all_of(stamp.cells.begin(), stamp.cells.end(), erases) ? "Erase" : otherwise;
}

void add_stamp(const Level& level, const TileStamp& stamp, const Chances& chances, Point at,
               std::vector<PlacedCell>& cells) {
    if (stamp.cells.empty()) return;
    if (stamp.random)
        return cells.push_back({at, stamp.cells[chances.choose(stamp.seed, at)].cell});
    const Point place = to_lattice(level.grid, at);
    for (const auto& [step, cell] : stamp.cells) {
        cells.push_back({from_lattice(level.grid, place + step), cell});
    }
}

/// A stamp of the tiles that `cell_at` gives in a block, held by the block's middle.
template <class CellAt>
TileStamp stamp_of_block(const Grid& grid, Rect block, CellAt cell_at) {
    const Point middle{block.x + (block.width - 1) / 2, block.y + (block.height - 1) / 2};
    TileStamp stamp;
    for_each_point(block, [&](Point at) {
        const Cell cell = cell_at(at);
        if (cell.empty()) return;
        stamp.cells.push_back({to_lattice(grid, at) - to_lattice(grid, middle), cell});
    });
    return stamp;
}

}  // namespace

const TileLayer& tile_layer(const LiveLevel& live, LayerId layer) {
    const auto* tiles = std::get_if<TileLayer>(&live.layer(layer).content);
    if (tiles != nullptr) return *tiles;
    throw Error(describe(live.layer(layer)) + " cannot hold tiles; choose a tile layer");
}

Rect paintable_cells(const Level& level) {
    constexpr int far = limits::cell_coordinate;
    if (level.infinite) return {-far, -far, 2 * far, 2 * far};
    return {0, 0, level.grid.size.x, level.grid.size.y};
}

Rect painted_cells(const TilePlane& plane) {
    constexpr int side = TilePlane::chunk_side;
    Rect all;
    for (const Point position : plane.chunks()) {
        const Point corner = position * side;
        if (merged(all, {corner.x, corner.y, side, side}) == all) continue;
        const TilePlane::Chunk& chunk = *plane.find_chunk(position);
        for (int i = 0; i < side * side; ++i) {
            if (chunk[i].empty()) continue;
            all = merged(all, {corner.x + i % side, corner.y + i / side, 1, 1});
        }
    }
    return all;
}

void check_block_size(Rect cells, std::int64_t most) {
    if (cells.area() <= most) return;
    throw Error(
        fmt::format("{} x {} cells are more than the {} that this can take at once; zoom "
                    "in, or do it in parts",
                    cells.width, cells.height, most));
}

void lay_cells(Document& document, LayerId layer, std::vector<PlacedCell> cells) {
    const Rect stated = tile_layer(document, layer).area;
    require_unlocked(document, layer);
    const Rect map = paintable_cells(document.level());
    std::erase_if(cells, [&](const PlacedCell& one) { return !map.contains(one.at); });

    const Step step(document, "Paint");
    std::unordered_set<std::uint32_t> gids;
    bool spills = false;
    for (const auto& [at, cell] : cells) {
        if (gids.insert(cell.gid()).second) use_tile(document, cell);
        spills = spills || (!cell.empty() && !stated.contains(at));
    }
    // A file holds only the area that a layer states, which old maps leave smaller than the map.
    if (spills && !document.level().infinite) {
        document.change_layer(layer, [&](Layer& changed) {
            std::get<TileLayer>(changed.content).area = merged(stated, map);
        });
    }
    document.set_cells(layer, cells);
}

TileStamp make_stamp(const Grid& grid, int width, std::span<const Cell> cells) {
    if (width <= 0) return {};
    const Rect block{0, 0, width, static_cast<int>(cells.size()) / width};
    return stamp_of_block(grid, block, [&](Point at) { return cells[at.y * width + at.x]; });
}

TileStamp eraser(int side) {
    TileStamp stamp;
    for_each_point({-(side - 1) / 2, -(side - 1) / 2, side, side}, [&](Point at) {
        stamp.cells.push_back({at, {}});
    });
    return stamp;
}

TileStamp pick_tiles(const LiveLevel& live, LayerId layer, Rect cells) {
    const TilePlane& plane = tile_layer(live, layer).cells;
    cells = intersection(cells, paintable_cells(live.level()));
    check_block_size(cells);
    return stamp_of_block(live.level().grid, cells, [&](Point at) { return plane.at(at); });
}

TileStamp flipped(const Grid& grid, TileStamp stamp, Flip flip) {
    for (auto& [at, cell] : stamp.cells) {
        at = flipped(grid, at, flip);
        cell = flipped(grid.orientation, cell, flip);
    }
    return stamp;
}

std::vector<PlacedCell> stamp_at(const Level& level, const TileStamp& stamp, Point at) {
    const Rect map = paintable_cells(level);
    std::vector<PlacedCell> cells;
    add_stamp(level, stamp, chances_of(level, stamp), at, cells);
    std::erase_if(cells, [&](const PlacedCell& one) { return !map.contains(one.at); });
    return cells;
}

void paint_stroke(Document& document, LayerId layer, const TileStamp& stamp, Point from, Point to) {
    const Level& level = document.level();
    check_stroke_length(from, to);
    const Step step(document, step_name_for(stamp, "Paint"));
    const Chances chances = chances_of(level, stamp);
    std::vector<PlacedCell> cells;
    for (const Point at : line_of_cells(level.grid, from, to)) {
        add_stamp(level, stamp, chances, at, cells);
        if (cells.size() >= cells_a_batch) lay_cells(document, layer, std::exchange(cells, {}));
    }
    lay_cells(document, layer, std::move(cells));
}

void check_stroke_length(Point from, Point to) {
    const Rect block = block_between(from, to);
    check_block_size({0, 0, std::max(block.width, block.height), 1}, limits::side_cells);
}

void paint_block(Document& document, LayerId layer, const TileStamp& stamp, Rect cells) {
    if (stamp.cells.empty()) return;
    const Rect inside = intersection(cells, paintable_cells(document.level()));
    check_block_size(inside);
    const Step step(document, step_name_for(stamp, "Rectangle"));
    PatternPainter painter(document, layer, stamp, cells.corner());
    for_each_point(inside, [&](Point at) { painter.paint(at); });
    painter.finish();
}

void flood_fill(Document& document, LayerId layer, const TileStamp& stamp, Point start,
                Rect in_view) {
    const Level& level = document.level();
    const TilePlane& plane = tile_layer(document, layer).cells;
    require_unlocked(document, layer);
    const Cell like = plane.at(start);
    Rect bounds = paintable_cells(level);
    if (level.infinite && like.empty()) {
        bounds = intersection(bounds, merged(painted_cells(plane), in_view));
    }
    if (stamp.cells.empty() || !bounds.contains(start)) return;

    CellSet reached;
    reached.add(start);
    std::int64_t count = 0;
    for (std::vector<Point> edge{start}, next; !edge.empty(); edge.swap(next), next.clear()) {
        count += std::ssize(edge);
        if (count > most_cells_at_once) check_block_size(bounds);
        for (const Point at : edge) {
            for (const Point way : side_steps(level.grid)) {
                const Point beside = from_lattice(level.grid, to_lattice(level.grid, at) + way);
                if (!bounds.contains(beside)) continue;
                const Cell cell = plane.at(beside);
                const bool alike = like.empty() ? cell.empty() : cell == like;
                if (alike && reached.add(beside)) next.push_back(beside);
            }
        }
    }
    const Step step(document, step_name_for(stamp, "Fill"));
    PatternPainter painter(document, layer, stamp, start);
    reached.for_each([&](Point at) { painter.paint(at); });
    painter.finish();
}

}  // namespace sw::editor
