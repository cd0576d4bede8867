#include "stage/history.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace sw {

History::History(const RewindSettings& settings) {
    if (!settings.enabled) return;
    if (!(settings.seconds > 0 && settings.seconds <= 3600)) {
        throw Error(fmt::format("cannot rewind {} seconds; ask for up to 3600", settings.seconds));
    }
    span_ticks_ = std::max(to_ticks(settings.seconds), 1);
    keyframe_ticks_ = std::clamp(settings.keyframe_ticks, 1, span_ticks_);

    // The oldest tick of the span needs the keyframe before it. Any tick may have one.
    const std::size_t ticks = span_ticks_ + keyframe_ticks_ + 2;
    const std::size_t fixed_bytes = ticks * (sizeof(InputRecord) + sizeof(Keyframe));
    if (settings.budget_bytes <= fixed_bytes) {
        throw Error(fmt::format(
            "the rewind budget is {} bytes, but the input of {} seconds alone needs {}; raise it",
            settings.budget_bytes, settings.seconds, fixed_bytes));
    }
    undo_bytes_ = settings.budget_bytes - fixed_bytes;
    inputs_.resize(ticks);
    keyframes_.resize(ticks);
}

void History::record(World& world, const InputRecord& input) {
    if (inputs_.empty()) return;
    const std::int64_t now = world.tick();
    if (count_ == 0 || now - keyframe(count_ - 1).tick >= keyframe_ticks_) add_keyframe(world);
    inputs_[&input_after(now) - inputs_.data()] = input;
    horizon_ = std::max(horizon_, now + 1 - span_ticks_);
    while (count_ > 1 && keyframe(1).tick <= horizon_) drop_oldest();
}

void History::add_keyframe(World& world) {
    if (inputs_.empty()) return;
    if (count_ == 0) horizon_ = world.tick();
    if (count_ > 0 && keyframe(count_ - 1).tick == world.tick()) --count_;
    keyframes_[(first_ + count_++) % keyframes_.size()] = {world.tick(), mark(world)};
}

void History::drop_oldest() {
    first_ = (first_ + 1) % keyframes_.size();
    --count_;
}

std::int64_t History::earliest(const World& world) const {
    for (std::size_t nth = 0; nth < count_; ++nth) {
        const auto [tick, moment] = keyframe(nth);
        if (world.state().memory.can_undo_to(moment)) return std::max(tick, horizon_);
    }
    return world.tick();
}

void History::undo_towards(World& world, std::int64_t tick) {
    while (keyframe(count_ - 1).tick > tick) --count_;
    undo_to(world, keyframe(count_ - 1).mark);
}

}  // namespace sw
