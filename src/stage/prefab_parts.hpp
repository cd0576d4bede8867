#pragma once

#include <cstring>

#include "scrollwork/stage/rules.hpp"

namespace sw {

/// Calls `visit(const T&)` with what each prefab that has the component `id` starts with.
template <class T, class Visit>
void each_prefab_part(const Rules& rules, ComponentId id, Visit&& visit) {
    for (const Prefab& prefab : rules.prefabs()) {
        for (const Prefab::Part& part : prefab.parts) {
            if (part.id != id) continue;
            T value;
            std::memcpy(&value, part.value.data(), sizeof value);
            visit(value);
        }
    }
}

}  // namespace sw
