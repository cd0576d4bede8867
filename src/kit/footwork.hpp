#pragma once

#include "scrollwork/collision/obstacles.hpp"
#include "scrollwork/kit/steering.hpp"

namespace sw {

/// The box of a body that stands at `feet`.
[[nodiscard]] inline Box box_on(Vec2 feet, Vec2 size) {
    return {{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}};
}

/// `feet`, moved out of anything solid that the body was put into, if there is room nearby.
[[nodiscard]] Vec2 freed(const Obstacles& ground, Vec2 feet, Vec2 size);

/// The same for a walker under gravity. Empty if it is buried: it has no way out, and its feet are
/// in the ground too. It must then stay where it is, since nothing in there would stop its fall.
[[nodiscard]] std::optional<Vec2> unburied(const Obstacles& ground, Vec2 feet, Vec2 size);

/// The moves that walkers under gravity are made of. Each changes `feet`.
class Footwork {
public:
    Footwork(const Obstacles& ground, const Footing& footing, Vec2 start, Vec2 size);

    /// Goes `distance` to the right, up any slope and, if `grounded`, up steps. False at a wall.
    bool run(double distance, bool grounded);
    /// After a run along the ground, follows it down a slope or a step. False if it has ended.
    bool keep_to_ground(double distance_run);
    /// Goes down, sliding off what is too steep. True if it lands.
    bool descend(double distance);
    /// Goes up, sliding past what leans only a little. False at a ceiling.
    bool rise(double distance);
    /// One tick in the air at a downward `speed`, which this changes. True if it lands.
    bool fly(double& speed);

    [[nodiscard]] Box box() const { return box_on(feet, size_); }

    Vec2 feet;
    OneWay one_way = OneWay::holds;

private:
    std::optional<Hit> go(Vec2 step);
    [[nodiscard]] bool is_floor(Vec2 normal) const { return -normal.y >= least_flatness_; }
    /// The allowance is for how roughly a few pixels tell a slope.
    [[nodiscard]] bool is_too_rough(const Hit& hit) const {
        return hit.smooth_normal != Vec2{} && -hit.smooth_normal.y < least_flatness_ - 0.08;
    }
    bool step_up(double& distance);
    bool step_up_by(double stride, double& distance);

    const Obstacles& ground_;
    const Footing& footing_;
    Vec2 size_;
    double least_flatness_;
    double steepest_rise_;  // For each pixel along.
    double start_y_;
};

}  // namespace sw
