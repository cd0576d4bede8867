// From the straight alpha of images to the premultiplied alpha of textures.
#pragma once

#include <cstdint>
#include <span>

#include "scrollwork/core/color.hpp"

#include "core/vectorised.hpp"

namespace sw {

/// With red and blue exchanged if `turn` is 16, and unchanged if it is 0. It does not branch.
SW_LOOP inline std::uint32_t with_outer_turned(std::uint32_t pixel, std::uint32_t turn) {
    const std::uint32_t outer = pixel & 0x00ff00ff;
    return (pixel & 0xff00ff00) | outer << turn | outer >> turn;
}

/// A pixel whose alpha is its top byte, with the other three times alpha / 255, rounded.
SW_LOOP inline std::uint32_t premultiplied(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24;
    const auto scaled_pair = [alpha](std::uint32_t pair) SW_LOOP {
        const std::uint32_t product = pair * alpha + 0x00800080;
        return (product + (product >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff;
    };
    return alpha << 24 | scaled_pair(pixel >> 8 & 0xff) << 8 | scaled_pair(pixel & 0x00ff00ff);
}

/// Writes each of `colors` to `out`, which may be the same place, premultiplied.
void premultiply(std::span<const Color> colors, Color* out, bool swaps_red_and_blue);

}  // namespace sw
