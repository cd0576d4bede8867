#pragma once

#include "scrollwork/nav/mesh.hpp"
#include "scrollwork/stage/ground.hpp"

namespace sw {

/// A level's walkable tiles and shapes as drawn, less its solid ones, with the radius and the weld
/// of its properties `nav_radius` and `nav_weld`. It is empty if nothing is walkable.
[[nodiscard]] NavPlan level_plan(const Level& level, const GroundSettings& settings = {});

/// The mesh of that plan, or of the same for agents of another radius. Errors name the level.
[[nodiscard]] NavMesh level_mesh(const Level& level, std::optional<double> radius = {},
                                 const GroundSettings& settings = {});

}  // namespace sw
