#include "core/laid_over.hpp"
#include "terrain/covered_zone.hpp"

namespace sw {
namespace {

/// Each set bit also sets the `reach` bits on either side of it.
RowBits smeared(RowBits bits, int reach) {
    for (int done = 0; done < reach;) {
        const int step = std::min(done + 1, reach - done);
        bits |= bits << step | bits >> step;
        done += step;
    }
    return bits;
}

/// The pixels of a zone that are within `width` of one that is covered.
ZoneBits pixels_near(const Cover& cover, const CoveredZone& zone, int width) {
    // The zone and half a zone on either side of it, in two words a row.
    constexpr int half = zone_side / 2;
    static_assert(Rim::max_width <= half);
    std::array<RowBits, zone_side + 2 * Rim::max_width> left;
    std::array<RowBits, zone_side + 2 * Rim::max_width> right;
    const int rows = zone.end_row - zone.first_row;
    const Point corner = zone.position * zone_side + Point{0, zone.first_row - width};
    cover.rows(corner - Point{half, 0}, std::span(left).first(rows + 2 * width));
    cover.rows(corner + Point{half, 0}, std::span(right).first(rows + 2 * width));

    ZoneBits near{};
    for (int down = -width; down <= width; ++down) {
        const int reach = floor_to_int(std::sqrt(width * width - down * down));
        for (int row = 0; row < rows; ++row) {
            const RowBits a = left[row + width + down];
            const RowBits b = right[row + width + down];
            near[zone.first_row + row] |= smeared(a, reach) >> half | smeared(b, reach) << half |
                                          smeared(a >> half | b << half, reach);
        }
    }
    return near;
}

}  // namespace

void scorch(TerrainState& terrain, const Cover& cover, const Rim& rim, bool spared) {
    if (!(rim.width > 0)) return;
    const int width =
        std::clamp(floor_to_int(rim.width / terrain.frame.pixel_size + 0.5), 1, Rim::max_width);
    Zones& zones = terrain.zones;
    const auto find_unburnt = [&](CoveredZone& zone) {
        if (zones.solid(zone.number) == Zones::all_air.data()) return false;
        const ZoneBits near = pixels_near(cover, zone, width);
        const ZoneView view = zones.view(zone.number);
        RowBits any = 0;
        for (int y = zone.first_row; y < zone.end_row; ++y) {
            RowBits& bits = zone.bits[y];
            bits = near[y] & view.solid[y] & ~(spared ? bits : 0);
            for_each_bit(bits, [&](int x) {
                if ((view.materials[y * zone_side + x] & scorched_flag) != 0) bits ^= column_bit(x);
            });
            any |= bits;
        }
        return any != 0;
    };
    if (!secure_room(zones, cover, width, true, find_unburnt)) return;

    for_each_covered_zone(zones, cover, width, [&](CoveredZone& zone) {
        if (!find_unburnt(zone)) return;
        const OpenZone opened = zones.open(zone.number);
        ZoneMarks marks;
        for (int y = zone.first_row; y < zone.end_row; ++y) {
            if (zone.bits[y] == 0) continue;
            zones.touch_row(opened, y);
            marks.note(y, zone.bits[y]);
            for_each_bit(zone.bits[y], [&](int x) {
                Color& color = opened.colors[y * zone_side + x];
                const Color burnt = laid_over(rim.color, {color.r, color.g, color.b, 255});
                color = {burnt.r, burnt.g, burnt.b, color.a};
                opened.materials[y * zone_side + x] |= scorched_flag;
            });
        }
        zones.changed(zone.number, marks.area(zone.position));
    });
}

}  // namespace sw
