#include "scrollwork/kit/flight_path.hpp"

#include "scrollwork/stage/stage.hpp"

namespace sw {
namespace {

/// One leg of a path: straight, or a Catmull-Rom curve.
class Leg {
public:
    Leg(std::span<const Vec2> points, const FlightPath& flight)
        : start_(points[flight.leg]), chord_(points[flight.leg + 1] - start_) {
        if (!flight.smooth) return;
        const std::size_t at = flight.leg;
        const std::size_t last = points.size() - 1;
        const bool closed = points.front() == points.back();
        const Vec2 before = at > 0 || closed ? start_ - points[(at > 0 ? at : last) - 1] : chord_;
        const Vec2 after = at + 1 < last ? points[at + 2] - points[at + 1]
                           : closed      ? points[1] - points[0]
                                         : chord_;
        // Tangents no longer than the leg, so that a short one beside a long one makes no loop.
        const auto bend = [&](Vec2 neighbour) {
            return (normalized(neighbour) * length(chord_) - chord_) / 2;
        };
        bend_in_ = bend(before);
        bend_out_ = bend(after);
    }

    [[nodiscard]] Vec2 at(double t) const {
        return start_ + chord_ * t + (bend_in_ * (1 - t) - bend_out_ * t) * (t * (1 - t));
    }
    /// Pixels for each unit of `t`.
    [[nodiscard]] double pace(double t) const {
        const Vec2 slope =
            chord_ + bend_in_ * ((1 - t) * (1 - 3 * t)) - bend_out_ * (t * (2 - 3 * t));
        return std::max(length(slope), length(chord_) / 4);
    }

private:
    Vec2 start_;
    Vec2 chord_;
    Vec2 bend_in_;
    Vec2 bend_out_;
};

/// At the end of a leg. Returns whether that is an end of the path.
bool take_next_leg(FlightPath& flight, int legs) {
    const int next = flight.leg + (flight.returning ? -1 : 1);
    if (next >= 0 && next < legs) {
        flight.leg = next;
        flight.along = flight.returning ? 1 : 0;
        return false;
    }
    if (flight.at_end == FlightPath::AtEnd::turn_back) {
        flight.returning = !flight.returning;
    } else if (flight.at_end == FlightPath::AtEnd::repeat) {
        flight.leg = flight.returning ? legs - 1 : 0;
        flight.along = flight.returning ? 1 : 0;
    } else {
        flight.ended = true;
    }
    return true;
}

void fly(World& world, Entity entity, FlightPath& flight, Placement& placement) {
    const std::span<const Vec2> points = world.points(flight.path);
    if (points.size() < 2 || !(flight.speed > 0)) return;
    const double waited = std::clamp(flight.delay_seconds, 0.0, tick_seconds);
    flight.delay_seconds -= waited;
    double distance = flight.speed * (tick_seconds - waited);

    const int legs = static_cast<int>(points.size()) - 1;
    flight.leg = std::clamp(flight.leg, 0, legs - 1);
    Vec2 step;
    bool met_an_end = false;
    // Twice round at most, since a path may have no length.
    for (int turns = 2 * legs; turns >= 0 && distance > 0 && !flight.ended; --turns) {
        const Leg leg(points, flight);
        const double pace = leg.pace(flight.along);
        const double left = pace * (flight.returning ? flight.along : 1 - flight.along);
        const double end = flight.returning ? 0 : 1;
        const double to = distance < left ? flight.along + (2 * end - 1) * distance / pace : end;
        step += leg.at(to) - leg.at(flight.along);
        flight.along = to;
        distance -= left;
        if (distance >= 0 && take_next_leg(flight, legs)) met_an_end = true;
    }
    if (met_an_end) world.send(entity, FlightEnded{});
    if (flight.ended && flight.at_end == FlightPath::AtEnd::fly_on) {
        const Vec2 last = normalized(points[legs] - points[legs - 1]);
        step += (last != Vec2{} ? last : flight.heading) * std::max(distance, 0.0);
    }
    if (step != Vec2{}) flight.heading = normalized(step);
    placement.position += step;
}

}  // namespace

void add_flight_paths(Rules& rules) {
    rules.component<FlightPath>();
    rules.message(message_layout<FlightEnded>());
    rules.system(
        [](Stage& stage) {
            World& world = stage.world();
            world.each<FlightPath, Placement>(
                [&](Entity entity, FlightPath& flight, Placement& at) {
                    fly(world, entity, flight, at);
                });
        },
        {Phase::move});
}

}  // namespace sw
