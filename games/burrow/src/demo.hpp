#pragma once

#include <cstddef>

#include "controls.hpp"

namespace burrow {

/// Plays with the mouse, by the objects of the level's layer `demo`, in their order: it digs along
/// each line, and blasts at each point. It begins one once the foremost miner is as deep as its
/// property `after`, and `wait` seconds have passed since the last.
class Demo {
public:
    explicit Demo(const Actions& actions) : actions_(actions) {}

    void operator()(const sw::Stage& stage, sw::InputRecord& input);

private:
    /// Moves the pointer and the view towards a point of the world, and says if it has arrived.
    bool reach(const sw::Stage& stage, sw::InputRecord& input, sw::Vec2 goal);

    Actions actions_;
    std::size_t step_ = 0;
    std::size_t corner_ = 0;  ///< Of the step's line. Past the first, the button is down.
    int idle_ticks_ = 0;
    sw::Vec2 tip_;  ///< Where in the world it points.
};

}  // namespace burrow
