#pragma once

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// Throws, naming the object, if a mission as it was drawn could not be played to its end.
void check_mission(const sw::Stage& stage);

}  // namespace frontier
