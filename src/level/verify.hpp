#pragma once

#include "scrollwork/level/level.hpp"

#include "level/findings.hpp"

namespace sw {

/// Finds the tiles, images, tilesets and templates that a level lacks. Each is an error if
/// something visible needs it, and otherwise a warning.
void verify(const Level& level, Findings& findings);

}  // namespace sw
