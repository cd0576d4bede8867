#pragma once

#include <array>
#include <cstdint>

#include "terrain/zones.hpp"

namespace sw {

/// A square of the terrain's picture, as large as a zone, in the form that the GPU takes.
struct TerrainTexels {
    /// Makes at least `part` of a zone, and says whether any of that shows.
    bool take_zone(const ZoneView& zone, Rect part);
    /// The same for a square that has every `step`th pixel of the ground.
    bool take_samples(const Zones& zones, Point square, int step);

    bool blue_first = false;
    alignas(64) std::array<std::uint32_t, zone_pixels> words{};  ///< Premultiplied.
};

}  // namespace sw
