#pragma once

#include <span>
#include <vector>

#include "scrollwork/stage/ground.hpp"

#include "collision/box_tree.hpp"

namespace sw {

/// The boxes of ground that move. No answer depends on their order.
class GroundMovers final : public Obstacles {
public:
    void reserve(std::size_t count);
    void assign(std::span<const Mover> movers);

    [[nodiscard]] std::optional<Hit> sweep(Box box, Vec2 step, OneWay one_way) const override;
    [[nodiscard]] std::optional<Hit> sweep(Circle circle, Vec2 step, OneWay one_way) const override;
    [[nodiscard]] std::optional<Hit> raycast(Vec2 from, Vec2 step, OneWay one_way) const override;
    [[nodiscard]] bool overlaps(Box box) const override;
    [[nodiscard]] bool overlaps(Circle circle) const override;

    void add_lines(Box area, std::vector<Line>& lines) const;
    /// As `Ground::carried`, with no thought of walls.
    [[nodiscard]] Vec2 carried(Box body, bool standing) const;

private:
    template <class Visit>
    void each_side(Box area, Visit visit) const;
    template <class HitOf>
    std::optional<Hit> first_hit(Box start, Vec2 step, OneWay one_way, HitOf hit_of) const;
    template <class Shape>
    bool overlaps_solid(Shape shape, Box bounds) const;

    std::vector<Mover> movers_;
    BoxTree tree_;
};

}  // namespace sw
