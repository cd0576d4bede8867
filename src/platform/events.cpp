#include "platform/events.hpp"

namespace sw {

std::optional<Event> translate(const SDL_Event& event, Vec2 pixels_per_unit) {
    using Kind = Event::Kind;
    const auto at = [&](int x, int y) { return to_vec({x, y}) * pixels_per_unit; };
    switch (event.type) {
        case SDL_QUIT: return Event{.kind = Kind::quit};
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return std::nullopt;
            return Event{.kind = Kind::focus_lost};
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) return std::nullopt;
            return Event{.kind = Kind::key,
                         .key = static_cast<Key>(event.key.keysym.scancode),
                         .value = event.type == SDL_KEYDOWN ? 1.0 : 0.0};
        case SDL_MOUSEMOTION:
            return Event{.kind = Kind::pointer_move,
                         .position = at(event.motion.x, event.motion.y)};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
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
        default: return std::nullopt;
    }
}

}  // namespace sw
