#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "scrollwork/core/handles.hpp"
#include "scrollwork/world/plan.hpp"

namespace sw {

/// Internal: the awake components of one type. Rows stay put until the running system returns.
struct Column {
    std::byte* rows = nullptr;
    std::size_t stride = 0;
    std::uint32_t count = 0;
    const Entity* owners = nullptr;  ///< By row; `Entity{}` where this system has removed one.

    const std::uint32_t* row_of = nullptr;  ///< By entity index; right if `owners` agrees.
    int every = 1;
    const std::int64_t* paces = nullptr;  ///< If `every` > 1, by row: waking tick * 4 + its turn.

    /// The component of a living, awake entity, or null. Entities of one kind tend to have the same
    /// row in each of their pools, so a `hint` from another saves a look-up.
    [[nodiscard]] void* find(Entity entity, std::uint32_t hint) const {
        if (hint < count && owners[hint] == entity) return rows + hint * stride;
        const std::uint32_t row = row_of[entity.index];
        return owners[row] == entity ? rows + row * stride : nullptr;
    }
    /// How many ticks a row has to make up for in this one: 0 if it is not its turn.
    [[nodiscard]] int ticks_due(std::uint32_t row, std::int64_t tick) const {
        if (every == 1) return 1;
        if (tick % every != paces[row] % max_update_interval) return 0;
        const std::int64_t awake_for = tick - paces[row] / max_update_interval;
        return static_cast<int>(std::min<std::int64_t>(every, awake_for));
    }
};

}  // namespace sw
