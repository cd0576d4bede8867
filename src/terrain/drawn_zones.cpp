#include "terrain/drawn_zones.hpp"

namespace sw {

DrawnZones::DrawnZones(TerrainSource source)
    : source_(std::move(source)),
      places_(static_cast<std::size_t>(source_.zone_counts().x) * source_.zone_counts().y) {
    // Enough for a screenful.
    const std::size_t kept = std::min<std::size_t>(places_.size(), 384);
    composed_.reserve(kept);
    owners_.assign(kept, -1);
    last_uses_.resize(kept);
}

ZoneView DrawnZones::view(int zone) {
    if (const ZoneView* ready = source_.ready_made(zone)) return *ready;
    std::uint16_t& place = places_[zone];
    if (owners_[place] != zone) {
        const auto oldest = std::min_element(last_uses_.begin(), last_uses_.end());
        place = static_cast<std::uint16_t>(oldest - last_uses_.begin());
        if (place == composed_.size()) composed_.emplace_back();
        owners_[place] = zone;
        source_.compose(zone, composed_[place]);
    }
    last_uses_[place] = ++uses_;
    return composed_[place].view();
}

}  // namespace sw
