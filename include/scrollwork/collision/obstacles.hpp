#pragma once

#include <optional>
#include <vector>

#include "scrollwork/collision/line.hpp"

namespace sw {

/// Whether one-way lines take part in a query.
enum class OneWay { holds, ignored };

/// Ground of any kind, as those that move through it see it.
class Obstacles {
public:
    virtual ~Obstacles() = default;

    /// Where a box, which may be a point, is stopped on its way along `step`.
    [[nodiscard]] virtual std::optional<Hit> sweep(Box box, Vec2 step,
                                                   OneWay one_way = OneWay::holds) const = 0;
    /// The same for a circle.
    [[nodiscard]] virtual std::optional<Hit> sweep(Circle circle, Vec2 step,
                                                   OneWay one_way = OneWay::holds) const = 0;
    /// The first surface on the way from `from` to `from + step`.
    [[nodiscard]] virtual std::optional<Hit> raycast(Vec2 from, Vec2 step,
                                                     OneWay one_way = OneWay::holds) const = 0;
    /// Whether any of the box is in something solid. Touching and one-way lines do not count.
    [[nodiscard]] virtual bool overlaps(Box box) const = 0;
    /// The same for a circle.
    [[nodiscard]] virtual bool overlaps(Circle circle) const = 0;
    /// Whether one can climb there.
    [[nodiscard]] virtual bool ladder_at(Vec2 /*point*/) const { return false; }
};

/// Several kinds of ground as one.
class AllObstacles : public Obstacles {
public:
    /// Adds a kind to every query. It must last as long as this does.
    virtual void add(const Obstacles& more) { parts_.push_back(&more); }

    [[nodiscard]] std::optional<Hit> sweep(Box box, Vec2 step,
                                           OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] std::optional<Hit> sweep(Circle circle, Vec2 step,
                                           OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] std::optional<Hit> raycast(Vec2 from, Vec2 step,
                                             OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] bool overlaps(Box box) const override;
    [[nodiscard]] bool overlaps(Circle circle) const override;
    [[nodiscard]] bool ladder_at(Vec2 point) const override;

private:
    std::vector<const Obstacles*> parts_;
};

/// What came of `slide`.
struct Slide {
    Vec2 moved;
    Vec2 normal;  ///< Of the last surface met; zero if there was none.
};

/// Moves a box along `step`, and on along whatever it meets.
[[nodiscard]] Slide slide(const Obstacles& ground, Box box, Vec2 step,
                          OneWay one_way = OneWay::holds);
/// The same for a circle.
[[nodiscard]] Slide slide(const Obstacles& ground, Circle circle, Vec2 step,
                          OneWay one_way = OneWay::holds);

/// A short move that takes a box out of anything solid, upwards if that is as near as any. Zero if
/// it is free already, and empty if there is no room within `reach`.
[[nodiscard]] std::optional<Vec2> way_out(const Obstacles& ground, Box box, double reach);

}  // namespace sw
