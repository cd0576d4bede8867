#include "scrollwork/world/world.hpp"

#include <cstring>

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

#include "world/state.hpp"

namespace sw {
namespace {

void drop_entity(WorldState& state, std::uint32_t index) {
    state.sleep.note(index);
    state.sleep.unfile(index);
    const Entity entity = state.entities.handle(index);
    state.entities.records[index].components.each(
        [&](std::size_t type) { state.pools[type].remove(state.pools[type].row_of(entity)); });
    state.entities.release(index);
}

template <class Id>
Id id_in(const std::vector<Id>& by_type, int cpp_type) {
    return static_cast<std::size_t>(cpp_type) < by_type.size() ? by_type[cpp_type] : Id::none;
}

}  // namespace

World::World(WorldPlan plan) : state_(std::make_unique<WorldState>(std::move(plan))) {}

World::~World() = default;

World::Hold::Hold(World& world) : state_(world.state()) {
    ++state_.holds;
}

World::Hold::~Hold() {
    --state_.holds;
    state_.compact();
}

Entity World::create(std::span<const ComponentId> room_for) {
    for (const ComponentId id : room_for) {
        Pool& pool = state_->pool(id);
        if (!pool.full()) continue;
        ++pool.refused;
        return {};
    }
    return state_->entities.create();
}

void World::destroy(Entity entity) {
    if (!alive(entity)) return;
    const Tracked<Record>& records = state_->entities.records;
    // Leaves first, and with no recursion, since a chain of children may be long.
    for (std::uint32_t at = entity.index; alive(entity);) {
        while (records[at].first_child != 0) at = records[at].first_child;
        const std::uint32_t above = records[at].parent;
        drop_entity(*state_, at);
        at = above;
    }
    state_->compact();
}

bool World::alive(Entity entity) const {
    return state_->entities.alive(entity);
}

bool World::awake(Entity entity) const {
    return alive(entity) && !state_->entities.records[entity.index].asleep;
}

void World::set_parent(Entity child, Entity parent) {
    if (!alive(child) || (parent && !alive(parent))) return;
    Entities& entities = state_->entities;
    if (parent && entities.within(parent.index, child.index)) {
        throw Error("an entity cannot be the child of itself or of one of its own descendants");
    }
    // Whoever is asleep is looked at again, and wakes if anyone in the new family is awake. A
    // family that is split here may have been waiting for that too, so both halves are noted.
    state_->sleep.note(child.index);
    state_->sleep.unfile(child.index);
    state_->sleep.note(entities.records[child.index].parent);
    entities.detach(child.index);
    if (!parent) return;
    state_->sleep.note(parent.index);
    entities.attach(child.index, parent.index);
}

Entity World::parent(Entity child) const {
    const Entities& all = state_->entities;
    return alive(child) ? all.handle(all.records[child.index].parent) : Entity{};
}

Entity World::first_child(Entity parent) const {
    const Entities& all = state_->entities;
    return alive(parent) ? all.handle(all.records[parent.index].first_child) : Entity{};
}

Entity World::next_sibling(Entity child) const {
    const Entities& all = state_->entities;
    return parent(child) ? all.handle(all.records[child.index].next) : Entity{};
}

void* World::add(Entity entity, ComponentId id, const void* value) {
    Pool& pool = state_->pool(id);
    if (!alive(entity)) return nullptr;
    if (value == nullptr) value = pool.layout().defaults.data();
    if (void* old = find(entity, id)) {
        return pool.layout().size == 0 ? old : std::memmove(old, value, pool.layout().size);
    }
    if (pool.full()) {
        ++pool.refused;
        return nullptr;
    }
    state_->sleep.note(entity.index);
    Record& record = state_->entities.records.edit(entity.index);
    record.components.set(static_cast<std::size_t>(id), true);
    return pool.append(entity, record.asleep, value, pool.next_pace(tick()));
}

void World::remove(Entity entity, ComponentId id) {
    Pool& pool = state_->pool(id);
    const std::uint32_t row = pool.row_of(entity);
    if (row == Pool::absent) return;
    state_->sleep.note(entity.index);
    state_->entities.records.edit(entity.index).components.set(static_cast<std::size_t>(id), false);
    pool.remove(row);
    state_->compact();
}

void* World::find(Entity entity, ComponentId id) {
    if (id == ComponentId::none) return nullptr;
    Pool& pool = state_->pool(id);
    const std::uint32_t row = pool.row_of(entity);
    if (row == Pool::absent) return nullptr;
    if (row >= pool.awake()) state_->sleep.note(entity.index);
    return pool.edit(row);
}

const void* World::find(Entity entity, ComponentId id) const {
    if (id == ComponentId::none) return nullptr;
    const Pool& pool = state_->pool(id);
    const std::uint32_t row = pool.row_of(entity);
    return row == Pool::absent ? nullptr : pool.read(row);
}

int World::count(ComponentId id) const {
    return static_cast<int>(state_->pool(id).size());
}

void World::each_awake_or_asleep(ComponentId id,
                                 const std::function<void(Entity, const void*)>& visit) const {
    const Pool& pool = state_->pool(id);
    for (std::uint32_t nth = 0; nth < pool.awake() + pool.asleep(); ++nth) {
        const std::uint32_t row = pool.nth_row(nth);
        if (pool.owner(row)) visit(pool.owner(row), pool.read(row));
    }
}

Column World::column(ComponentId id) const {
    return state_->pool(id).column();
}

Column World::paced_column(ComponentId id) const {
    const Pool& pool = state_->pool(id);
    if (pool.column().every == 1 || state_->running_every <= 1) return pool.column();
    throw Error(fmt::format(R"("{}" takes turns, so the system that updates it must run in every )"
                            "tick; drop one of the two schedules",
                            pool.layout().name));
}

void World::post(Entity to, MessageId id, const void* message, Delay delay) {
    // No one listens to a type that is not in the plan.
    if (static_cast<std::size_t>(id) >= state_->plan.messages.size()) return;
    Letter letter{to, id};
    const std::size_t bytes = state_->plan.messages[static_cast<std::size_t>(id)].size;
    if (bytes > 0) std::memcpy(letter.body.data(), message, bytes);

    if (delay.ticks > 0 || state_->running_every == 0) {
        state_->timers.add(letter, tick() + std::max(delay.ticks, 1), delay.repeat_ticks);
    } else if (std::cmp_less(state_->mail.size(), state_->plan.limits.messages)) {
        state_->mail.push_back(letter);
    } else {
        ++state_->refused_mail;
    }
}

void World::cancel(Entity to, MessageId id) {
    state_->timers.cancel(to, id);
}

void World::tween(Entity entity, ComponentId id, const Field& field, const FieldValue& goal,
                  int ticks, Ease ease) {
    state_->tweens.start(*this, entity, id, field, goal, ticks, ease);
}

Blackboard& World::blackboard() const {
    return *state_->plan.board;
}

Random& World::random() {
    return state_->clock.edit().random;
}

std::int64_t World::tick() const {
    return state_->clock->tick;
}

double World::elapsed_seconds() const {
    return std::max(state_->running_every, 1) * tick_seconds;
}

Polyline World::add_polyline(std::vector<Vec2> points) {
    state_->polylines.push_back(std::move(points));
    return {static_cast<std::uint32_t>(state_->polylines.size())};
}

std::span<const Vec2> World::points(Polyline polyline) const {
    if (!polyline || polyline.id > state_->polylines.size()) return {};
    return state_->polylines[polyline.id - 1];
}

void World::each_pool(const std::function<void(const PoolUse&)>& visit) const {
    const WorldState& s = *state_;
    visit({"entities", static_cast<int>(s.entities.totals->alive), s.plan.limits.entities,
           s.entities.refused});
    visit({"messages", static_cast<int>(s.mail.size()), s.plan.limits.messages, s.refused_mail});
    visit(s.timers.use());
    visit(s.tweens.use());
    for (const Pool& pool : s.pools) {
        visit({pool.layout().name, static_cast<int>(pool.size()), static_cast<int>(pool.capacity()),
               pool.refused});
    }
}

std::span<const ComponentType> World::component_types() const {
    return state_->plan.components;
}

ComponentId World::component_id(std::string_view name) const {
    for (std::size_t id = 0; id < state_->pools.size(); ++id) {
        if (state_->pools[id].layout().name == name) return static_cast<ComponentId>(id);
    }
    return ComponentId::none;
}

MessageId World::message_id(std::string_view name) const {
    for (std::size_t id = 0; id < state_->plan.messages.size(); ++id) {
        if (state_->plan.messages[id].name == name) return static_cast<MessageId>(id);
    }
    return MessageId::none;
}

ComponentId World::component_id(int cpp_type) const {
    return id_in(state_->component_of_type, cpp_type);
}

MessageId World::message_id(int cpp_type) const {
    return id_in(state_->message_of_type, cpp_type);
}

const Field& World::field_at(ComponentId id, const void* object, const void* member) const {
    const Layout& layout = state_->pool(id).layout();
    for (const Field& field : layout.fields) {
        if (static_cast<const std::byte*>(object) + field.offset == member) return field;
    }
    throw Error(fmt::format(R"(that member of "{}" is not listed in its fields)", layout.name));
}

void World::missing(Entity entity, ComponentId id) const {
    const char* why = alive(entity) ? "has none" : entity ? "has been destroyed" : "is Entity{}";
    throw Error(
        fmt::format(R"(cannot get the "{}" of entity {}, which {}; use find if that can be)",
                    state_->pool(id).layout().name, entity.index, why));
}

void World::unregistered(const std::string& name) {
    throw Error(fmt::format(
        R"("{}" is not a component here; register it with Rules::component before the level loads)",
        name));
}

}  // namespace sw
