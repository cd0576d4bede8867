#pragma once

#include <vector>

#include "scrollwork/input/action_names.hpp"
#include "scrollwork/input/bindings.hpp"

#include "app/setting.hpp"

namespace sw {

/// Lays `[bindings]`, and `[bindings.2]` and so on in it, over `bindings`. An action whose line is
/// wrong keeps its controls, and adds to `problems`.
void read_binding_tables(const Setting& table, const ActionNames& actions, Bindings& bindings,
                         std::vector<Problem>& problems);

}  // namespace sw
