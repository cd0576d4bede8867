// The header and the index of a baked file. docs/backdrops.md describes them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/image/baked.hpp"

namespace sw {

inline constexpr std::string_view baked_signature = "\x89SWB\r\n\x1A\n";
inline constexpr std::uint32_t baked_version = 1;

/// Where a tile's bytes are.
struct TileEntry {
    std::uint64_t offset = 0;
    std::uint32_t size = 0;  ///< Zero for a blank tile.
    std::uint32_t checksum = 0;
};

/// All of a file but its tiles.
struct BakedIndex {
    Point size;
    std::uint64_t file_bytes = 0;
    std::vector<TileEntry> entries;  ///< As `Pyramid` numbers them.
};

[[nodiscard]] std::uint32_t baked_checksum(std::span<const char> bytes);

/// Where the first tile's bytes go.
[[nodiscard]] std::uint64_t index_bytes(int tile_count);
[[nodiscard]] std::string write_index(const BakedIndex& index);
/// Throws, naming `place`, if it is not whole and of a version that this engine reads.
[[nodiscard]] BakedIndex read_index(ByteStore& bytes, const Place& place);

}  // namespace sw
