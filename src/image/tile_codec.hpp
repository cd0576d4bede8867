// Turns one tile into bytes and back. docs/backdrops.md describes the bytes.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "image/pyramid.hpp"

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace sw {

/// No tile takes more bytes than this.
inline constexpr std::size_t max_tile_bytes = 4 * TilePixels::count + 4096;

/// How decoded pixels are wanted.
struct TexelOrder {
    bool premultiplied = false;
    bool blue_first = false;
};

/// Holds the memory that one thread needs for encoding.
class TileEncoder {
public:
    TileEncoder();

    /// With a `quality`, an opaque tile is lossy if that makes it smaller.
    [[nodiscard]] std::string encode(const TilePixels& tile, std::optional<int> quality);

private:
    [[nodiscard]] std::string compress(char kind, std::span<const std::uint8_t> bytes,
                                       bool seeks_repeats);

    std::shared_ptr<ZSTD_CCtx_s> zstd_;
    std::vector<std::uint8_t> plane_;
    std::vector<std::uint8_t> residues_;
    std::vector<char> packed_;
};

/// Holds the memory that one thread needs for decoding, so that a lossless tile allocates none.
class TileDecoder {
public:
    TileDecoder();

    /// Room for a tile's bytes, of which there are at most `max_tile_bytes`.
    [[nodiscard]] std::span<char> input(std::size_t count) { return {input_.data(), count}; }
    /// False if the bytes make no sense.
    [[nodiscard]] bool decode(std::span<const char> bytes, TilePixels& tile, TexelOrder order);

private:
    std::shared_ptr<ZSTD_DCtx_s> zstd_;
    std::vector<char> input_;
    std::vector<std::uint8_t> residues_;
};

}  // namespace sw
