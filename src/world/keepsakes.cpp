#include <algorithm>
#include <cstring>

#include "world/run.hpp"

namespace sw {

// The bytes are the blackboard's fields, and then for each type its owners, each followed by the
// whole of its component, and `Entity{}` to end the type.

Keepsakes::Keepsakes(const World& world) {
    const WorldState& state = world.state();
    std::size_t most = 0;
    state.mirrors.each_field(not_rewound, [&](std::byte*, std::size_t size) { most += size; });
    for (std::size_t type = 0; type < state.pools.size(); ++type) {
        const Layout& layout = state.pools[type].layout();
        const auto kept = [](const Field& field) { return field.flags.has(not_rewound); };
        if (std::none_of(layout.fields.begin(), layout.fields.end(), kept)) continue;
        types_.push_back(type);
        most += (state.pools[type].capacity() + 1) * (sizeof(Entity) + layout.size);
    }
    bytes_.reserve(most);
}

void Keepsakes::gather(const World& world) {
    const auto append = [&](const void* from, std::size_t size) {
        const auto* first = static_cast<const std::byte*>(from);
        bytes_.insert(bytes_.end(), first, first + size);
    };
    bytes_.clear();
    world.state().mirrors.each_field(not_rewound, append);
    for (const std::size_t type : types_) {
        const Pool& pool = world.state().pools[type];
        for (std::uint32_t nth = 0; nth < pool.size(); ++nth) {
            const Entity owner = pool.owner(pool.nth_row(nth));
            append(&owner, sizeof owner);
            append(pool.read(pool.nth_row(nth)), pool.layout().size);
        }
        const Entity end;
        append(&end, sizeof end);
    }
}

void Keepsakes::hand_back(World& world) const {
    const std::byte* next = bytes_.data();
    const auto take = [&](void* to, std::size_t size) {
        std::memcpy(to, next, size);
        next += size;
    };
    world.state().mirrors.each_field(not_rewound, take);
    for (const std::size_t type : types_) {
        const auto id = static_cast<ComponentId>(type);
        const Layout& layout = world.state().pools[type].layout();
        Entity owner;
        for (take(&owner, sizeof owner); owner; take(&owner, sizeof owner)) {
            const auto* past = static_cast<const std::byte*>(std::as_const(world).find(owner, id));
            for (const Field& field : layout.fields) {
                if (past == nullptr || !field.flags.has(not_rewound)) continue;
                // Only a real change may note a sleeper.
                const std::size_t size = size_of(field.type);
                if (std::memcmp(past + field.offset, next + field.offset, size) == 0) continue;
                auto* component = static_cast<std::byte*>(world.find(owner, id));
                std::memcpy(component + field.offset, next + field.offset, size);
            }
            next += layout.size;
        }
    }
}

}  // namespace sw
