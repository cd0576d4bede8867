#pragma once

#include "scrollwork/platform/window.hpp"

#include "app/settings.hpp"

namespace sw {

/// Gives the window the icon.png beside game.toml, if there is one. A broken one is a warning.
void show_game_icon(Window& window, const GameSettings& settings);

}  // namespace sw
