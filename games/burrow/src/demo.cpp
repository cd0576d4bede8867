#include "demo.hpp"

#include <algorithm>
#include <span>
#include <variant>

#include "miners.hpp"

namespace burrow {
namespace {

constexpr double dig_pace = 2;  // Pixels in a tick.
constexpr double travel_pace = 7;
constexpr double clear_of_hud = 56;

std::span<const sw::Object> route_of(const sw::Stage& stage) {
    for (const sw::FlatLayer& flat : stage.layers()) {
        const auto* layer = std::get_if<sw::ObjectLayer>(&flat.layer->content);
        if (layer != nullptr && flat.layer->name == "demo") return layer->objects;
    }
    return {};
}

/// Turns the wheel until that depth is well in view, and says if it is.
bool bring_into_view(const sw::Stage& stage, sw::InputRecord& input, double depth, double margin) {
    const sw::Box view = stage.camera().visible().grown({0, -margin});
    input.wheel_steps = static_cast<std::int16_t>(depth < view.min.y   ? 1
                                                  : depth > view.max.y ? -1
                                                                       : 0);
    return input.wheel_steps == 0;
}

}  // namespace

bool Demo::reach(const sw::Stage& stage, sw::InputRecord& input, sw::Vec2 goal) {
    const double pace = corner_ > 0 ? dig_pace : travel_pace;
    if (!bring_into_view(stage, input, tip_.y, clear_of_hud)) return false;
    const bool arrives = sw::distance(goal, tip_) <= pace;
    tip_ = arrives ? goal : tip_ + sw::normalized(goal - tip_) * pace;
    return arrives;
}

void Demo::operator()(const sw::Stage& stage, sw::InputRecord& input) {
    const sw::Box view = stage.camera().visible();
    if (stage.tick() == 0) {
        *this = Demo(actions_);
        tip_ = view.center();
    }
    const std::span<const sw::Object> route = route_of(stage);
    const sw::Object* step = step_ < route.size() ? &route[step_] : nullptr;
    const double lead = lead_depth(stage);
    bool blasts = false;
    bool presses = corner_ > 0;
    if (step == nullptr || (!presses && (lead < sw::property_number(step->properties, "after") ||
                                         ++idle_ticks_ < sw::to_ticks(sw::property_number(
                                                             step->properties, "wait"))))) {
        if (lead > 0) bring_into_view(stage, input, lead, 2 * clear_of_hud);
        tip_.y = std::clamp(tip_.y, view.min.y + clear_of_hud, view.max.y - clear_of_hud);
    } else if (step->points.empty()) {
        blasts = reach(stage, input, step->position);
    } else if (reach(stage, input, step->position + step->points[corner_])) {
        presses = ++corner_ < step->points.size();
    }
    if (blasts || (corner_ > 0 && !presses)) {
        ++step_;
        corner_ = 0;
        idle_ticks_ = 0;
    }
    input.add_point(
        sw::PointerPoint::at(tip_ - view.min, presses ? sw::PointerPoint::left_button : 0));
    input.players[0].set(sw::Action::press, presses ? 1 : 0);
    input.players[0].set(actions_.blast, blasts ? 1 : 0);
}

}  // namespace burrow
