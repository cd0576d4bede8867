#pragma once

#include <cstdint>
#include <vector>

#include "level/svg/pen.hpp"

namespace sw::svg {

/// Changes closed paths, where need be, so that the even-odd rule fills what the nonzero rule did.
/// Its work is taken from `steps_left`; if that is not enough, it changes nothing and returns
/// false.
bool make_even_odd(std::vector<Path>& rings, std::int64_t& steps_left);

}  // namespace sw::svg
