// AngelCode's BMFont format, in its text, XML and binary forms.
#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// What a .fnt file says, in pixels.
struct BmFont {
    static constexpr int missing_sign = -1;  ///< The id of the glyph for all that the font lacks.

    struct Character {
        int id = 0;
        Rect area;     ///< On its page.
        Point offset;  ///< From the pen at the top of the line.
        int advance = 0;
        int page = 0;
        int channels = 15;  ///< Bits for blue, green, red and alpha.
        int line = 0;
    };
    struct Kerning {
        int first = 0;
        int second = 0;
        int amount = 0;
    };
    struct Page {
        std::filesystem::path file;
        int line = 0;
    };

    int size = 0;
    int line_height = 0;
    int base = 0;         ///< From the top of a line down to its baseline.
    bool packed = false;  ///< Each channel of a page holds other glyphs.
    std::map<int, Page> pages;
    std::vector<Character> characters;
    std::vector<Kerning> kernings;
};

/// Whether a file's bytes are meant as one, rather than as an outline font.
[[nodiscard]] bool is_bmfont(std::string_view bytes, const std::filesystem::path& file);

/// Throws, naming `file`, unless the font has a size, and characters whose pages it lists.
[[nodiscard]] BmFont parse_bmfont(std::string_view bytes, const std::filesystem::path& file);

}  // namespace sw
