// The words for `WhileLoading`, in a level and in game.toml.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "scrollwork/view/streaming.hpp"

#include "core/text.hpp"

namespace sw {

/// For messages.
inline constexpr std::string_view while_loading_words = R"("coarse", "pause", "hold" or "fog")";

[[nodiscard]] inline std::optional<WhileLoading> while_loading_named(std::string_view word) {
    constexpr std::array<std::string_view, 4> words{"coarse", "pause", "hold", "fog"};
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (same_letters(trimmed(word), words[i])) return static_cast<WhileLoading>(i);
    }
    return std::nullopt;
}

}  // namespace sw
