// Marks lie on a lattice twice as fine as that of the cells, so that tiles which share a corner or
// an edge have their marks at one point.
#include "editor/terrain_brush.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <optional>
#include <unordered_map>

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"
#include "editor/chance.hpp"
#include "editor/tiles.hpp"

namespace sw::editor {
namespace {

/// Calls `visit(place, index)` for each cell that has its mark of that index at a point.
template <class Visit>
void for_each_sharer(Point point, Visit&& visit) {
    for (std::size_t index = 0; index < mark_steps.size(); ++index) {
        const Point doubled = point - mark_steps[index];
        if (((doubled.x | doubled.y) & 1) == 0) visit(Point{doubled.x / 2, doubled.y / 2}, index);
    }
}

/// Chooses tiles for the cells around painted marks, and then for the neighbours that no longer
/// match, as when the set needs another terrain between two.
class TerrainFiller {
public:
    TerrainFiller(const LiveLevel& live, LayerId layer, const TerrainBrush& brush)
        : grid_(live.level().grid),
          map_(paintable_cells(live.level())),
          plane_(tile_layer(live, layer).cells),
          brush_(brush) {
        if (brush.set == nullptr || brush.terrain < 0 ||
            brush.terrain > std::ssize(brush.set->terrains)) {
            throw Error("choose a terrain to paint with");
        }
        for (const TerrainSet::Variant& variant : set().variants) {
            if (variant.cell.flips() == 0) marks_.emplace(variant.cell.gid(), variant.marks);
        }
        int farthest = 1;
        for (const int distance : set().distances[brush.terrain]) {
            if (distance < TerrainSet::unreachable) farthest = std::max(farthest, distance);
        }
        reach_ = farthest + 8;  // Mending around a tile that the set lacks can take a few more.
        const std::vector<int>& from_nothing = set().distances[0];
        has_rims_ = std::count(from_nothing.begin(), from_nothing.end(), 1) > 0;
    }

    void paint_mark(Point point) {
        settled_.obtain(point) = {static_cast<std::uint8_t>(brush_.terrain), true};
        for_each_sharer(point, [&](Point place, std::size_t) { enqueue(place, 0); });
    }

    void paint_cell(Point cell) {
        for (std::size_t index = 0; index < mark_steps.size(); ++index) {
            if (set().uses(index)) paint_mark(to_lattice(grid_, cell) * 2 + mark_steps[index]);
        }
    }

    [[nodiscard]] std::vector<PlacedCell> solve() {
        ChunkGrid<Cell> laid;
        for (; !queue_.empty(); queue_.pop_front()) {
            const auto [place, remove] = queue_.front();
            const Point at = from_lattice(grid_, place);
            const std::optional<TerrainSet::Variant> chosen = choose(place);
            if (chosen && (has_rims_ || !chosen->cell.empty()))
                settle(place, chosen->marks, remove);
            waiting_.remove(place);
            // Erasing leaves alone the tiles that are not of this set.
            if (chosen && (!chosen->cell.empty() || marks_at(place))) {
                laid.obtain(at) = chosen->cell;
            } else {
                laid.erase(at);
            }
        }
        std::vector<PlacedCell> cells;
        for (const Point at : laid.positions()) cells.push_back({at, *laid.find(at)});
        return cells;
    }

private:
    struct Mark {
        std::uint8_t terrain = 0;
        bool fixed = false;  ///< The brush painted it, or it has been overruled once already.
    };
    struct Wish {
        Mark mark;
        int weight = 0;
    };

    [[nodiscard]] const TerrainSet& set() const { return *brush_.set; }

    void enqueue(Point place, int remove) {
        if (waiting_.find(place) != ChunkIndex::absent) return;
        if (!map_.contains(from_lattice(grid_, place))) return;
        waiting_.add(place);
        queue_.emplace_back(place, remove);
    }

    /// Empty if the tile there is not of the set.
    [[nodiscard]] std::optional<TerrainMarks> marks_at(Point place) const {
        const Cell cell = plane_.at(from_lattice(grid_, place));
        const auto found = marks_.find(cell.gid());
        if (found == marks_.end()) return {};
        return flipped(grid_.orientation, found->second, cell);
    }

    [[nodiscard]] std::array<Wish, 8> wishes_at(Point place) const {
        constexpr int settled_weight = 1024;
        const std::optional<TerrainMarks> own = marks_at(place);
        std::array<Wish, 8> wishes{};
        for (std::size_t index = 0; index < wishes.size(); ++index) {
            if (!set().uses(index)) continue;
            const Point point = place * 2 + mark_steps[index];
            Wish& wish = wishes[index] = {{own ? (*own)[index] : std::uint8_t{0}}, 16};
            if (const Mark* mark = settled_.find(point)) {
                wish = {*mark, settled_weight};
            } else if (!own) {
                for_each_sharer(point, [&](Point other, std::size_t its_index) {
                    const std::optional<TerrainMarks> marks = marks_at(other);
                    if (marks && (*marks)[its_index] != 0) wish.mark.terrain = (*marks)[its_index];
                });
            }
        }
        return wishes;
    }

    /// Empty if the marks go against one that is fixed.
    [[nodiscard]] std::optional<int> cost_of(const TerrainMarks& marks,
                                             const std::array<Wish, 8>& wishes) const {
        int cost = 0;
        for (std::size_t index = 0; index < wishes.size(); ++index) {
            const auto& [mark, weight] = wishes[index];
            if (weight == 0 || marks[index] == mark.terrain) continue;
            if (mark.fixed) return {};
            cost += weight * set().distances[mark.terrain][marks[index]];
            if (marks[index] != brush_.terrain) ++cost;
        }
        return cost;
    }

    [[nodiscard]] std::optional<TerrainSet::Variant> choose(Point place) {
        const std::array<Wish, 8> wishes = wishes_at(place);
        const Point at = from_lattice(grid_, place);
        if (const auto own = marks_at(place); own && cost_of(*own, wishes) == 0) {
            return TerrainSet::Variant{plane_.at(at), *own};
        }
        int least = std::numeric_limits<int>::max();
        best_.clear();
        const auto consider = [&](const TerrainSet::Variant& variant) {
            const std::optional<int> fit = cost_of(variant.marks, wishes);
            if (!fit) return;
            // Among those that fit as well, one with no chance comes last, and a spare next to
            // last.
            const int cost = 4 * *fit + (variant.probability > 0 ? 0 : 2) + (variant.spare ? 1 : 0);
            if (cost > least) return;
            if (std::exchange(least, cost) > cost) best_.clear();
            best_.push_back(&variant);
        };
        static constexpr TerrainSet::Variant no_tile;
        consider(no_tile);
        std::for_each(set().variants.begin(), set().variants.end(), consider);
        if (best_.empty()) return {};
        chances_.clear();
        for (const TerrainSet::Variant* variant : best_) chances_.add(variant->probability);
        return *best_[chances_.choose(brush_.seed, at)];
    }

    void settle(Point place, const TerrainMarks& marks, int remove) {
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const Point point = place * 2 + mark_steps[index];
            if (!set().uses(index)) continue;
            if (Mark* mark = settled_.find(point)) {
                if (mark->terrain == marks[index]) continue;
                // The set has no tile for what the neighbours chose, so they choose again.
                *mark = {marks[index], true};
                for_each_sharer(point, [&](Point other, std::size_t) { enqueue(other, remove); });
                continue;
            }
            settled_.obtain(point) = {marks[index]};
            if (remove >= reach_) continue;
            for_each_sharer(point, [&](Point other, std::size_t its_index) {
                const std::optional<TerrainMarks> its = marks_at(other);
                // Empty cells are drawn in only by a set that has tiles to end a terrain with.
                const bool ends =
                    has_rims_ && marks[index] != 0 && plane_.at(from_lattice(grid_, other)).empty();
                if (its ? (*its)[its_index] != marks[index] : ends) enqueue(other, remove + 1);
            });
        }
    }

    const Grid& grid_;
    Rect map_;
    const TilePlane& plane_;
    const TerrainBrush& brush_;
    std::unordered_map<std::uint32_t, TerrainMarks> marks_;  // By gid.
    int reach_ = 0;          // How far from the brush a change may spread.
    bool has_rims_ = false;  // Whether it has tiles where a terrain meets nothing.
    std::deque<std::pair<Point, int>> queue_;  // Places, with how far each is from the brush.
    ChunkIndex waiting_;                       // The same places.
    ChunkGrid<Mark> settled_;
    std::vector<const TerrainSet::Variant*> best_;
    Chances chances_;
};

/// The mark that is nearest to a point of the fine lattice.
Point nearest_mark(const TerrainSet& set, Vec2 point) {
    const Point middle = floor_to_point(point / 2 + Vec2{0.5, 0.5}) * 2;
    Point best;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < mark_steps.size(); ++index) {
        const double distance = length(to_vec(middle + mark_steps[index]) - point);
        if (!set.uses(index) || distance >= least) continue;
        least = distance;
        best = middle + mark_steps[index];
    }
    return best;
}

}  // namespace

std::vector<PlacedCell> terrain_stroke(const LiveLevel& live, LayerId layer,
                                       const TerrainBrush& brush, Vec2 from, Vec2 to) {
    const Grid& grid = live.level().grid;
    const Point first = grid.cell_at(from);
    const Point last = grid.cell_at(to);
    check_stroke_length(first, last);
    TerrainFiller filler(live, layer, brush);
    if (brush.whole_cells) {
        for (const Point cell : line_of_cells(grid, first, last)) filler.paint_cell(cell);
        return filler.solve();
    }
    const auto middle = [&](Point place) { return cell_middle(grid, from_lattice(grid, place)); };
    const Vec2 origin = middle({0, 0});
    const Transform to_marks =
        Transform{(middle({1, 0}) - origin) / 2, (middle({0, 1}) - origin) / 2, origin}.inverse();
    const int steps = floor_to_int(2 * length(to_marks(to) - to_marks(from))) + 1;
    for (int i = 0; i <= steps; ++i) {
        const double share = static_cast<double>(i) / steps;
        filler.paint_mark(nearest_mark(*brush.set, to_marks(lerp(from, to, share))));
    }
    return filler.solve();
}

void paint_terrain(Document& document, LayerId layer, const TerrainBrush& brush, Vec2 from,
                   Vec2 to) {
    const Step step(document, "Paint terrain");
    lay_cells(document, layer, terrain_stroke(document, layer, brush, from, to));
}

void paint_terrain(Document& document, LayerId layer, const TerrainBrush& brush, Rect cells) {
    cells = intersection(cells, paintable_cells(document.level()));
    check_block_size(cells, 1 << 20);
    TerrainFiller filler(document, layer, brush);
    for_each_point(cells, [&](Point cell) { filler.paint_cell(cell); });
    const Step step(document, "Paint terrain");
    lay_cells(document, layer, filler.solve());
}

}  // namespace sw::editor
