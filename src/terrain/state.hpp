#pragma once

#include <functional>
#include <vector>

#include "terrain/cover.hpp"
#include "terrain/flow.hpp"
#include "terrain/zones.hpp"

namespace sw {

/// A pixel that a dig throws, in the world.
struct Crumb {
    Vec2 position;
    Vec2 velocity;
    Color color;
};

/// The parts of a terrain.
struct TerrainState {
    /// `origin` is the world position of the source's top left corner.
    TerrainState(Memory& memory, TerrainSource source, Vec2 origin, const TerrainSettings& settings)
        : frame{origin, settings.pixel_size},
          walled(settings.walled && source.size().x > 0),
          materials(settings.materials),
          zones(memory, std::move(source), settings.budget_bytes),
          flow(memory, zones, materials) {}

    /// Of any pixel, inside the ground or not.
    [[nodiscard]] bool solid(Point pixel) const {
        if (!zones.area().contains(pixel)) return walled;
        const RowBits* rows = zones.solid(zones.number(zone_of(pixel)));
        return (rows[within_zone(pixel.y)] >> within_zone(pixel.x) & 1) != 0;
    }
    /// The same for the 64 pixels from `first` to the right.
    [[nodiscard]] RowBits solid_row(Point first) const;
    [[nodiscard]] MaterialId material_at(Point pixel) const;
    /// Out of the ground, around a point that is counted in ground pixels.
    [[nodiscard]] Vec2 normal_near(Vec2 point) const;

    GroundFrame frame;
    bool walled;  ///< Never one with no area, which would be solid everywhere.
    std::vector<Material> materials;
    Zones zones;
    Flow flow;
    std::function<void(const Crumb&)> on_crumb;
};

}  // namespace sw
