#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sw {

/// An 8-bit colour with straight (not premultiplied) alpha. The default is opaque white.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// From 0xRRGGBB.
    [[nodiscard]] static constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex), alpha};
    }
    [[nodiscard]] static constexpr Color transparent() { return {0, 0, 0, 0}; }

    friend constexpr bool operator==(Color, Color) = default;
    /// Tints one by the other.
    friend constexpr Color operator*(Color p, Color q) {
        const auto times = [](int u, int v) {
            return static_cast<std::uint8_t>((u * v + 127) / 255);
        };
        return {times(p.r, q.r), times(p.g, q.g), times(p.b, q.b), times(p.a, q.a)};
    }
    /// With its alpha multiplied by `opacity`, which is held to [0, 1].
    [[nodiscard]] constexpr Color faded(double opacity) const {
        const double share = opacity > 1 ? 1 : opacity > 0 ? opacity : 0;
        return {r, g, b, static_cast<std::uint8_t>(a * share)};
    }
};

/// How a colour is laid over what is behind it.
enum class BlendMode : std::uint8_t { normal, add, multiply, screen };

/// Reads `#RGB`, `#RRGGBB` or, alpha first as Tiled writes it, `#AARRGGBB`. The `#` is optional.
[[nodiscard]] std::optional<Color> parse_color(std::string_view text);

/// `#rrggbb`, or `#aarrggbb` if it is not opaque.
[[nodiscard]] std::string to_string(Color color);

}  // namespace sw
