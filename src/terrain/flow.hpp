#pragma once

#include <functional>
#include <vector>

#include "terrain/falling.hpp"
#include "terrain/leveller.hpp"

namespace sw {

/// Moves loose matter in the zones that are awake. A zone wakes when anything changes in it or
/// beside it, and sleeps after a tick in which nothing has.
class Flow {
public:
    /// All zones that hold loose matter start awake.
    Flow(Memory& memory, Zones& zones, std::span<const Material> materials);

    /// Says that those pixels have changed.
    void wake(Rect pixels);
    void step();
    [[nodiscard]] int awake_count() const { return static_cast<int>(progress_->awake); }

    [[nodiscard]] std::uint64_t hash() const;
    void save(ByteWriter& writer) const;
    void load(ByteReader& reader);

    std::function<void(const Reacted&)> on_reaction;

private:
    struct Progress {
        std::int64_t steps;  ///< In which anything was awake.
        std::uint32_t awake;
    };

    void wake_zone(int zone);
    /// Moves all that are awake to `due_`.
    void take_awake();
    /// If too many are due, keeps those whose turn it is, and wakes the others again.
    void take_turns();
    template <class Work>
    void for_each_due(Work&& work);

    Zones& zones_;
    MaterialSet loose_;
    MaterialSet liquids_;
    MaterialSet reactive_;
    Tracked<Progress> progress_;
    Tracked<int> awake_;
    Tracked<bool> is_awake_;
    std::vector<int> due_;
    FlowField field_;
    Leveller leveller_;
};

}  // namespace sw
