#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "collision/figure.hpp"

namespace sw {

/// Finds the surface of pieces that abut and overlap, by one rule: each side of an edge is a line
/// wherever it faces open air. Inner edges, holes and open paths all follow from that.
class Tracer {
public:
    /// How far outside an area a piece can still affect its lines.
    static constexpr Vec2 margin{contact_skin, contact_skin};

    /// Makes room for an area with this many edges.
    void reserve(std::size_t edges);
    /// The merged lines within `area`, whose right and bottom sides belong to its neighbours. They
    /// do not depend on the order of the pieces, and last until the next call.
    [[nodiscard]] std::span<const Line> trace(Box area, std::span<const Piece> pieces);

private:
    struct Edge {
        Line line;
        Box bounds;
        const Piece* piece;
    };

    void collect_edges(Box area);
    void cut(const Line& line, Box area);
    void add_side(Line side, const Piece& piece);
    [[nodiscard]] bool rises_from(Vec2 point) const;

    std::span<const Piece> pieces_;
    std::vector<Edge> edges_;
    std::vector<double> cuts_;  // Distances along the edge in hand.
    std::vector<Line> lines_;
};

}  // namespace sw
