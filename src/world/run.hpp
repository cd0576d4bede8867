// What the owner of a world does with it: gives it behaviour, steps it, and moves it in time.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "world/state.hpp"

namespace sw {

void add_system(World& world, std::function<void()> run, Schedule schedule = {});
void add_listener(World& world, MessageId message, WorldState::Listener listener);

/// Ends loading. This is the moment that `reset` goes back to.
void seal(World& world, std::size_t undo_bytes = 0);

/// Runs a function as a system: its rows stay put, and its messages arrive when it returns.
void run_system(World& world, const std::function<void()>& run, int every = 1);

/// One tick: timers, tweens, the systems that are due, and then waking and sleeping.
void step(World& world);

/// Throws if a system or a query is running. `what` is the call that cannot be made then.
void require_between_ticks(const World& world, std::string_view what);

/// Of all state, at the cost of what is awake.
[[nodiscard]] std::uint64_t hash(const World& world);

void take_snapshot(const World& world, Snapshot& snapshot);
void restore(World& world, const Snapshot& snapshot);
/// Goes back to `seal`. Persistent fields keep their values.
void reset(World& world);
/// Drops those that were added after loading, for a restart, whose hooks add them again.
void forget_late_polylines(World& world);

/// Starts to log changes, so that `undo_to` can come back here; see `Memory::can_undo_to`.
[[nodiscard]] std::uint64_t mark(World& world);
void undo_to(World& world, std::uint64_t moment);

void save(const World& world, ByteWriter& writer);
/// If it throws, the world is fit only to be restored or reset.
void load(World& world, ByteReader& reader);
/// After `load`, which writes everything: makes snapshots cost only what really differs again.
void forget_rewrites(World& world);

/// Carries the fields that are `not_rewound` from the present into the past.
class Keepsakes {
public:
    explicit Keepsakes(const World& world);

    void gather(const World& world);
    /// Gives them to the blackboard, and to each entity that was alive at both times.
    void hand_back(World& world) const;

private:
    std::vector<std::size_t> types_;  // Those that have such a field.
    std::vector<std::byte> bytes_;
};

}  // namespace sw
