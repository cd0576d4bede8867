#pragma once

#include <cstddef>
#include <cstdint>

namespace sw {

/// What one draw call draws. Each kind has its own way to place the corners of its quads.
enum class RunKind : std::uint8_t { quads, columns, tiles, patches, screen };

inline constexpr std::size_t run_kind_count = 5;

}  // namespace sw
