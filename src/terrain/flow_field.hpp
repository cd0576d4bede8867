// The zones that loose matter moves in during one tick. Their masks are copied here on first use,
// with the ground's edges as walls, and written back at the end.
#pragma once

#include <vector>

#include "terrain/zones.hpp"

namespace sw {

struct FlowZone {
    ZoneBits solid;
    ZoneBits shown;
    ZoneBits loose;
    ZoneBits busy;    ///< What has moved in this tick.
    ZoneBits pooled;  ///< What has been found to be part of a pool.
    Point position;
    int number = -1;  ///< Negative for the wall that stands in for what is out of reach.
    MaterialSet kinds = 0;
    OpenZone opened;
    bool refused = false;
    ZoneMarks marks;
    RowBits slid_from_top = 0;  ///< The pixels of row 0 that have slid away.

    [[nodiscard]] RowBits air(int y) const { return ~(solid[y] | loose[y]); }
    [[nodiscard]] RowBits liquid(int y) const { return loose[y] & ~solid[y]; }
    [[nodiscard]] RowBits falling(int y) const { return liquid(y) & busy[y]; }
    [[nodiscard]] RowBits unpooled(int y) const { return liquid(y) & ~busy[y] & ~pooled[y]; }
};

/// One pixel of a `FlowZone`.
struct FlowSpot {
    FlowZone* zone = nullptr;
    int x = 0;
    int y = 0;

    [[nodiscard]] bool in(RowBits row) const { return (row >> x & 1) != 0; }
    [[nodiscard]] bool air() const { return in(zone->air(y)); }
    [[nodiscard]] bool solid() const { return in(zone->solid[y]); }
};

class FlowField {
public:
    /// Any more zones are out of reach until the next tick.
    static constexpr int most_zones = 16384;

    FlowField(Zones& zones, std::span<const Material> materials);

    [[nodiscard]] const Material& material(int id) const { return materials_[id]; }
    [[nodiscard]] FlowZone& zone(Point position) {
        if (!zones_.grid().contains(position)) return wall_;
        const std::uint16_t place = places_[zones_.number(position)];
        return place != 0 ? held_[place - 1] : take_in(position);
    }
    /// The pixel at `x`, `y` from a zone's corner, which may be in another zone.
    [[nodiscard]] FlowSpot spot(FlowZone& from, int x, int y) {
        const Point step = zone_of({x, y});
        return {step == Point{} ? &from : &zone(from.position + step), within_zone(x),
                within_zone(y)};
    }
    /// Of a loose pixel.
    [[nodiscard]] int material_at(const FlowZone& zone, int x, int y) const;
    /// The pixels of a row that are matter of that material.
    [[nodiscard]] RowBits made_of(const FlowZone& zone, int y, int material) const;

    // Each of these changes nothing, and sets `hindered`, if the budget has no room for it.

    /// Moves pixels of one material straight down into air.
    void drop(FlowZone& from, int y, RowBits bits, int material, FlowSpot to);
    /// Moves a pixel into air, or has it change places with a liquid.
    void move(FlowSpot from, FlowSpot to);
    bool transform(FlowSpot spot, MaterialId into);

    /// Writes back, and calls `changed(Rect)` for the pixels that have changed in each zone.
    template <class Changed>
    void finish(Changed&& changed) {
        for (const FlowZone& zone : held_) write_back(zone);
        for (const FlowZone& zone : held_) {
            if (zone.marks.rows != 0) changed(zone.marks.area(zone.position));
        }
        held_.clear();
    }

    /// Something could not be done, so the zone that is being worked on must stay awake.
    bool hindered = false;

private:
    FlowZone& take_in(Point position);
    bool open(FlowZone& zone);
    void note(FlowZone& zone, int y, RowBits bits) {
        if ((zone.marks.rows >> y & 1) == 0) zones_.touch_row(zone.opened, y);
        zone.marks.note(y, bits);
    }
    void put(FlowZone& zone, int y, RowBits bits, int material);
    [[nodiscard]] const MaterialByte* material_row(const FlowZone& zone, int y) const;
    void write_back(const FlowZone& zone);

    Zones& zones_;
    std::span<const Material> materials_;
    MaterialSet loose_;
    std::vector<FlowZone> held_;
    std::size_t most_held_;
    std::vector<std::uint16_t> places_;  // By zone: in `held_`, counted from 1.
    FlowZone wall_{Zones::all_solid, Zones::all_air, Zones::all_air,
                   Zones::all_air,   Zones::all_air, {-8, -8}};
};

}  // namespace sw
