#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "collision/figure.hpp"
#include "stage/ground_roles.hpp"

namespace sw {

/// The tile layers that are ground, as figures. It reads their cells when asked, and keeps none.
class GroundTiles final : public FigureSource {
public:
    GroundTiles(const Level& level, const GroundSettings& settings);

    /// The part of the world that those cells' tiles can reach; none if the layer is no ground.
    Box note_change(int layer, Rect cells);

    [[nodiscard]] Box bounds() const override { return merged(drawn_, changed_); }
    void gather(Box area, std::vector<Piece>& pieces) const override;
    [[nodiscard]] bool covers(Vec2 point, Matter matter) const override;
    [[nodiscard]] bool may_reach(Box area) const override;
    [[nodiscard]] std::size_t most_edges(double side) const override;
    [[nodiscard]] std::size_t edge_count() const override;

private:
    struct Plane {
        int layer = 0;
        const TilePlane* cells = nullptr;  // As drawn.
        Vec2 offset;
        GroundRoles roles;
        Rect chunks;  // Around those that have, or have had, a tile.
        Rect changed_chunks;
    };
    struct Part {
        GroundFigure figure;
        GroundRoles roles;
    };
    /// A tile that has shapes or roles of its own.
    struct Kind {
        GroundRoles roles;
        TileFrame frame;
        std::vector<Part> parts;
    };

    void add_kind(const Tileset& tileset, std::uint32_t id, const Tile& tile);
    [[nodiscard]] Cell cell_at(const Plane& plane, Point at) const {
        return cell_at_ ? cell_at_(plane.layer, at) : plane.cells->at(at);
    }
    [[nodiscard]] const Kind* kind_of(Cell cell) const;
    [[nodiscard]] bool is_block(const Plane& plane, Point at) const;
    [[nodiscard]] Rect cells_near(const Plane& plane, Box area) const;
    [[nodiscard]] Box reach_of(const Plane& plane, Rect cells) const;
    [[nodiscard]] bool has_tiles_in(const Plane& plane, Rect chunks) const;
    [[nodiscard]] std::size_t edges_in(const Plane& plane, Rect chunks) const;
    template <class Visit>
    void each_piece(const Plane& plane, Rect cells, Visit visit) const;

    Grid grid_;
    std::function<Cell(int, Point)> cell_at_;
    std::function<bool(int, Rect)> differs_in_;
    std::vector<Plane> planes_;
    GroundFigure whole_cell_;
    std::unordered_map<std::uint32_t, Kind> kinds_;  // By gid.
    Box reach_;                                      // Of any tile, from its cell's origin.
    std::size_t most_tile_edges_;
    Box drawn_ = Box::none();
    Box changed_ = Box::none();
};

}  // namespace sw
