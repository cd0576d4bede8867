#pragma once

#include "scrollwork/core/color.hpp"

namespace sw {

/// `top` laid over `bottom`, both with straight alpha.
[[nodiscard]] constexpr Color laid_over(Color top, Color bottom) {
    if (top.a == 255 || bottom.a == 0) return top;
    const int upper = top.a * 255;
    const int lower = bottom.a * (255 - top.a);
    const int both = upper + lower;
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * upper + b * lower + both / 2) / both);
    };
    return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b),
            static_cast<std::uint8_t>((both + 127) / 255)};
}

}  // namespace sw
