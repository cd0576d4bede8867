#pragma once

#include <cstring>
#include <optional>

#include "scrollwork/stage/rules.hpp"

namespace sw {

/// What a prefab's component `id`, which is a `T`, starts with. Empty if it has none.
template <class T>
[[nodiscard]] std::optional<T> prefab_part(const Prefab& prefab, ComponentId id) {
    for (const Prefab::Part& part : prefab.parts) {
        if (part.id != id) continue;
        T value;
        std::memcpy(&value, part.value.data(), sizeof value);
        return value;
    }
    return {};
}

/// Calls `visit(const T&)` with that of each prefab that has it.
template <class T, class Visit>
void each_prefab_part(const Rules& rules, ComponentId id, Visit&& visit) {
    for (const Prefab& prefab : rules.prefabs()) {
        if (const std::optional<T> part = prefab_part<T>(prefab, id)) visit(*part);
    }
}

}  // namespace sw
