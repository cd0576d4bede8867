#include "input/record_builder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sw {

RecordBuilder::RecordBuilder(std::size_t max_waiting_points)
    : points_(std::max<std::size_t>(max_waiting_points, max_pointer_points)) {}

void RecordBuilder::set_value(int player, Action action, double value) {
    Latch& latch = latches_[player][static_cast<std::size_t>(action)];
    if (value > 0 && latch.value <= 0) {
        latch.presses = std::min(latch.presses + 1, max_waiting_presses);
    }
    latch.value = value;
    if (latch.presses > 0) latch.peak = std::max(latch.peak, value);
}

void RecordBuilder::move_pointer(PointerPoint point) {
    const PointerPoint last = count_ > 0 ? waiting(count_ - 1) : record_.pointer;
    if (point == last) return;
    const PointerPoint before_last = count_ > 1 ? waiting(count_ - 2) : record_.pointer;
    const bool same_stroke =
        count_ > 0 && point.buttons == last.buttons && last.buttons == before_last.buttons;
    const bool full = count_ == points_.size();
    // With no button down, only where the pointer ends up matters.
    const bool hovering = same_stroke && point.buttons == 0;
    if (full && !hovering) ++points_dropped_;
    if (hovering || (full && same_stroke)) {
        --count_;
    } else if (full) {
        take_point();
    }
    waiting(count_++) = point;
}

PointerPoint RecordBuilder::take_point() {
    const PointerPoint point = waiting(0);
    first_ = (first_ + 1) % points_.size();
    --count_;
    return point;
}

void RecordBuilder::turn_wheel(double notches) {
    if (std::isfinite(notches)) wheel_steps_ += notches * InputRecord::steps_per_notch;
}

void RecordBuilder::drop_waiting() {
    for (int player = 0; player < max_players; ++player) {
        for (int action = 0; action < max_actions; ++action) {
            Latch& latch = latches_[player][action];
            latch = {.value = latch.value};
            record_.players[player].set(static_cast<Action>(action), latch.value);
        }
    }
    while (count_ > 0) record_.pointer = take_point();
    wheel_steps_ = 0;
}

InputRecord RecordBuilder::next_record() {
    record_ = record_.continued();
    for (int player = 0; player < max_players; ++player) {
        PlayerInput& input = record_.players[player];
        for (int index = 0; index < max_actions; ++index) {
            const auto action = static_cast<Action>(index);
            Latch& latch = latches_[player][index];
            if (latch.presses == 0) {
                input.set(action, latch.value);
            } else if (input.held(action)) {
                input.set(action, 0);
            } else {
                input.set(action, latch.value > 0 ? latch.value : latch.peak);
                if (--latch.presses == 0) latch.peak = 0;
            }
        }
    }
    while (count_ > 0 && record_.add_point(waiting(0))) take_point();
    constexpr double most_steps = std::numeric_limits<std::int16_t>::max();
    record_.wheel_steps =
        static_cast<std::int16_t>(std::clamp(wheel_steps_, -most_steps, most_steps));
    wheel_steps_ -= record_.wheel_steps;
    return record_;
}

}  // namespace sw
