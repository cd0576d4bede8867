#pragma once

#include <vector>

#include "scrollwork/gfx/renderer.hpp"

namespace frontier {

/// What the game draws for itself. The engine loads the looks of entities, and the theme.
struct Art {
    sw::FontId font;
    sw::Picture pointer;
    sw::Picture star;
    sw::Picture vista;
    sw::Picture cloud;
    std::vector<sw::Picture> camp;  ///< The frames of the party at its fire.
};

[[nodiscard]] Art load_art(sw::Renderer& renderer);

}  // namespace frontier
