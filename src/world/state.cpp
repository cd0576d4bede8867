#include "world/state.hpp"

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

namespace sw {
namespace {

void check_room(std::string_view what, int room) {
    constexpr int most = 1 << 26;
    if (room >= 0 && room <= most) return;
    throw Error(fmt::format(R"(the room for "{}" is {}; make it 0 to {})", what, room, most));
}

void check_plain(const Layout& layout) {
    if (layout.defaults.size() == layout.size) return;
    throw Error(fmt::format(R"("{}" must be plain data)", layout.name));
}

WorldPlan checked(WorldPlan plan) {
    if (plan.components.size() > max_component_types) {
        throw Error(fmt::format("there are {} types of component, but a world holds at most {}",
                                plan.components.size(), max_component_types));
    }
    for (const auto& [layout, settings] : plan.components) {
        check_plain(layout);
        check_room(layout.name, settings.room);
        if (settings.every >= 1 && settings.every <= max_update_interval) continue;
        throw Error(fmt::format(R"("{}" is to update every {} ticks; make that 1 to {})",
                                layout.name, settings.every, max_update_interval));
    }
    for (const Layout& layout : plan.messages) {
        check_plain(layout);
        if (layout.size <= max_message_bytes) continue;
        throw Error(fmt::format(R"(the message "{}" has {} bytes, but at most {} fit)", layout.name,
                                layout.size, max_message_bytes));
    }
    check_room("entities", plan.limits.entities);
    check_room("messages", plan.limits.messages);
    check_room("timers", plan.limits.timers);
    check_room("tweens", plan.limits.tweens);
    check_room("tile chunks", plan.limits.tile_chunks);
    if (!(plan.chunk_pixels >= 1)) throw Error("a chunk must be at least a pixel wide");
    if (!plan.board) plan.board = std::make_shared<Blackboard>();
    return plan;
}

template <class Id>
void index_type(std::vector<Id>& by_type, const Layout& layout, std::size_t id) {
    if (layout.cpp_type < 0) return;
    by_type.resize(std::max<std::size_t>(by_type.size(), layout.cpp_type + 1), Id::none);
    by_type[layout.cpp_type] = static_cast<Id>(id);
}

}  // namespace

WorldState::WorldState(WorldPlan unchecked)
    : plan(checked(std::move(unchecked))),
      listeners(plan.messages.size()),
      clock(memory),
      entities(memory, plan.limits.entities),
      sleep(memory, plan, entities, pools),
      timers(memory, plan),
      tweens(memory, plan),
      mirrors(memory) {
    for (const ComponentType& type : plan.components) {
        index_type(component_of_type, type.layout, pools.size());
        pools.emplace_back(memory, type, entities.capacity() + 1);
    }
    for (std::size_t id = 0; id < plan.messages.size(); ++id) {
        index_type(message_of_type, plan.messages[id], id);
    }
    for (const Blackboard::Part& part : plan.board->parts()) {
        mirrors.add(part.layout, part.object.get());
    }
    clock.edit().random = {plan.seed};
    mail.reserve(plan.limits.messages);
}

Pool& WorldState::pool(ComponentId id) {
    if (static_cast<std::size_t>(id) >= pools.size()) throw Error("there is no such component");
    return pools[static_cast<std::size_t>(id)];
}

void WorldState::compact() {
    if (holds > 0) return;
    for (Pool& each : pools) each.compact();
}

}  // namespace sw
