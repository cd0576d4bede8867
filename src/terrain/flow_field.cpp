#include "terrain/flow_field.hpp"

#include <utility>

namespace sw {
namespace {

void clear_pixels(FlowZone& zone, int y, RowBits bits) {
    zone.solid[y] &= ~bits;
    zone.shown[y] &= ~bits;
    zone.loose[y] &= ~bits;
}

/// The columns of a zone's row that lie beyond the ground's edges.
RowBits beyond_edges(Point zone, int y, Rect area) {
    return columns_from(zone.y * zone_side + y < area.height ? area.width - zone.x * zone_side : 0);
}

}  // namespace

FlowField::FlowField(Zones& zones, std::span<const Material> materials)
    : zones_(zones),
      materials_(materials),
      loose_(materials_where(materials, [](auto& it) { return it.form != MaterialForm::fixed; })),
      most_held_(std::min(zones.count(), most_zones)),
      places_(zones.count()) {
    held_.reserve(most_held_);
}

FlowZone& FlowField::take_in(Point position) {
    if (held_.size() == most_held_) {
        hindered = true;
        return wall_;
    }
    FlowZone& zone = held_.emplace_back();
    zone.position = position;
    zone.number = zones_.number(position);
    places_[zone.number] = static_cast<std::uint16_t>(held_.size());
    const ZoneView view = zones_.view(zone.number);
    zone.kinds = view.kinds;
    for (int y = 0; y < zone_side; ++y) {
        zone.solid[y] = view.solid[y] | beyond_edges(position, y, zones_.area());
        zone.shown[y] = view.shown[y];
        zone.loose[y] = view.loose[y] & view.shown[y];
    }
    return zone;
}

void FlowField::write_back(const FlowZone& zone) {
    places_[zone.number] = 0;
    if (zone.opened.masks == nullptr) return;
    for_each_bit(zone.marks.rows, [&](int y) {
        zone.opened.masks->solid[y] = zone.solid[y] & zone.shown[y];
        zone.opened.masks->shown[y] = zone.shown[y];
        zone.opened.loose[y] = zone.loose[y];
    });
    *zone.opened.kinds = zone.kinds;
    zones_.changed(zone.number, zone.marks.rows != 0 ? zone.marks.area(zone.position) : Rect{});
}

bool FlowField::open(FlowZone& zone) {
    if (zone.opened.masks != nullptr) return true;
    const ZoneRoom room = zones_.room_for(zone.number, true);
    if (zones_.has(room)) {
        zone.opened = zones_.open(zone.number);
        return true;
    }
    if (!std::exchange(zone.refused, true)) zones_.refuse(room);
    hindered = true;
    return false;
}

const MaterialByte* FlowField::material_row(const FlowZone& zone, int y) const {
    const bool is_open = zone.opened.masks != nullptr;
    return (is_open ? zone.opened.materials : zones_.view(zone.number).materials) + y * zone_side;
}

int FlowField::material_at(const FlowZone& zone, int x, int y) const {
    const MaterialSet kinds = zone.kinds & loose_;
    if (std::has_single_bit(kinds)) return std::countr_zero(kinds);
    return material_of(material_row(zone, y)[x]);
}

RowBits FlowField::made_of(const FlowZone& zone, int y, int material) const {
    const MaterialSet wanted = MaterialSet{1} << material;
    if ((zone.kinds & wanted) == 0) return 0;
    if ((zone.kinds & loose_) == wanted) return zone.loose[y];
    return columns_made_of(material_row(zone, y), material) & ~zone.air(y) & zone.shown[y];
}

void FlowField::put(FlowZone& zone, int y, RowBits bits, int material) {
    const MaterialForm form = materials_[material].form;
    clear_pixels(zone, y, bits);
    zone.solid[y] |= form != MaterialForm::liquid ? bits : 0;
    zone.loose[y] |= form != MaterialForm::fixed ? bits : 0;
    zone.shown[y] |= bits;
    zone.kinds |= MaterialSet{1} << material;
    note(zone, y, bits);
}

void FlowField::drop(FlowZone& from, int y, RowBits bits, int material, FlowSpot to) {
    if (!open(*to.zone) || !open(from)) return;
    clear_pixels(from, y, bits);
    note(from, y, bits);
    put(*to.zone, to.y, bits, material);
    to.zone->busy[to.y] |= bits;
    const Color* colors = from.opened.colors + y * zone_side;
    const MaterialByte* bytes = from.opened.materials + y * zone_side;
    Color* colors_below = to.zone->opened.colors + to.y * zone_side;
    MaterialByte* bytes_below = to.zone->opened.materials + to.y * zone_side;
    for_each_bit(bits, [&](int x) {
        colors_below[x] = colors[x];
        bytes_below[x] = bytes[x];
    });
}

void FlowField::move(FlowSpot from, FlowSpot to) {
    if (!open(*to.zone) || !open(*from.zone)) return;
    MaterialByte& left = from.zone->opened.materials[from.y * zone_side + from.x];
    MaterialByte& entered = to.zone->opened.materials[to.y * zone_side + to.x];
    if (to.air()) {
        clear_pixels(*from.zone, from.y, column_bit(from.x));
        note(*from.zone, from.y, column_bit(from.x));
    } else {
        put(*from.zone, from.y, column_bit(from.x), material_of(entered));
    }
    put(*to.zone, to.y, column_bit(to.x), material_of(left));
    to.zone->busy[to.y] |= column_bit(to.x);
    std::swap(left, entered);
    std::swap(from.zone->opened.colors[from.y * zone_side + from.x],
              to.zone->opened.colors[to.y * zone_side + to.x]);
}

bool FlowField::transform(FlowSpot spot, MaterialId into) {
    if (!open(*spot.zone)) return false;
    const auto id = static_cast<MaterialByte>(into);
    put(*spot.zone, spot.y, column_bit(spot.x), id);
    spot.zone->opened.materials[spot.y * zone_side + spot.x] = id;
    spot.zone->opened.colors[spot.y * zone_side + spot.x] = materials_[id].color;
    return true;
}

}  // namespace sw
