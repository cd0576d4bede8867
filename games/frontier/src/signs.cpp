#include "signs.hpp"

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/perspective.hpp"

#include "mission.hpp"
#include "party.hpp"

namespace frontier {
namespace {

void draw_names(const sw::Stage& stage, sw::Canvas& canvas, const sw::Transform& view,
                const Art& art) {
    const double opacity = (0.5 - view.x_axis.x) * 6;
    if (opacity <= 0) return;
    const sw::TextStyle style{.font = art.font,
                              .size = view.x_axis.x < 0.15 ? 16.0 : 22.0,
                              .color = sw::Color::rgb(0xfff0c8).faded(opacity),
                              .align = sw::Align::center};
    stage.world().each<Landmark, sw::Placement>(
        [&](sw::Entity place, const Landmark&, const auto& at) {
            canvas.text(name_of(stage, place), view(at.position + sw::Vec2{0, 160}), style);
        });
}

/// It hangs over a goal that is in view, and otherwise leads the party.
void draw_pointer(const sw::Stage& stage, sw::Canvas& canvas, const sw::Transform& view,
                  const Art& art) {
    const auto& mission = stage.board<Mission>();
    if (!stage.world().alive(mission.next) || stage.outcome() != sw::Outcome::playing) return;
    const double bob = sw::direction(static_cast<double>(stage.tick()) * 6).y * 6;
    const sw::Vec2 goal = stage.position_of(mission.next);
    const sw::Vec2 over_goal = view(goal - sw::Vec2{0, 160} * sw::perspective_scale(stage, goal));
    const sw::Box inside = sw::Box{{}, canvas.size()}.grown({-40, -40});
    if (inside.contains(over_goal) && inside.contains(view(goal))) {
        return canvas.draw({.picture = art.pointer,
                            .position = over_goal + sw::Vec2{0, bob - 16},
                            .rotation = 90});
    }
    const sw::Vec2 party = stage.board<Party>().center;
    const sw::Vec2 way = normalized(mission.waypoint - party);
    const sw::Vec2 ahead = view(party - sw::Vec2{0, 40}) + way * (190 + bob);
    canvas.draw(
        {.picture = art.pointer, .position = inside.nearest(ahead), .rotation = sw::angle_of(way)});
}

}  // namespace

std::string_view name_of(const sw::Stage& stage, sw::Entity landmark) {
    const sw::Object* label = stage.object_of(landmark);
    return label != nullptr ? std::string_view{label->text.words} : "";
}

void draw_signs(const sw::Stage& stage, sw::Canvas& canvas, const Art& art) {
    const sw::Transform view = canvas.view();
    canvas.set_view({});
    draw_names(stage, canvas, view, art);
    draw_pointer(stage, canvas, view, art);
}

}  // namespace frontier
