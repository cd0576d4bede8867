#pragma once

#include <cstdint>
#include <vector>

#include "scrollwork/stage/stage.hpp"

#include "world/run.hpp"

namespace sw {

/// The recent past, as keyframes and the input between them. A keyframe is a mark in the memory's
/// undo log, so it costs what was awake or changed since the one before.
class History {
public:
    /// Throws if the settings make no sense.
    explicit History(const RewindSettings& settings);

    /// What the budget leaves for the undo log.
    [[nodiscard]] std::size_t undo_bytes() const { return undo_bytes_; }

    void clear() { count_ = 0; }
    /// Call it before each new tick.
    void record(World& world, const InputRecord& input);
    void add_keyframe(World& world);
    /// The earliest tick that can be gone back to; the present one if there is no history.
    [[nodiscard]] std::int64_t earliest(const World& world) const;
    /// Takes the world to the last keyframe at or before `tick`, which is from `earliest` on.
    void undo_towards(World& world, std::int64_t tick);
    /// What was stepped with when the world stood at `tick`.
    [[nodiscard]] const InputRecord& input_after(std::int64_t tick) const {
        return inputs_[static_cast<std::size_t>(tick % static_cast<std::int64_t>(inputs_.size()))];
    }

private:
    struct Keyframe {
        std::int64_t tick = 0;
        std::uint64_t mark = 0;
    };

    /// From the oldest.
    [[nodiscard]] const Keyframe& keyframe(std::size_t nth) const {
        return keyframes_[(first_ + nth) % keyframes_.size()];
    }
    void drop_oldest();

    int span_ticks_ = 0;
    int keyframe_ticks_ = 1;
    std::size_t undo_bytes_ = 0;
    std::vector<InputRecord> inputs_;  // Rings.
    std::vector<Keyframe> keyframes_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    std::int64_t horizon_ = 0;  // Rewinding does not bring back what had fallen out of the span.
};

}  // namespace sw
