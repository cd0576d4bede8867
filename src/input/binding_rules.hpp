#pragma once

#include "scrollwork/input/bindings.hpp"

namespace sw {

/// Throws if the player or the action is out of range.
void check_bindable(int player_index, Action action);

/// Whether two bindings read the very same thing, whatever their dead zones.
[[nodiscard]] bool same_source(const Binding& a, const Binding& b);

}  // namespace sw
