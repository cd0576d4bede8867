#include "scrollwork/core/color.hpp"

#include <charconv>

#include <fmt/format.h>

namespace sw {

std::optional<Color> parse_color(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, hex, 16).ptr != end) return std::nullopt;
    switch (text.size()) {
        case 3: return Color::rgb(((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 17);
        case 6: return Color::rgb(hex);
        case 8: return Color::rgb(hex, static_cast<std::uint8_t>(hex >> 24));
        default: return std::nullopt;
    }
}

std::string to_string(Color color) {
    const std::string alpha = color.a == 255 ? "" : fmt::format("{:02x}", color.a);
    return fmt::format("#{}{:02x}{:02x}{:02x}", alpha, color.r, color.g, color.b);
}

}  // namespace sw
