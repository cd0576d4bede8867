// The boxes of a theme that has no art.
#pragma once

#include <cstdint>

#include "scrollwork/image/image.hpp"

namespace sw::ui {

enum class PlainShape : std::uint8_t {
    flat,
    raised,  ///< With a lit top edge and a dark lip.
    rim,     ///< Its outline alone.
    blur,    ///< Fading out from the middle.
};

/// A rounded square in white and grey, with one texel between its corners. `line` is the width of
/// its edges, and `hard` leaves no texel half covered.
[[nodiscard]] Image paint_plain(PlainShape shape, int radius, int line, bool hard);

}  // namespace sw::ui
