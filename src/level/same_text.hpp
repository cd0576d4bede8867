#pragma once

#include <tuple>

#include "scrollwork/level/object.hpp"

namespace sw {

/// Whether the words and their style are the same.
[[nodiscard]] inline bool same_text(const ObjectText& a, const ObjectText& b) {
    const auto members = [](const ObjectText& t) {
        return std::tie(t.words, t.font_family, t.pixel_size, t.color, t.horizontal, t.vertical,
                        t.wrap, t.bold, t.italic, t.underline, t.strikeout, t.kerning,
                        t.on_baseline);
    };
    return members(a) == members(b);
}

}  // namespace sw
