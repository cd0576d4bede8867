#include "image/row_band.hpp"

#include <cstdlib>
#include <cstring>
#include <new>

namespace sw {
namespace {

std::uint32_t bits_of(const Color& color) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &color, sizeof bits);
    return bits;
}

void set_bits(Color& color, std::uint32_t bits) {
    std::memcpy(static_cast<void*>(&color), &bits, sizeof bits);
}

Color weighted_mean(const std::array<Color, 4>& colors) {
    std::array<int, 3> sums{};
    int weight = 0;
    for (const Color color : colors) {
        sums[0] += color.r * color.a;
        sums[1] += color.g * color.a;
        sums[2] += color.b * color.a;
        weight += color.a;
    }
    if (weight == 0) return Color::transparent();
    const auto mean = [&](int sum) {
        return static_cast<std::uint8_t>((sum + weight / 2) / weight);
    };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2]),
            static_cast<std::uint8_t>((weight + 2) / 4)};
}

}  // namespace

void halve_rows(const Color* upper, const Color* lower, std::span<Color> half) {
    // Where the alphas agree, a plain mean does, and it is taken of two channels at a time.
    constexpr std::uint32_t every_other = 0x00ff00ff;
    std::uint32_t differing = 0;
    for (std::size_t x = 0; x < half.size(); ++x) {
        const std::uint32_t a = bits_of(upper[2 * x]);
        const std::uint32_t b = bits_of(upper[2 * x + 1]);
        const std::uint32_t c = bits_of(lower[2 * x]);
        const std::uint32_t d = bits_of(lower[2 * x + 1]);
        const auto mean = [&](int shift) {
            const std::uint32_t sum = (a >> shift & every_other) + (b >> shift & every_other) +
                                      (c >> shift & every_other) + (d >> shift & every_other);
            return ((sum + 0x00020002) >> 2 & every_other) << shift;
        };
        set_bits(half[x], mean(0) | mean(8));
        differing |= (a ^ b) | (a ^ c) | (a ^ d);
    }
    if ((differing & bits_of({0, 0, 0, 255})) == 0) return;
    for (std::size_t x = 0; x < half.size(); ++x) {
        half[x] = weighted_mean({upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]});
    }
}

RowBand::RowBand(Point size)
    : size_(size),
      pixels_(
          static_cast<Color*>(std::malloc(sizeof(Color) * size.x * std::min(size.y, most_rows))),
          std::free) {
    if (!pixels_) throw std::bad_alloc();
}

std::span<Color> RowBand::row(int y) {
    const auto width = static_cast<std::size_t>(size_.x);
    return {pixels_.get() + y % most_rows * width, width};
}

bool RowBand::cut(Point at, TilePixels& tile) {
    const Point corner = at * baked_tile_side - Point{1, 1};
    const int left = std::max(corner.x, 0);
    const int right = std::min(corner.x + bordered_tile_side, size_.x);
    const std::uint32_t alpha = bits_of({0, 0, 0, 255});
    std::uint32_t seen = 0;
    for (int y = 0; y < bordered_tile_side; ++y) {
        const Color* from = row(std::clamp(corner.y + y, 0, size_.y - 1)).data() + left;
        Color* const start = tile.row(y);
        Color* const to = start + (left - corner.x);
        for (int x = 0; x < right - left; ++x) {
            const std::uint32_t bits = bits_of(from[x]);
            set_bits(to[x], (bits & alpha) != 0 ? bits : 0);
            seen |= bits;
        }
        *start = *to;
        std::fill(to + (right - left), start + bordered_tile_side, to[right - left - 1]);
    }
    return (seen & alpha) != 0;
}

void RowBand::take_half(Point finer_at, const TilePixels& finer) {
    constexpr int side = baked_tile_side / 2;
    const Rect area =
        intersection({finer_at.x * side, finer_at.y * side, side, side}, {0, 0, size_.x, size_.y});
    for (int y = 0; y < area.height; ++y) {
        halve_rows(finer.row(2 * y + 1) + 1, finer.row(2 * y + 2) + 1,
                   row(area.y + y).subspan(area.x, area.width));
    }
}

}  // namespace sw
