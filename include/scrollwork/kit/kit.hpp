// Ready-made behaviour. Each part can also be added by itself.
#pragma once

#include "scrollwork/kit/collectibles.hpp"
#include "scrollwork/kit/crowd_walker.hpp"
#include "scrollwork/kit/moving_platform.hpp"
#include "scrollwork/kit/path_follower.hpp"
#include "scrollwork/kit/patroller.hpp"
#include "scrollwork/kit/platformer.hpp"
#include "scrollwork/kit/player.hpp"
#include "scrollwork/kit/pointer_trail.hpp"
#include "scrollwork/kit/skinned.hpp"
#include "scrollwork/kit/top_down.hpp"
#include "scrollwork/kit/touch.hpp"
#include "scrollwork/kit/trigger.hpp"

namespace sw {

/// Adds the prefabs `player`, `patroller`, `crowd_walker`, `moving_platform`, `trigger` and
/// `collectible`, and their systems.
void add_kit(Rules& rules);

}  // namespace sw
