#include "terrain/falling.hpp"

#include <utility>

#include "scrollwork/core/random.hpp"

namespace sw {
namespace {

/// Has those pixels of a row, which have air under them, fall as far as their speeds allow.
void drop_row(FlowField& field, FlowZone& zone, int y, RowBits bits) {
    while (bits != 0) {
        const int material = field.material_at(zone, std::countr_zero(bits), y);
        RowBits falling = bits & field.made_of(zone, y, material);
        bits &= ~falling;
        const int speed = field.material(material).speed;
        FlowSpot here = field.spot(zone, 0, y + 1);
        for (int distance = 1; distance < speed && falling != 0; ++distance) {
            const FlowSpot next = field.spot(zone, 0, y + distance + 1);
            const RowBits stopped = falling & ~next.zone->air(next.y);
            if (stopped != 0) field.drop(zone, y, stopped, material, here);
            falling &= ~stopped;
            here = next;
        }
        if (falling != 0) field.drop(zone, y, falling, material, here);
    }
}

/// It needs room beside it too, or it would leak through a wall of pixels that meet at corners.
bool slide_to(FlowField& field, FlowZone& zone, int x, int y, int way) {
    const FlowSpot from{&zone, x, y};
    const auto gives_way = [&](FlowSpot spot) { return from.solid() ? !spot.solid() : spot.air(); };
    if (!gives_way(field.spot(zone, x + way, y))) return false;
    const FlowSpot to = field.spot(zone, x + way, y + 1);
    if (!gives_way(to)) return false;
    field.move(from, to);
    return true;
}

/// The columns that have a neighbour among `open`, or that must ask the next zone.
RowBits beside(RowBits open) {
    return open << 1 | open >> 1 | column_bit(0) | column_bit(zone_side - 1);
}

}  // namespace

void fall_in(FlowField& field, FlowZone& zone, std::uint64_t toss) {
    RowBits slid = field.zone(zone.position + Point{0, 1}).slid_from_top;
    for (int y = zone_side - 1; y >= 0; --y) {
        const RowBits undermined = std::exchange(slid, 0);
        const auto waiting = [&] { return zone.loose[y] & ~zone.busy[y]; };
        if (waiting() == 0) continue;
        const FlowSpot under = field.spot(zone, 0, y + 1);
        FlowZone& lower = *under.zone;
        const RowBits leftwards = mix_bits(toss + y);
        const auto slide = [&](RowBits bits) {
            const RowBits grains = zone.solid[y] & beside(~zone.solid[y] & ~lower.solid[under.y]);
            const RowBits drops = ~zone.solid[y] & beside(zone.air(y) & lower.air(under.y));
            for_each_bit(bits & (grains | drops), [&](int x) {
                const int way = (leftwards >> x & 1) != 0 ? -1 : 1;
                if (slide_to(field, zone, x, y, way) || slide_to(field, zone, x, y, -way)) {
                    slid |= column_bit(x);
                }
            });
        };

        // A steep face comes away as a whole. If it sank instead, only its foot would ever leave.
        slide(waiting() & undermined);
        drop_row(field, zone, y, waiting() & lower.air(under.y));
        for_each_bit(waiting() & zone.solid[y] & lower.liquid(under.y), [&](int x) {
            field.move({&zone, x, y}, {&lower, x, under.y});
        });
        // One that lies on something that has just moved waits for it, so streams stay together.
        slide(waiting() & ~lower.air(under.y) & ~lower.busy[under.y]);
    }
    zone.slid_from_top = slid;
}

Reacted react_in(FlowField& field, FlowZone& zone, int id) {
    Reacted reacted;
    const Material& material = field.material(id);
    const auto met = [&](int x, int y) {
        const FlowSpot spot = field.spot(zone, x, y);
        return field.made_of(*spot.zone, spot.y, static_cast<int>(material.meets));
    };
    for (int y = 0; y < zone_side; ++y) {
        const RowBits own = field.made_of(zone, y, id) & zone.loose[y];
        if (own == 0) continue;
        const RowBits row = met(0, y);
        const RowBits touched = met(0, y - 1) | met(0, y + 1) | row << 1 | row >> 1 |
                                met(-1, y) >> (zone_side - 1) |
                                met(zone_side, y) << (zone_side - 1);
        for_each_bit(own & touched, [&](int x) {
            if (!field.transform({&zone, x, y}, material.becomes)) return;
            reacted = {zone.position * zone_side + Point{x, y}, id, reacted.count + 1};
        });
    }
    return reacted;
}

}  // namespace sw
