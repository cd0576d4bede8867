#pragma once

#include <optional>
#include <string_view>

#include "scrollwork/core/color.hpp"

namespace sw::svg {

/// A CSS colour: a name, `#RGB`, `#RGBA`, `#RRGGBB`, `#RRGGBBAA`, `rgb()` or `hsl()`.
[[nodiscard]] std::optional<Color> parse_css_color(std::string_view text);

/// From channels in [0, 1], to which they are held.
[[nodiscard]] Color color_of_shares(double red, double green, double blue, double alpha);

}  // namespace sw::svg
