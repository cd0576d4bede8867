#pragma once

#include <optional>

#include "nav/box_tree.hpp"
#include "nav/topology.hpp"

namespace sw::nav {

/// Where a point lies on the mesh. One at which separate ground touches has a spot on each side.
struct Spot {
    enum class Kind { inside, on_edge, on_vertex };

    GridPoint at;
    Kind kind = Kind::inside;
    Index edge = 0;  ///< Any of its polygon's, the one it is on, or the start of its fan.
};

/// The spot of `point` in a polygon, if that holds it. The polygons that share a spot all give the
/// same one, whose `edge` belongs to one of them.
[[nodiscard]] std::optional<Spot> spot_in(const Topology& mesh, Index polygon, GridPoint point);

/// Finds polygons by position: through a grid of about one cell for each, and through a tree where
/// they crowd into one cell.
class Locator {
public:
    Locator() = default;
    explicit Locator(const Topology& mesh);

    /// The polygons' bounds, in grid units.
    [[nodiscard]] const BoxTree& tree() const { return tree_; }

    /// Calls `visit(Spot)` for each spot at `point`.
    template <class Visit>
    void for_each_spot(const Topology& mesh, GridPoint point, const Visit& visit) const {
        const auto consider = [&](Index polygon) {
            const std::optional<Spot> spot = spot_in(mesh, polygon, point);
            if (spot && mesh.edges[spot->edge].polygon == polygon) visit(*spot);
        };
        const Vec2 at = to_units(point);
        if (!bounds_.contains(at)) return;
        const Cell cell = cells_[row(at.y) * columns_ + column(at.x)];
        if (cell.count > crowd)
            return tree_.search([&](Box b) { return b.contains(at); }, consider);
        for (Index i = 0; i < cell.count; ++i) consider(listed_[cell.first + i]);
    }

private:
    static constexpr Index crowd = 24;

    struct Cell {
        Index first = 0;  ///< In `listed_`, which leaves out crowded cells.
        Index count = 0;
    };

    [[nodiscard]] int column(double x) const { return floor_to_int((x - bounds_.min.x) / side_); }
    [[nodiscard]] int row(double y) const { return floor_to_int((y - bounds_.min.y) / side_); }
    template <class Visit>
    void for_each_cell(const Topology& mesh, Index polygon, Box box, const Visit& visit);

    BoxTree tree_;
    Box bounds_ = Box::none();
    double side_ = 1;
    int columns_ = 0;
    std::vector<Cell> cells_;
    std::vector<Index> listed_;
};

}  // namespace sw::nav
