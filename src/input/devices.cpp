#include "input/devices.hpp"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr double full_tilt_degrees = 20;
/// As a share of the screen's shorter side.
constexpr double touch_stick_radius = 0.12;

/// One half of one axis of a stick. The dead zone is taken off the stick's whole travel, so that a
/// diagonal is as strong as a straight push, and again off this axis, so that a push a little
/// askew does not count across it.
double half_axis(Vec2 stick, const Control& control) {
    const double signed_along = control.code % 2 == 0 ? stick.x : stick.y;
    const double along = control.negative ? -signed_along : signed_along;
    const double travel = length(stick);
    if (!(along / std::max(travel, 1.0) > control.dead_zone)) return 0;
    return along / travel * std::min((travel - control.dead_zone) / (1 - control.dead_zone), 1.0);
}

template <std::size_t Size>
bool has_bit(const std::bitset<Size>& bits, int index) {
    return static_cast<std::size_t>(index) < Size && bits[index];
}

template <std::size_t Size>
void put_bit(std::bitset<Size>& bits, int index, double value) {
    if (static_cast<std::size_t>(index) < Size) bits[index] = value > 0;
}

/// The slot with that id, or null. No id finds a free one.
template <class Slots>
auto* slot_with(Slots& slots, std::optional<std::int64_t> id) {
    const auto found =
        std::find_if(slots.begin(), slots.end(), [&](const auto& slot) { return slot.id == id; });
    return found == slots.end() ? nullptr : &*found;
}

}  // namespace

void Devices::apply(const Event& event, Vec2 screen_size) {
    using Kind = Event::Kind;
    switch (event.kind) {
        case Kind::quit:
        case Kind::key_repeat:
        case Kind::text:
        case Kind::wheel: break;
        case Kind::focus_lost: release_all(); break;
        case Kind::key: put_bit(keys_, static_cast<int>(event.key), event.value); break;
        case Kind::pointer_button:
            put_bit(mouse_buttons_, event.button, event.value);
            [[fallthrough]];
        case Kind::pointer_move:
            if (!pointing_finger_) pointer_position_ = event.position;
            break;
        case Kind::pad_added:
        case Kind::pad_removed:
        case Kind::pad_button:
        case Kind::pad_axis: apply_pad(event); break;
        case Kind::touch_down:
        case Kind::touch_move:
        case Kind::touch_up: apply_touch(event, screen_size); break;
        case Kind::tilt: tilt_ = event.position; break;
    }
}

void Devices::apply_pad(const Event& event) {
    Pad* pad = slot_with(pads_, event.device);
    // A gamepad that found every player taken gets its turn when it is next used.
    if (pad == nullptr) pad = slot_with(pads_, std::nullopt);
    if (pad == nullptr) return;
    pad->id = event.device;
    const auto axis = static_cast<std::size_t>(event.pad_axis);
    if (event.kind == Event::Kind::pad_removed) {
        *pad = {};
    } else if (event.kind == Event::Kind::pad_button) {
        put_bit(pad->buttons, static_cast<int>(event.pad_button), event.value);
    } else if (event.kind == Event::Kind::pad_axis && axis < pad->axes.size()) {
        pad->axes[axis] = event.value;
    }
}

void Devices::apply_touch(const Event& event, Vec2 screen_size) {
    // A finger on the bars beside the screen counts as on its nearest edge.
    const Vec2 share = event.position / screen_size;
    const Vec2 place{std::clamp(share.x, 0.0, 1.0), std::clamp(share.y, 0.0, 1.0)};
    Finger* finger = slot_with(fingers_, event.device);
    if (event.kind == Event::Kind::touch_down) {
        if (finger == nullptr) finger = slot_with(fingers_, std::nullopt);
        if (finger != nullptr)
            *finger = {.id = event.device, .start = place, .origin = event.position};
    }
    if (finger == nullptr) return;
    finger->now = place;
    const double radius = touch_stick_radius * std::min(screen_size.x, screen_size.y);
    finger->stick = (event.position - finger->origin) / radius;

    if (!pointing_finger_ && event.kind != Event::Kind::touch_up) pointing_finger_ = event.device;
    if (pointing_finger_ == event.device) pointer_position_ = event.position;
    if (event.kind == Event::Kind::touch_up) {
        if (pointing_finger_ == event.device) pointing_finger_.reset();
        *finger = {};
    }
}

void Devices::release_all() {
    keys_.reset();
    mouse_buttons_.reset();
    for (Pad& pad : pads_) pad = {.id = pad.id};
    fingers_ = {};
    pointing_finger_.reset();
    tilt_.reset();
}

double Devices::value(const Binding& binding) const {
    const Control& control = binding.control;
    const Pad& pad = pads_[binding.player_index];
    double highest = 0;
    switch (control.kind) {
        case Control::Kind::key: return has_bit(keys_, control.code) ? 1 : 0;
        case Control::Kind::mouse: return has_bit(mouse_buttons_, control.code) ? 1 : 0;
        case Control::Kind::pad_button: return has_bit(pad.buttons, control.code) ? 1 : 0;
        case Control::Kind::pad_axis: {
            const auto axis = static_cast<std::size_t>(control.code);
            if (axis >= pad.axes.size()) return 0;
            Vec2 stick{pad.axes[axis / 2 * 2], pad.axes[axis / 2 * 2 + 1]};
            // The two triggers are numbered like a stick's axes, but each moves alone.
            if (control.code == static_cast<int>(PadAxis::left_trigger)) stick.y = 0;
            if (control.code == static_cast<int>(PadAxis::right_trigger)) stick.x = 0;
            return half_axis(stick, control);
        }
        case Control::Kind::touch:
            for (const Finger& finger : fingers_) {
                // A thumb that strays from its stick must not press a button.
                const bool inside =
                    control.area.contains(finger.start) && control.area.contains(finger.now);
                if (finger.id && inside) return 1;
            }
            return 0;
        case Control::Kind::touch_stick:
            for (const Finger& finger : fingers_) {
                if (!finger.id || !control.area.contains(finger.start)) continue;
                highest = std::max(highest, half_axis(finger.stick, control));
            }
            return highest;
        case Control::Kind::tilt: {
            const Vec2 lean = tilt_.value_or(level_tilt) - level_tilt;
            const Vec2 shortest{std::remainder(lean.x, 360), std::remainder(lean.y, 360)};
            return half_axis(shortest / full_tilt_degrees, control);
        }
    }
    return 0;
}

PointerPoint Devices::pointer() const {
    std::uint16_t buttons = 0;
    if (mouse_buttons_[1] || pointing_finger_) buttons |= PointerPoint::left_button;
    if (mouse_buttons_[2]) buttons |= PointerPoint::middle_button;
    if (mouse_buttons_[3]) buttons |= PointerPoint::right_button;
    return PointerPoint::at(pointer_position_, buttons);
}

std::optional<int> Devices::player_of(std::int64_t pad) const {
    const Pad* slot = slot_with(pads_, pad);
    if (slot == nullptr) return std::nullopt;
    return static_cast<int>(slot - pads_.data());
}

bool Devices::has_pad(int player) const {
    return player >= 0 && player < max_players && pads_[player].id.has_value();
}

}  // namespace sw
