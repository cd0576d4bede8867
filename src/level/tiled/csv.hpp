#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "scrollwork/level/cell.hpp"

namespace sw::tiled {

/// Reads numbers between commas into `cells` while there is room, and returns how many there are.
/// An empty entry is an empty cell, except after the last comma. An error's line counts from 0.
[[nodiscard]] std::size_t decode_csv(std::string_view text, std::span<Cell> cells);

}  // namespace sw::tiled
