#include "view/terrain_texels.hpp"

#include "core/chunk_window.hpp"
#include "core/vectorised.hpp"
#include "image/premultiply.hpp"

namespace sw {
namespace {

/// Rows are worked on in groups of this many texels, which suits vectors of any width.
constexpr int texel_group = 16;
constexpr auto texel_group_bits = [] {
    std::array<std::uint32_t, texel_group> bits{};
    for (int i = 0; i < texel_group; ++i) bits[i] = 1U << i;
    return bits;
}();

/// Copies what shows of a group, and notes in `partial` the alphas that are not 255.
SW_LOOP inline void copy_group(const Color* __restrict colors, std::uint32_t shown,
                               std::uint32_t turn, std::uint32_t* __restrict words,
                               std::uint32_t* __restrict partial) {
    for (int i = 0; i < texel_group; ++i) {
        std::uint32_t word = 0;
        std::memcpy(&word, colors + i, sizeof word);
        const std::uint32_t kept = (shown & texel_group_bits[i]) != 0 ? ~0U : 0;
        words[i] = with_outer_turned(word, turn) & kept;
        partial[i] |= ~word & kept;
    }
}

SW_LOOP inline void premultiply_row(std::uint32_t* words) {
    for (int x = 0; x < zone_side; ++x) words[x] = premultiplied(words[x]);
}

}  // namespace

bool TerrainTexels::take_zone(const ZoneView& zone, Rect part) {
    const std::uint32_t turn = blue_first ? 16 : 0;
    const RowBits columns = columns_between(part.x, part.right());
    const int left = part.x / texel_group * texel_group;
    std::uint32_t* out = words.data();
    return vectorised([=]() SW_LOOP {
        // The colours are seldom in any cache, and asking for all at once overlaps the waits.
        for (int y = part.y; y < part.bottom(); ++y) {
            if ((zone.shown[y] & columns) == 0) continue;
            for (int x = left; x < part.right(); x += texel_group) {
                __builtin_prefetch(zone.colors + y * zone_side + x);
            }
        }
        alignas(64) std::array<std::uint32_t, texel_group> partial{};
        RowBits any = 0;
        for (int y = part.y; y < part.bottom(); ++y) {
            const RowBits shown = zone.shown[y] & columns;
            any |= shown;
            for (int x = left; x < part.right(); x += texel_group) {
                const auto bits = static_cast<std::uint16_t>(shown >> x);
                const int at = y * zone_side + x;
                // A group that is all air reads one that is in the cache already.
                copy_group(zone.colors + (bits != 0 ? at : 0), bits, turn, out + at,
                           partial.data());
            }
        }
        std::uint32_t all_partial = 0;
        for (const std::uint32_t word : partial) all_partial |= word >> 24;
        for (int y = part.y; all_partial != 0 && y < part.bottom(); ++y) {
            premultiply_row(out + y * zone_side);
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
