#pragma once

#include "core/chunk_window.hpp"
#include "terrain/state.hpp"

namespace sw {

/// The part of one zone that an edit works on.
struct CoveredZone {
    Point position;
    int number = 0;
    int first_row = 0;
    int end_row = 0;
    ZoneBits bits;  ///< Only those rows are set.
};

/// Calls `visit(CoveredZone&)` for each zone that may have pixels within `margin` of a cover. The
/// bits are those of the cover itself.
template <class Visit>
void for_each_covered_zone(const Zones& zones, const Cover& cover, int margin, Visit&& visit) {
    if (cover.area().empty()) return;
    const Rect area = intersection(widened(cover.area(), margin), zones.area());
    for_each_point(zones_under(area), [&](Point position) {
        const Rect part = intersection(area, zone_area(position));
        if (!cover.may_reach(widened(part, margin))) return;
        CoveredZone zone;
        zone.position = position;
        zone.number = zones.number(position);
        zone.first_row = within_zone(part.y);
        zone.end_row = zone.first_row + part.height;
        const std::span rows = std::span(zone.bits).subspan(zone.first_row, part.height);
        cover.rows({position.x * zone_side, part.y}, rows);
        const RowBits inside = ~columns_from(zones.area().width - position.x * zone_side);
        for (RowBits& row : rows) row &= inside;
        visit(zone);
    });
}

/// Whether the pools have room for the zones for which `would_change(CoveredZone&)` holds. If they
/// have not, that is counted.
template <class Test>
[[nodiscard]] bool secure_room(Zones& zones, const Cover& cover, int margin, bool painted,
                               Test&& would_change) {
    const std::int64_t most =
        zones_under(intersection(widened(cover.area(), margin), zones.area())).area();
    if (zones.has({most, painted ? most : 0})) return true;
    ZoneRoom needed;
    for_each_covered_zone(zones, cover, margin, [&](CoveredZone& zone) {
        const ZoneRoom room = zones.room_for(zone.number, painted);
        if (room.masks + room.paints == 0 || !would_change(zone)) return;
        needed = {needed.masks + room.masks, needed.paints + room.paints};
    });
    if (zones.has(needed)) return true;
    zones.refuse(needed);
    return false;
}

/// Burns the solid ground around a cover and, unless it is `spared`, in it.
void scorch(TerrainState& terrain, const Cover& cover, const Rim& rim, bool spared);

}  // namespace sw
