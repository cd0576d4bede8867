#include "scrollwork/kit/top_down.hpp"

#include "kit/bodies.hpp"
#include "kit/footwork.hpp"

namespace sw {
namespace {

/// For a body that `step` runs square into a wall: a move aside, if the wall ends within `slip`.
Vec2 round_corner(const Obstacles& ground, Box box, Vec2 step, double slip) {
    const Vec2 ahead = normalized(step);
    for (const Vec2 side : {Vec2{-ahead.y, ahead.x}, Vec2{ahead.y, -ahead.x}}) {
        const std::optional<Hit> beside = ground.sweep(box, side * slip, OneWay::ignored);
        const Vec2 aside = side * (slip * (beside ? beside->fraction : 1));
        if (ground.sweep(box + aside, ahead, OneWay::ignored)) continue;
        const std::optional<Hit> back = ground.sweep(box + aside + ahead, -aside, OneWay::ignored);
        return side * std::min(length(aside) * (back ? 1 - back->fraction : 1), length(step));
    }
    return {};
}

/// The ground, and also the rim of the walkable area, which stops only a body's feet.
class Fenced final : public Obstacles {
public:
    Fenced(const Obstacles& ground, const NavMesh& area) : ground_(ground), area_(area) {}

    [[nodiscard]] std::optional<Hit> sweep(Box box, Vec2 step, OneWay one_way) const override {
        const Box feet = Box::at({box.center().x, box.max.y}, {});
        std::optional<Hit> best = ground_.sweep(box, step, one_way);
        area_.each_edge(merged(feet, feet + step).grown({1, 1}), [&](NavEdge edge) {
            if (edge.wall)
                best = earlier(best, sw::sweep(Line::between(edge.to, edge.from), feet, step));
        });
        return best;
    }
    [[nodiscard]] std::optional<Hit> sweep(Circle circle, Vec2 step,
                                           OneWay one_way) const override {
        return ground_.sweep(circle, step, one_way);
    }
    [[nodiscard]] std::optional<Hit> raycast(Vec2 from, Vec2 step, OneWay one_way) const override {
        return ground_.raycast(from, step, one_way);
    }
    [[nodiscard]] bool overlaps(Box box) const override { return ground_.overlaps(box); }
    [[nodiscard]] bool overlaps(Circle circle) const override { return ground_.overlaps(circle); }

    /// `feet`, brought onto the area as far as the ground allows.
    [[nodiscard]] Vec2 brought_in(Vec2 feet, Vec2 size) const {
        if (area_.contains(feet)) return feet;
        const Vec2 step = area_.nearest(feet).value_or(feet) - feet;
        return feet + slide(ground_, box_on(feet, size), step, OneWay::ignored).moved;
    }

private:
    const Obstacles& ground_;
    const NavMesh& area_;
};

}  // namespace

Vec2 advance(TopDown& self, Vec2 feet, Vec2 size, Steering steering, const Obstacles& ground) {
    if (self.point) size = {};
    feet = freed(ground, feet, size);
    const Vec2 move = length(steering.move) > 1 ? normalized(steering.move) : steering.move;
    const Vec2 change = move * self.speed - self.velocity;
    const double most =
        std::abs(self.speed) * tick_seconds / std::max(self.run_up_seconds, tick_seconds);
    self.velocity += length(change) > most ? normalized(change) * most : change;
    const Vec2 step = self.velocity * tick_seconds;
    if (step == Vec2{}) return feet;

    const Slide slid = slide(ground, box_on(feet, size), step, OneWay::ignored);
    feet += slid.moved;
    if (self.corner_slip > 0 && length(slid.moved) < contact_skin && slid.normal != Vec2{}) {
        feet += round_corner(ground, box_on(feet, size), step, self.corner_slip);
    }
    return feet;
}

void add_top_down(Rules& rules) {
    rules.prefab("top_down", TopDown{}, Steering{});
    const auto move_all = [](Stage& stage) {
        stage.world().each<TopDown, Steering, Body, Placement>(
            [&](TopDown& self, Steering steering, const Body& body, Placement& place) {
                const Vec2 size = self.point ? Vec2{} : body.size;
                const Vec2 feet = after_ride(stage, place.position, size, false);
                const Fenced ground(stage.ground(), stage.walkable());
                place.position =
                    advance(self, ground.brought_in(feet, size), size, steering, ground);
            });
    };
    rules.system(move_all, {Phase::move});
}

}  // namespace sw
