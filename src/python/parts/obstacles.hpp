// The kinds of ground, which share their queries.
#pragma once

#include "scrollwork/collision/line_index.hpp"
#include "scrollwork/stage/ground.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "python/parts/parts.hpp"

SW_PYTHON_CLASS(sw::Ground, "Ground");
SW_PYTHON_CLASS(sw::LineIndex, "LineIndex");
SW_PYTHON_CLASS(sw::Terrain, "Terrain");

namespace sw::python {

using AnyGround = Typed<"Obstacles">;

/// Run no Python code while using it.
[[nodiscard]] const Obstacles& obstacles_in(const AnyGround& ground);

}  // namespace sw::python
