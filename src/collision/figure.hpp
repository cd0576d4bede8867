// Shapes, made ready for tracing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/collision/line_index.hpp"

#include "collision/box_tree.hpp"

namespace sw {

/// The edges of an outline, less any that have no length or are not finite.
class GroundFigure {
public:
    struct Edge {
        Vec2 from;
        Vec2 to;

        [[nodiscard]] Box bounds() const { return merged(Box{from, from}, to); }
    };

    explicit GroundFigure(const Outline& outline);

    [[nodiscard]] Matter matter() const { return matter_; }
    [[nodiscard]] bool closed() const { return closed_; }
    [[nodiscard]] Box bounds() const { return tree_.bounds(); }
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
    [[nodiscard]] const BoxTree& tree() const { return tree_; }
    /// Never, if it is not closed.
    [[nodiscard]] bool contains(Vec2 point) const;

private:
    std::vector<Edge> edges_;
    BoxTree tree_;
    bool closed_;
    Matter matter_;
};

/// A figure somewhere in the world.
struct Piece {
    const GroundFigure* figure = nullptr;
    Transform to_world;
    Box bounds;
    Matter matter = Matter::solid;
    std::uint32_t inner_edges = 0;  ///< A bit for each of its first edges that is surely buried.

    [[nodiscard]] bool contains(Vec2 point) const;
};

/// Figures that are too many to list, or that change: the tiles of a level.
class FigureSource {
public:
    virtual ~FigureSource() = default;

    /// Around all that it holds.
    [[nodiscard]] virtual Box bounds() const = 0;
    /// Adds the pieces that meet `area`.
    virtual void gather(Box area, std::vector<Piece>& pieces) const = 0;
    /// Whether a piece of that matter covers the point.
    [[nodiscard]] virtual bool covers(Vec2 point, Matter matter) const = 0;
    /// False only if `gather` would add nothing. It is quick for an area of any size.
    [[nodiscard]] virtual bool may_reach(Box area) const = 0;
    /// The most edges that the pieces in a square with this side can have.
    [[nodiscard]] virtual std::size_t most_edges(double side) const = 0;
    /// Of all its pieces.
    [[nodiscard]] virtual std::size_t edge_count() const = 0;
};

}  // namespace sw
