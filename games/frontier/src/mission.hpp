// A mission is a row of tasks, and a task is done when no goal with its number is left.
#pragma once

#include <optional>

#include "scrollwork/stage/stage.hpp"

namespace frontier {

/// What the HUD asks of the player. Tasks are numbered from 1.
struct Task {
    int number = 1;
    sw::Text text;
    double seconds = 0;  ///< On the clock as it begins; 0 for no clock.

    void fields(sw::Fields& list) {
        list("number", number);
        list("text", text);
        list("seconds", seconds);
    }
};

/// Makes a site to visit, or a foe to defeat, a part of a task.
struct Goal {
    int task = 0;   ///< 0 for none.
    int after = 0;  ///< It opens when this many of the task's goals are met, as in a race.

    void fields(sw::Fields& list) {
        list("task", task);
        list("after", after);
    }
};

/// To a goal that has been dealt with.
struct GoalMet {};

/// Broadcast when a goal is met or a task begins, since others may have opened.
struct Progress {};

/// Broadcast for anything that the party earns.
struct Reward {
    int score = 0;
    double seconds = 0;  ///< More on the clock.
    sw::Vec2 position;
};

/// Broadcast when the last hero falls or the clock runs out.
struct Defeat {};

/// On the blackboard: how the mission stands.
struct Mission {
    Task task{.number = 0};
    std::int64_t task_tick = 0;  ///< When that began.
    int met = 0;                 ///< Of its goals.
    int goals = 0;
    int ticks_left = 0;
    int score = 0;
    sw::Entity next;    ///< The open goal that is nearest to the party.
    sw::Vec2 waypoint;  ///< A little way along the shortest path to it.

    [[nodiscard]] bool is_open(const Goal& goal) const {
        return goal.task == task.number && goal.after <= met;
    }
    [[nodiscard]] bool is_timed() const { return task.seconds > 0; }

    void begin_next_task(sw::Stage& stage);
    void run_clock(sw::Stage& stage);
    void find_way(sw::Stage& stage);
    void take(sw::Stage& stage, const Reward& reward);

    void fields(sw::Fields& list) {
        list("task", task);
        list("task_tick", task_tick);
        list("met", met);
        list("goals", goals);
        list("ticks_left", ticks_left);
        list("score", score);
        list("next", next);
        list("waypoint", waypoint);
    }
};

void add_mission(sw::Rules& rules);

}  // namespace frontier
