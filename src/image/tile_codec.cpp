#include "image/tile_codec.hpp"

#include <cstring>
#include <new>

#define ZSTD_STATIC_LINKING_ONLY  // For one parameter, without which tiles only decode slower.
#include <zstd.h>

#include "image/premultiply.hpp"
#include "image/tile_jpeg.hpp"

namespace sw {
namespace {

// The first byte of a tile.
constexpr char lossy_tile = 1;
constexpr char opaque_tile = 3;  // This and the next are its number of planes.
constexpr char translucent_tile = 4;

constexpr int plane_bytes = TilePixels::count;

/// Green, red less green, blue less green, or alpha.
void extract_plane(const TilePixels& tile, int number, std::uint8_t* __restrict plane) {
    const auto fill = [&](auto&& channel) {
        for (int i = 0; i < plane_bytes; ++i) {
            plane[i] = static_cast<std::uint8_t>(channel(tile.colors[i]));
        }
    };
    if (number == 0) fill([](const Color& color) { return color.g; });
    if (number == 1) fill([](const Color& color) { return color.r - color.g; });
    if (number == 2) fill([](const Color& color) { return color.b - color.g; });
    if (number == 3) fill([](const Color& color) { return color.a; });
}

/// What is left of each byte after guessing it as left + above - above left.
void take_residues(const std::uint8_t* __restrict plane, std::uint8_t* __restrict residues) {
    static constexpr std::array<std::uint8_t, bordered_tile_side> blank_row{};
    const std::uint8_t* above = blank_row.data();
    for (int y = 0; y < bordered_tile_side; ++y) {
        residues[0] = static_cast<std::uint8_t>(plane[0] - above[0]);
        for (int x = 1; x < bordered_tile_side; ++x) {
            residues[x] =
                static_cast<std::uint8_t>(plane[x] - plane[x - 1] - above[x] + above[x - 1]);
        }
        above = plane;
        plane += bordered_tile_side;
        residues += bordered_tile_side;
    }
}

// The compilers' own vectors, which become SSE2, NEON or WebAssembly's.
using Bytes16 = std::uint8_t __attribute__((vector_size(16)));
using Pairs8 = std::uint16_t __attribute__((vector_size(16)));
using Pixels4 = std::uint32_t __attribute__((vector_size(16)));

std::array<Pairs8, 2> interleaved(Bytes16 a, Bytes16 b) {
    return {reinterpret_cast<Pairs8>(__builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                                             20, 5, 21, 6, 22, 7, 23)),
            reinterpret_cast<Pairs8>(__builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12,
                                                             28, 13, 29, 14, 30, 15, 31))};
}

std::array<Pixels4, 2> interleaved(Pairs8 a, Pairs8 b) {
    return {reinterpret_cast<Pixels4>(__builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11)),
            reinterpret_cast<Pixels4>(__builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15))};
}

Pixels4 add_channels(Pixels4 a, Pixels4 b) {
    return reinterpret_cast<Pixels4>(reinterpret_cast<Bytes16>(a) + reinterpret_cast<Bytes16>(b));
}

/// Adds to each pixel all that came before it, whose sum is in every lane of `before`.
Pixels4 running_sum(Pixels4 steps, Pixels4& before) {
    constexpr Pixels4 none{};
    steps = add_channels(steps, __builtin_shufflevector(steps, none, 4, 0, 1, 2));
    steps = add_channels(steps, __builtin_shufflevector(steps, none, 4, 4, 0, 1));
    steps = add_channels(steps, before);
    before = __builtin_shufflevector(steps, steps, 3, 3, 3, 3);
    return steps;
}

/// Undoes `take_residues` by summing down the columns and then along the rows, 16 pixels at a time.
/// The last step of a row runs on into the next, which then overwrites it.
template <int Planes>
void sum_residues(const std::uint8_t* residues, TilePixels& tile, bool blue_first) {
    constexpr int steps = (bordered_tile_side + 15) / 16;
    const std::array<int, 4> plane_of{0, blue_first ? 2 : 1, blue_first ? 1 : 2, 3};
    std::array<std::array<Bytes16, 4>, steps> columns{};
    if (Planes == 3) columns[0][3][0] = 255;
    for (int y = 0; y < bordered_tile_side; ++y, residues += bordered_tile_side) {
        Color* out = tile.row(y);
        Pixels4 before{};
        for (int step = 0; step < steps; ++step) {
            for (int i = 0; i < Planes; ++i) {
                Bytes16 more;
                std::memcpy(&more, residues + plane_of[i] * plane_bytes + 16 * step, sizeof more);
                columns[step][i] += more;
            }
            const auto& [green, first, third, alpha] = columns[step];
            const std::array<Pairs8, 2> front = interleaved(first + green, green);
            const std::array<Pairs8, 2> back = interleaved(third + green, alpha);
            for (int half = 0; half < 2; ++half) {
                for (const Pixels4 differences : interleaved(front[half], back[half])) {
                    const Pixels4 pixels = running_sum(differences, before);
                    std::memcpy(static_cast<void*>(out), &pixels, sizeof pixels);
                    out += 4;
                }
            }
        }
    }
}

bool is_opaque(const TilePixels& tile) {
    std::uint8_t common = 255;
    for (const Color& color : tile.all()) common &= color.a;
    return common == 255;
}

}  // namespace

TileEncoder::TileEncoder()
    : zstd_(ZSTD_createCCtx(), ZSTD_freeCCtx),
      plane_(plane_bytes),
      residues_(4 * plane_bytes),
      packed_(max_tile_bytes) {
    static_assert(1 + ZSTD_COMPRESSBOUND(4 * plane_bytes) <= max_tile_bytes);
    if (!zstd_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_minMatch, 7);
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_literalCompressionMode, 1);
}

std::string TileEncoder::compress(char kind, std::span<const std::uint8_t> bytes,
                                  bool seeks_repeats) {
    // At this level, the target length is how many bytes the search for repeats skips.
    ZSTD_CCtx_setParameter(zstd_.get(), ZSTD_c_targetLength, seeks_repeats ? 0 : 4096);
    packed_[0] = kind;
    const std::size_t size =
        ZSTD_compress2(zstd_.get(), &packed_[1], packed_.size() - 1, bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return {packed_.data(), 1 + size};
}

std::string TileEncoder::encode(const TilePixels& tile, std::optional<int> quality) {
    const char planes = is_opaque(tile) ? opaque_tile : translucent_tile;
    for (int number = 0; number < planes; ++number) {
        extract_plane(tile, number, plane_.data());
        take_residues(plane_.data(), &residues_[number * plane_bytes]);
    }
    const std::span residues = std::span(residues_).first(planes * plane_bytes);
    std::string best = compress(planes, residues, true);
    if (quality && planes == opaque_tile) {
        std::string lossy = lossy_tile + encode_tile_jpeg(tile, *quality);
        if (lossy.size() < best.size()) return lossy;
    }
    // Paint has many short repeats, which save little and make it decode three times slower.
    std::string plain = compress(planes, residues, false);
    return 4 * plain.size() <= 5 * best.size() ? plain : best;
}

TileDecoder::TileDecoder()
    : zstd_(ZSTD_createDCtx(), ZSTD_freeDCtx),
      input_(max_tile_bytes),
      residues_(4 * plane_bytes + TilePixels::slack) {
    if (!zstd_) throw std::bad_alloc();
}

bool TileDecoder::decode(std::span<const char> bytes, TilePixels& tile, TexelOrder order) {
    if (bytes.empty()) return false;
    const char kind = bytes[0];
    bytes = bytes.subspan(1);
    if (kind == lossy_tile) {
        if (!decode_tile_jpeg({bytes.data(), bytes.size()}, tile)) return false;
        if (!order.blue_first) return true;
        for (Color& color : tile.all()) std::swap(color.r, color.b);
        return true;
    }
    if (kind != opaque_tile && kind != translucent_tile) return false;
    const std::size_t size = kind * plane_bytes;
    if (ZSTD_decompressDCtx(zstd_.get(), residues_.data(), size, bytes.data(), bytes.size()) !=
        size) {
        return false;
    }
    if (kind == opaque_tile) {
        sum_residues<3>(residues_.data(), tile, order.blue_first);
        return true;
    }
    sum_residues<4>(residues_.data(), tile, order.blue_first);
    if (order.premultiplied) premultiply(tile.all(), tile.all().data(), false);
    return true;
}

}  // namespace sw
