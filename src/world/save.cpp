// A whole world as bytes. Every order that affects the future is kept: of rows, of free handles,
// of children and of sleepers. Loading builds the links afresh, so no bytes can corrupt them.
#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

#include "world/run.hpp"

namespace sw {
namespace {

enum class Life { free, awake, asleep };

void require_room(std::string_view what, std::size_t needed, std::size_t room) {
    if (needed <= room) return;
    throw Error(fmt::format(R"(the saved level has {} of "{}", but there is room for {})", needed,
                            what, room));
}

void save_entities(const Entities& entities, ByteWriter& writer) {
    const std::uint32_t highest = entities.totals->highest;
    writer.number(highest);
    for (std::uint32_t index = 1; index <= highest; ++index) {
        const Record& record = entities.records[index];
        const Life life = !record.alive ? Life::free : record.asleep ? Life::asleep : Life::awake;
        writer.number(record.generation);
        writer.number(static_cast<int>(life));
    }
    for (auto index = entities.totals->first_free; index != 0;) {
        writer.number(index);
        index = entities.records[index].next;
    }
    writer.number(0);
    for (std::uint32_t parent = 1; parent <= highest; ++parent) {
        entities.each_backwards(entities.records[parent].first_child, [&](std::uint32_t child) {
            writer.number(child);
            writer.number(parent);
        });
    }
    writer.number(0);
}

void load_entities(Entities& entities, ByteReader& reader) {
    const std::uint32_t highest = reader.count();
    require_room("entities", highest, entities.capacity());
    entities.clear();
    entities.totals.edit().highest = highest;
    for (std::uint32_t index = 1; index <= highest; ++index) {
        const auto generation = static_cast<std::uint32_t>(reader.number(1, 0xffffffff));
        const auto life = static_cast<Life>(reader.count(static_cast<int>(Life::asleep)));
        if (life != Life::free) entities.revive({index, generation});
        entities.records.edit(index).generation = generation;
        entities.records.edit(index).asleep = life == Life::asleep;
    }
    std::uint32_t last_free = 0;
    while (const std::uint32_t index = reader.count(highest)) {
        const Record& record = entities.records[index];
        reader.expect(!record.alive && record.next == 0 && index != last_free);
        (last_free == 0 ? entities.totals.edit().first_free
                        : entities.records.edit(last_free).next) = index;
        last_free = index;
    }
    while (const std::uint32_t child = reader.count(highest)) {
        const std::uint32_t parent = reader.count(highest);
        reader.expect(entities.records[child].alive && entities.records[parent].alive);
        reader.expect(entities.records[child].parent == 0 && !entities.within(parent, child));
        entities.attach(child, parent);
    }
}

void save_pool(const Pool& pool, ByteWriter& writer) {
    writer.text(pool.layout().name);
    writer.field_names(pool.layout());
    writer.number(pool.size());
    for (std::uint32_t nth = 0; nth < pool.size(); ++nth) {
        const std::uint32_t row = pool.nth_row(nth);
        writer.number(pool.owner(row).index);
        writer.number(pool.pace(row));
        writer.fields(pool.layout(), pool.read(row));
    }
}

void load_pool(World& world, ByteReader& reader) {
    Entities& entities = world.state().entities;
    const ComponentId id = world.component_id(reader.text());
    Pool* pool = id == ComponentId::none ? nullptr : &world.state().pool(id);
    const auto fields = reader.field_names(pool != nullptr ? &pool->layout() : nullptr);
    const int count = reader.count();
    if (pool != nullptr) require_room(pool->layout().name, pool->size() + count, pool->capacity());

    for (int left = count; left > 0; --left) {
        const Entity owner = entities.handle(reader.count(entities.totals->highest));
        const std::int64_t pace = reader.number(0, (world.tick() + 1) * max_update_interval - 1);
        void* component = nullptr;
        if (pool != nullptr) {
            reader.expect(entities.alive(owner) && pool->row_of(owner) == Pool::absent);
            Record& record = entities.records.edit(owner.index);
            record.components.set(static_cast<std::size_t>(id), true);
            component = pool->append(owner, record.asleep, pool->layout().defaults.data(), pace);
        }
        reader.fields(fields, component);
    }
}

}  // namespace

void save(const World& world, ByteWriter& writer) {
    require_between_ticks(world, "save");
    const WorldState& state = world.state();
    writer.number(state.clock->tick);
    writer.bits(state.clock->random.state);
    save_entities(state.entities, writer);
    writer.number(static_cast<std::int64_t>(state.pools.size()));
    for (const Pool& pool : state.pools) save_pool(pool, writer);
    state.sleep.save(writer);
    state.timers.save(writer);
    state.tweens.save(writer);
    state.mirrors.save(writer);
}

void load(World& world, ByteReader& reader) {
    WorldState& state = world.state();
    state.clock.edit() = {reader.tick(), {reader.bits()}};
    for (Pool& pool : state.pools) pool.clear();
    load_entities(state.entities, reader);
    for (int left = reader.count(); left > 0; --left) load_pool(world, reader);
    state.sleep.load(reader);
    state.timers.load(reader);
    state.tweens.load(reader, world);
    state.mirrors.load(reader);
}

}  // namespace sw
