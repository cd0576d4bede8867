#include "platform/events.hpp"

#include <algorithm>

#include "platform/tilt.hpp"

namespace sw {
namespace {

// The engine numbers these as SDL does, so a cast converts them.
static_assert(static_cast<int>(Key::f24) == SDL_SCANCODE_F24 && key_limit == SDL_NUM_SCANCODES);
static_assert(static_cast<int>(PadButton::touchpad) == SDL_CONTROLLER_BUTTON_TOUCHPAD);
static_assert(static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

Event key_event(const SDL_KeyboardEvent& key) {
    const SDL_Keycode code = key.keysym.sym;
    const bool is_character = code >= ' ' && code != SDLK_DELETE && code < SDLK_SCANCODE_MASK;
    return {.kind = key.repeat != 0 ? Event::Kind::key_repeat : Event::Kind::key,
            .key = static_cast<Key>(key.keysym.scancode),
            .value = key.type == SDL_KEYDOWN ? 1.0 : 0.0,
            .symbol = is_character ? static_cast<char32_t>(code) : U'\0'};
}

std::optional<Event> finger_event(Event::Kind kind, const SDL_TouchFingerEvent& finger,
                                  const WindowShape& window) {
    // A laptop's touchpad moves the mouse, and its fingers are not on the screen.
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger.touchId);
    const bool on_screen = type == SDL_TOUCH_DEVICE_DIRECT || type == SDL_TOUCH_DEVICE_INVALID;
    if (!on_screen || finger.touchId == SDL_MOUSE_TOUCHID) return std::nullopt;
    return Event{.kind = kind,
                 .position = Vec2{finger.x, finger.y} * to_vec(window.pixels),
                 .device = finger.fingerId};
}

double turn_degrees(SDL_DisplayOrientation orientation) {
    switch (orientation) {
        case SDL_ORIENTATION_LANDSCAPE: return 90;
        case SDL_ORIENTATION_PORTRAIT_FLIPPED: return 180;
        case SDL_ORIENTATION_LANDSCAPE_FLIPPED: return 270;
        default: return 0;
    }
}

}  // namespace

std::optional<Event> translate(const SDL_Event& event, const WindowShape& window) {
    using Kind = Event::Kind;
    const auto at = [&](int x, int y) { return to_vec({x, y}) * window.pixels_per_unit; };
    switch (event.type) {
        case SDL_QUIT: return Event{.kind = Kind::quit};
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return std::nullopt;
            return Event{.kind = Kind::focus_lost};
        case SDL_KEYDOWN:
        case SDL_KEYUP: return key_event(event.key);
        case SDL_TEXTINPUT: {
            Event typed{.kind = Kind::text};
            SDL_utf8strlcpy(typed.text.data(), event.text.text, typed.text.size());
            return typed;
        }
        case SDL_MOUSEMOTION:
            // SDL repeats each touch as the mouse.
            if (event.motion.which == SDL_TOUCH_MOUSEID) return std::nullopt;
            return Event{.kind = Kind::pointer_move,
                         .position = at(event.motion.x, event.motion.y)};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.which == SDL_TOUCH_MOUSEID) return std::nullopt;
            return Event{.kind = Kind::pointer_button,
                         .button = event.button.button,
                         .value = event.type == SDL_MOUSEBUTTONDOWN ? 1.0 : 0.0,
                         .position = at(event.button.x, event.button.y)};
        case SDL_MOUSEWHEEL: {
            Point pointer;
            SDL_GetMouseState(&pointer.x, &pointer.y);
            return Event{.kind = Kind::wheel,
                         .value = event.wheel.preciseY,
                         .position = at(pointer.x, pointer.y)};
        }
        case SDL_CONTROLLERDEVICEADDED:
            return Event{.kind = Kind::pad_added, .device = event.cdevice.which};
        case SDL_CONTROLLERDEVICEREMOVED:
            return Event{.kind = Kind::pad_removed, .device = event.cdevice.which};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return Event{.kind = Kind::pad_button,
                         .value = event.type == SDL_CONTROLLERBUTTONDOWN ? 1.0 : 0.0,
                         .device = event.cbutton.which,
                         .pad_button = static_cast<PadButton>(event.cbutton.button)};
        case SDL_CONTROLLERAXISMOTION:
            return Event{.kind = Kind::pad_axis,
                         .value = std::max(event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX}, -1.0),
                         .device = event.caxis.which,
                         .pad_axis = static_cast<PadAxis>(event.caxis.axis)};
        case SDL_FINGERDOWN: return finger_event(Kind::touch_down, event.tfinger, window);
        case SDL_FINGERMOTION: return finger_event(Kind::touch_move, event.tfinger, window);
        case SDL_FINGERUP: return finger_event(Kind::touch_up, event.tfinger, window);
        case SDL_SENSORUPDATE:
            // An accelerometer at rest points away from the ground.
            return tilt_event({event.sensor.data[0], event.sensor.data[1], event.sensor.data[2]},
                              turn_degrees(window.orientation));
        default: return std::nullopt;
    }
}

}  // namespace sw
