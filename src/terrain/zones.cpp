#include "terrain/zones.hpp"

namespace sw {
namespace {

constexpr std::size_t paint_bytes = sizeof(ZoneBits) + zone_pixels * (1 + sizeof(Color));
constexpr std::size_t most_composed_masks = 1 << 15;
constexpr std::size_t most_logged = 1 << 14;

/// A quarter of the budget is for masks, unless every zone can have them for less.
ZoneRoom divide_budget(std::size_t bytes, Point counts) {
    const std::size_t zones = static_cast<std::size_t>(counts.x) * counts.y;
    const std::size_t masks = std::min(zones, bytes / 4 / sizeof(ZoneMasks));
    const std::size_t paints = std::min(masks, (bytes - masks * sizeof(ZoneMasks)) / paint_bytes);
    return {static_cast<std::int64_t>(masks), static_cast<std::int64_t>(paints)};
}

/// One of the two shared masks if the rows are like it, or else the rows.
const RowBits* shared_if_uniform(const RowBits* rows) {
    if (rows[0] != 0 && rows[0] != whole_row) return rows;
    if (!std::equal(rows + 1, rows + zone_side, rows)) return rows;
    return rows[0] == 0 ? Zones::all_air.data() : Zones::all_solid.data();
}

}  // namespace

constexpr ZoneBits Zones::all_air{};
constexpr ZoneBits Zones::all_solid = [] {
    ZoneBits rows{};
    for (RowBits& row : rows) row = whole_row;
    return rows;
}();

Zones::Zones(Memory& memory, TerrainSource source, std::size_t budget_bytes)
    : Zones(memory, divide_budget(budget_bytes, source.zone_counts()), std::move(source)) {}

Zones::Zones(Memory& memory, ZoneRoom room, TerrainSource&& source)
    : size_(source.size()),
      counts_(source.zone_counts()),
      drawn_(std::move(source)),
      tally_(memory),
      shares_(memory, count()),
      tenants_(memory, room.masks),
      masks_(memory, room.masks),
      spare_paints_(memory, room.paints),
      loose_(memory, room.paints),
      materials_(memory, room.paints * zone_pixels),
      colors_(memory, room.paints * zone_pixels),
      solid_(count()),
      composed_owners_(std::min<std::size_t>(count(), most_composed_masks)),
      log_(count() > 0 ? most_logged : 0) {
    composed_.reserve(composed_owners_.size());
    known_.reserve(room.masks);
    stale_.reserve(room.masks);
}

const RowBits* Zones::find_solid(int zone) const {
    if (const std::uint32_t place = shares_[zone].masks; place != 0) {
        return solid_[zone] = shared_if_uniform(masks_[place - 1].solid.data());
    }
    if (const ZoneView* ready = drawn_.source().ready_made(zone)) {
        return solid_[zone] = shared_if_uniform(ready->solid);
    }
    ZoneBits rows;
    drawn_.source().compose_solid(zone, rows);
    if (const RowBits* shared = shared_if_uniform(rows.data()); shared != rows.data()) {
        return solid_[zone] = shared == all_air.data() ? all_air.data() : all_solid.data();
    }
    const std::size_t place = composed_count_++ % composed_owners_.size();
    if (place == composed_.size()) {
        composed_.emplace_back();
    } else {
        solid_[composed_owners_[place]] = nullptr;
    }
    composed_owners_[place] = zone;
    composed_[place] = rows;
    return solid_[zone] = composed_[place].data();
}

ZoneView Zones::view(int zone) const {
    const Share& share = shares_[zone];
    ZoneView view;
    if (share.paint != 0) {
        const std::size_t first = std::size_t{share.paint - 1} * zone_pixels;
        view = {.loose = loose_[share.paint - 1].data(),
                .materials = &materials_[first],
                .colors = &colors_[first],
                .kinds = share.kinds};
    } else {
        view = drawn_.view(zone);
    }
    if (share.masks != 0) {
        view.solid = masks_[share.masks - 1].solid.data();
        view.shown = masks_[share.masks - 1].shown.data();
    }
    return view;
}

bool Zones::has(ZoneRoom room) const {
    return tally_->masks + room.masks <= std::ssize(masks_) &&
           tally_->paints - tally_->spare_paints + room.paints <= std::ssize(loose_);
}

void Zones::refuse(ZoneRoom room) {
    ++(has({.masks = room.masks}) ? refused_.paints : refused_.masks);
}

ZoneMasks& Zones::open_masks(int zone) {
    if (shares_[zone].masks == 0) {
        const ZoneView drawn = drawn_.view(zone);
        shares_.edit(zone).masks = ++tally_.edit().masks;
        ZoneMasks& masks = masks_.edit(tally_->masks - 1);
        std::copy_n(drawn.solid, zone_side, masks.solid.begin());
        std::copy_n(drawn.shown, zone_side, masks.shown.begin());
    }
    const std::size_t place = shares_[zone].masks - 1;
    tenants_.edit(place) = {++stamps_, zone};
    notice(place);
    solid_[zone] = nullptr;
    return masks_.edit(place);
}

OpenZone Zones::open(int zone) {
    ZoneMasks& masks = open_masks(zone);
    Share& share = shares_.edit(zone);
    const bool is_new = share.paint == 0;
    if (is_new) {
        Tally& tally = tally_.edit();
        share.paint = tally.spare_paints > 0 ? spare_paints_[--tally.spare_paints] : ++tally.paints;
    }
    const std::size_t first = std::size_t{share.paint - 1} * zone_pixels;
    const OpenZone opened{&masks,
                          loose_.edit(share.paint - 1).data(),
                          materials_.touched() + first,
                          colors_.touched() + first,
                          &share.kinds,
                          first};
    if (!is_new) return opened;

    const ZoneView drawn = drawn_.view(zone);
    share.kinds = drawn.kinds;
    for (int y = 0; y < zone_side; ++y) {
        opened.loose[y] = drawn.loose[y] & masks.shown[y];
        if (masks.shown[y] == 0) continue;
        touch_row(opened, y);
        std::copy_n(drawn.materials + y * zone_side, zone_side, opened.materials + y * zone_side);
        std::copy_n(drawn.colors + y * zone_side, zone_side, opened.colors + y * zone_side);
    }
    return opened;
}

void Zones::drop_paint(int zone) {
    spare_paints_.edit(tally_.edit().spare_paints++) = shares_[zone].paint;
    shares_.edit(zone).paint = 0;
}

void Zones::changed(int zone, Rect pixels) {
    const Share& share = shares_[zone];
    if (share.paint != 0 && masks_[share.masks - 1].shown == all_air) drop_paint(zone);
    solid_[zone] = nullptr;
    if (!pixels.empty()) log(pixels);
}

void Zones::log(Rect pixels) {
    log_[logged_++ % most_logged] = pixels;
}

std::optional<Rect> Zones::next_change(std::uint64_t& seen) const {
    if (seen == logged_ || count() == 0) return {};
    if (seen != 0 && seen < logged_ && logged_ - seen <= most_logged) {
        return log_[seen++ % most_logged];
    }
    seen = logged_;
    return area();
}

void Zones::notice(std::size_t place) {
    if (place == known_.size()) known_.emplace_back();
    Known& known = known_[place];
    known.tenant = tenants_[place];
    if (!known.stale) stale_.push_back(static_cast<std::uint32_t>(place));
    known.stale = true;
}

void Zones::after_restore() {
    for (std::size_t place = 0; place < known_.size(); ++place) {
        const Tenant before = known_[place].tenant;
        const Tenant now = tenants_[place];
        if (before.stamp == now.stamp) continue;
        const auto forget = [&](Tenant tenant) {
            const auto zone = static_cast<int>(tenant.zone);
            solid_[zone] = nullptr;
            log(intersection(zone_area(position(zone)), area()));
        };
        if (before.stamp != 0) forget(before);
        if (now.stamp != 0 && (before.stamp == 0 || now.zone != before.zone)) forget(now);
        notice(place);
    }
}

std::array<PoolUse, 2> Zones::pools() const {
    constexpr std::string_view setting = "the terrain's budget_mb";
    return {{{"dug zones", static_cast<int>(tally_->masks), static_cast<int>(masks_.size()),
              refused_.masks, setting},
             {"painted zones", static_cast<int>(tally_->paints - tally_->spare_paints),
              static_cast<int>(loose_.size()), refused_.paints, setting}}};
}

}  // namespace sw
