#pragma once

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/view/sprite_sheet.hpp"

namespace frontier {

/// What the game draws for itself. The engine loads the looks of entities, and the theme.
struct Art {
    sw::Font font;
    sw::Picture pointer;
    sw::Picture star;
    sw::Picture vista;
    sw::Picture cloud;
    sw::SpriteSheet camp;  ///< The party at its fire.
};

[[nodiscard]] Art load_art(sw::Renderer& renderer);

}  // namespace frontier
