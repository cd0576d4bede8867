#pragma once

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Throws, naming `place`, unless an image of this size may be held in memory.
void check_image_size(Point size, const Place& place);
/// The same for an image that is to be baked.
void check_baked_size(Point size, const Place& place);

}  // namespace sw
