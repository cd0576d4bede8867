// How much a level may hold. docs/levels.md lists these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sw::limits {

inline constexpr std::size_t file_bytes = std::size_t{1} << 30;  ///< Of all its files, unpacked.
inline constexpr std::size_t values = std::size_t{1} << 22;      ///< In all its files; not cells.
inline constexpr std::size_t tags = std::size_t{1} << 23;   ///< In one XML file; <tile> cells too.
inline constexpr std::size_t lines = std::size_t{1} << 25;  ///< In one XML file.
inline constexpr std::size_t layers = std::size_t{1} << 16;
inline constexpr std::size_t objects = std::size_t{1} << 19;  ///< With tiles that have an entry.
inline constexpr std::size_t links = std::size_t{1} << 17;  ///< To tilesets, templates and images.
inline constexpr std::size_t copied_bytes = std::size_t{1} << 29;  ///< That objects inherit.
inline constexpr int depth = 256;                                  ///< Of elements in a file.
inline constexpr int side_cells = 1 << 20;
inline constexpr int cell_coordinate = 1 << 24;
inline constexpr int tile_pixels = 1 << 16;
inline constexpr std::int64_t layer_cells = std::int64_t{1} << 28;
inline constexpr std::int64_t stored_cells = std::int64_t{1} << 30;   ///< In all layers.
inline constexpr std::int64_t painted_cells = std::int64_t{1} << 29;  ///< In chunks with a tile.
inline constexpr std::size_t shuffled_tiles = 4096;                   ///< That one layer names.
inline constexpr double number = 1e15;
inline constexpr std::size_t problems = 100;  ///< Errors listed, and warnings listed.

}  // namespace sw::limits
