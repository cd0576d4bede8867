#pragma once

#include "scrollwork/app/settings.hpp"
#include "scrollwork/platform/window.hpp"

namespace sw {

/// Gives the window the icon.png beside game.toml, if there is one. A broken one is a warning.
void show_game_icon(Window& window, const GameSettings& settings);

}  // namespace sw
