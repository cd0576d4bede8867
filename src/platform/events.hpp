#pragma once

#include <optional>

#include <SDL_events.h>

#include "scrollwork/input/event.hpp"

namespace sw {

/// Empty for an event that the engine has no use for. `pixels_per_unit` is the display's density.
[[nodiscard]] std::optional<Event> translate(const SDL_Event& event, Vec2 pixels_per_unit);

}  // namespace sw
