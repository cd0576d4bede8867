#pragma once

#include <optional>

#include <SDL_events.h>
#include <SDL_video.h>

#include "scrollwork/input/event.hpp"

namespace sw {

/// What is needed to put SDL's coordinates in the window's pixels.
struct WindowShape {
    Point pixels;
    Vec2 pixels_per_unit{1, 1};  ///< The display's density.
    SDL_DisplayOrientation orientation = SDL_ORIENTATION_UNKNOWN;
};

/// Empty for an event that the engine has no use for.
[[nodiscard]] std::optional<Event> translate(const SDL_Event& event, const WindowShape& window);

}  // namespace sw
