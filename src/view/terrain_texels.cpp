#include "view/terrain_texels.hpp"

#include "scrollwork/core/chunk_window.hpp"

#include "core/vectorised.hpp"

namespace sw {
namespace {

/// Rows are worked on in groups of this many texels, which suits vectors of any width.
constexpr int texel_group = 16;
constexpr auto texel_group_bits = [] {
    std::array<std::uint32_t, texel_group> bits{};
    for (int i = 0; i < texel_group; ++i) bits[i] = 1U << i;
    return bits;
}();

/// Both of the bytes in 0x00ff00ff times `alpha` / 255, rounded.
SW_LOOP inline std::uint32_t scaled_pair(std::uint32_t pair, std::uint32_t alpha) {
    const std::uint32_t product = pair * alpha + 0x00800080;
    return (product + (product >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff;
}

SW_LOOP inline void convert_group(const Color* __restrict colors, std::uint32_t shown,
                                  std::uint32_t turn, std::uint32_t* __restrict words) {
    for (int i = 0; i < texel_group; ++i) {
        std::uint32_t word = 0;
        std::memcpy(&word, colors + i, sizeof word);
        const std::uint32_t alpha = (shown & texel_group_bits[i]) != 0 ? word >> 24 : 0;
        const std::uint32_t outer = scaled_pair(word & 0x00ff00ff, alpha);
        const std::uint32_t green = scaled_pair(word >> 8 & 0xff, alpha);
        words[i] = alpha << 24 | green << 8 | outer << turn | outer >> turn;
    }
}

}  // namespace

bool TerrainTexels::take_zone(const ZoneView& zone, Rect part) {
    const int first = part.x / texel_group * texel_group;
    const std::uint32_t turn = blue_first ? 16 : 0;
    return vectorised([&]() SW_LOOP {
        RowBits any = 0;
        for (int y = part.y; y < part.bottom(); ++y) {
            const RowBits shown = zone.shown[y];
            any |= shown;
            for (int x = first; x < part.right(); x += texel_group) {
                const int at = y * zone_side + x;
                convert_group(zone.colors + at, static_cast<std::uint32_t>(shown >> x), turn,
                              &words[at]);
            }
        }
        return any != 0;
    });
}

bool TerrainTexels::take_samples(const Zones& zones, Point square, int step) {
    ZoneBits shown{};
    std::array<Color, zone_pixels> colors;
    const Point corner = square * (zone_side * step);
    const int per_zone = std::max(zone_side / step, 1);
    for_each_point({0, 0, zone_side / per_zone, zone_side / per_zone}, [&](Point block) {
        const Point zone = zone_of(corner + block * (per_zone * step));
        if (!zones.grid().contains(zone)) return;
        const ZoneView view = zones.view(zones.number(zone));
        for_each_point({0, 0, per_zone, per_zone}, [&](Point at) {
            const Point to = block * per_zone + at;
            shown[to.y] |= (view.shown[at.y * step] >> (at.x * step) & 1) << to.x;
            colors[to.y * zone_side + to.x] = view.colors[(at.y * zone_side + at.x) * step];
        });
    });
    return take_zone({.shown = shown.data(), .colors = colors.data()}, zone_area({}));
}

}  // namespace sw
