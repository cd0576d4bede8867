// The two forms of `scrollwork inspect`, and the words that they share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/collision/line_index.hpp"
#include "scrollwork/level/level.hpp"

namespace sw::cli {

[[nodiscard]] std::string level_listing(const Level& level);
[[nodiscard]] std::string level_json(const Level& level);

[[nodiscard]] std::string_view orientation_word(Orientation orientation);
[[nodiscard]] std::string_view kind_word(const Layer& layer);
[[nodiscard]] std::vector<std::string_view> role_words(const FlatLayer& layer);
[[nodiscard]] std::size_t count_tiles(const TilePlane& plane);
[[nodiscard]] LineCounts count_lines(const Level& level);

}  // namespace sw::cli
