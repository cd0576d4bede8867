#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "scrollwork/input/record.hpp"

namespace sw {

/// Takes changes at any rate and deals them out to ticks, so that none is lost. An action changes
/// once a tick at most: a tap is held for one tick and released in the next.
class RecordBuilder {
public:
    /// More than this many presses of one action that wait for a tick are a faulty switch.
    static constexpr int max_waiting_presses = 16;

    explicit RecordBuilder(std::size_t max_waiting_points);

    void set_value(int player, Action action, double value);
    void move_pointer(PointerPoint point);
    void turn_wheel(double notches);
    /// Forgets what waits for a tick, and keeps what is held.
    void drop_waiting();

    [[nodiscard]] InputRecord next_record();
    /// Points that were left out of a path because the queue was full.
    [[nodiscard]] std::size_t points_dropped() const { return points_dropped_; }

private:
    struct Latch {
        double value = 0;
        double peak = 0;  ///< The highest value of the presses that wait.
        int presses = 0;
    };

    PointerPoint& waiting(std::size_t index) { return points_[(first_ + index) % points_.size()]; }
    PointerPoint take_point();

    std::array<std::array<Latch, max_actions>, max_players> latches_{};
    std::vector<PointerPoint> points_;  // A ring, of which `count_` from `first_` wait.
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    std::size_t points_dropped_ = 0;
    double wheel_steps_ = 0;
    InputRecord record_;
};

}  // namespace sw
