#pragma once

#include <string>

#include "scrollwork/level/level.hpp"

namespace sw {

/// Where two levels first differ, such as `layers[1].objects[0].rotation`; empty if they do not.
/// What saving and loading may change is passed over: line numbers, warnings, extras, the spelling
/// of links and numbers, the order of properties, and which values are inherited.
[[nodiscard]] std::string first_difference(const Level& a, const Level& b);

}  // namespace sw
