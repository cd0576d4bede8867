#include "world/run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

#include "core/digest.hpp"

namespace sw {
namespace {

/// Leaves the world sound even if the game's code throws.
class Running {
public:
    Running(World& world, int every) : hold_(world), state_(world.state()) {
        state_.running_every = every;
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        state_.mail.clear();
        state_.running_every = 0;
    }

private:
    World::Hold hold_;
    WorldState& state_;
};

void deliver(World& world, const Letter& letter, const WorldState::Listener& listener) {
    const void* message = letter.body.data();
    if (listener.component == ComponentId::none) {
        if (!letter.to || world.alive(letter.to)) listener.handle(letter.to, nullptr, message);
    } else if (letter.to) {
        if (void* component = world.find(letter.to, listener.component)) {
            listener.handle(letter.to, component, message);
        }
    } else {
        const Column column = world.column(listener.component);
        for (std::uint32_t row = 0; row < column.count; ++row) {
            const Entity owner = column.owners[row];
            if (owner) listener.handle(owner, column.rows + row * column.stride, message);
        }
    }
}

void deliver(World& world, const Letter& letter) {
    for (const auto& listener : world.state().listeners[static_cast<std::size_t>(letter.type)]) {
        deliver(world, letter, listener);
    }
}

/// Handlers add to the mail as it goes, and its limit ends an exchange that would never stop.
void deliver_mail(World& world) {
    const std::vector<Letter>& mail = world.state().mail;
    for (std::size_t done = 0; done < mail.size();) deliver(world, mail[done++]);
}

void run_timers_and_tweens(World& world) {
    WorldState& state = world.state();
    const Running running(world, 1);
    Letter letter;
    while (state.timers.take_due(world.tick(), state.entities, letter)) deliver(world, letter);
    deliver_mail(world);
    state.tweens.advance(world);
}

/// Games write to these through plain references, so they count as changed in every epoch.
void touch_what_is_awake(WorldState& state) {
    state.clock.edit();
    state.mirrors.copy_in();
    for (Pool& pool : state.pools) pool.touch_awake();
}

}  // namespace

void add_system(World& world, std::function<void()> run, Schedule schedule) {
    if (schedule.every < 1 || schedule.offset < 0 || schedule.offset >= schedule.every) {
        throw Error(fmt::format(
            "a system cannot run every {} ticks at offset {}; it needs 0 <= offset < every",
            schedule.every, schedule.offset));
    }
    auto& systems = world.state().systems;
    const auto later = std::find_if(systems.begin(), systems.end(), [&](const auto& system) {
        return system.schedule.phase > schedule.phase;
    });
    systems.insert(later, {std::move(run), schedule});
}

void add_listener(World& world, MessageId message, WorldState::Listener listener) {
    world.state().listeners.at(static_cast<std::size_t>(message)).push_back(std::move(listener));
}

void seal(World& world, std::size_t undo_bytes) {
    // For the names of clips and the like that a game first mentions during a tick.
    Text::reserve(1024, 1 << 15);
    WorldState& state = world.state();
    state.mirrors.copy_in();
    state.sealed_polylines = state.polylines.size();
    state.memory.seal(undo_bytes);
    touch_what_is_awake(state);
}

void run_system(World& world, const std::function<void()>& run, int every) {
    const Running running(world, every);
    run();
    deliver_mail(world);
}

void step(World& world) {
    require_between_ticks(world, "step");
    WorldState& state = world.state();
    state.sleep.review_noted(world.tick());
    const std::int64_t tick = ++state.clock.edit().tick;
    run_timers_and_tweens(world);
    for (const auto& [run, schedule] : state.systems) {
        if (tick % schedule.every == schedule.offset) run_system(world, run, schedule.every);
    }
    state.sleep.update(tick);
}

void require_between_ticks(const World& world, std::string_view what) {
    if (world.state().holds == 0) return;
    throw Error(
        fmt::format("cannot {} from a system, a handler or a query; do it between ticks", what));
}

std::uint64_t hash(const World& world) {
    const WorldState& state = world.state();
    // A sum, so that neither the order of the types nor one that is unused makes a difference.
    std::uint64_t awake = 0;
    for (const Pool& pool : state.pools) {
        Digest rows;
        for (std::uint32_t row = 0; row < pool.awake(); ++row) {
            if (pool.owner(row)) rows.add(pool.hash_row(row));
        }
        awake += rows.value();
    }
    Digest digest;
    digest.add(state.clock->tick).add(state.clock->random.state).add(state.entities.totals->hash);
    digest.add(awake).add(state.sleep.hash()).add(state.timers.hash()).add(state.tweens.hash());
    return digest.add(state.mirrors.hash()).value();
}

void take_snapshot(const World& world, Snapshot& snapshot) {
    require_between_ticks(world, "take a snapshot");
    world.state().mirrors.copy_in();
    world.state().memory.take(snapshot);
}

void restore(World& world, const Snapshot& snapshot) {
    require_between_ticks(world, "restore a snapshot");
    WorldState& state = world.state();
    state.memory.restore(snapshot);
    state.mirrors.copy_out();
    touch_what_is_awake(state);
}

void reset(World& world) {
    require_between_ticks(world, "restart");
    WorldState& state = world.state();
    state.memory.reset();
    state.mirrors.copy_out(persistent);
    touch_what_is_awake(state);
}

void forget_late_polylines(World& world) {
    world.state().polylines.resize(world.state().sealed_polylines);
}

void forget_rewrites(World& world) {
    world.state().memory.forget_rewrites();
    touch_what_is_awake(world.state());
}

std::uint64_t mark(World& world) {
    WorldState& state = world.state();
    state.mirrors.copy_in();
    const std::uint64_t moment = state.memory.mark();
    touch_what_is_awake(state);
    return moment;
}

void undo_to(World& world, std::uint64_t moment) {
    WorldState& state = world.state();
    state.memory.undo_to(moment);
    state.mirrors.copy_out();
    touch_what_is_awake(state);
}

}  // namespace sw
