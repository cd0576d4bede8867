#include "mission.hpp"

#include "scrollwork/level/pick.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "checks.hpp"
#include "nearest.hpp"
#include "party.hpp"

namespace frontier {
namespace {

constexpr double waypoint_distance = 240;
constexpr int countdown_ticks = 5 * sw::ticks_per_second;

/// All missions are layers of one drawing, and the map's property `mission` names its own.
void dismiss_other_missions(sw::Stage& stage) {
    const std::string_view own = property_text(stage.level().properties, "mission");
    for (const sw::PickedObject& found : sw::pick_objects(stage.level(), {})) {
        if (found.layer->class_name != "mission" || found.layer->name == own) continue;
        stage.world().each<sw::Placement>([&](sw::Entity entity, const sw::Placement&) {
            if (stage.object_of(entity) == found.object) stage.world().destroy(entity);
        });
    }
}

void start_mission(sw::Stage& stage) {
    auto& mission = stage.board<Mission>() = {};
    mission.begin_next_task(stage);
    stage.world().broadcast(Progress{});
}

void on_goal_met(sw::Stage& stage, sw::Entity self, Goal& goal, const GoalMet& /*met*/) {
    auto& mission = stage.board<Mission>();
    const bool counts = std::exchange(goal.task, 0) == mission.task.number;
    if (!counts || stage.outcome() != sw::Outcome::playing) return;
    if (mission.next == self) mission.next = {};
    if (++mission.met == mission.goals) mission.begin_next_task(stage);
    stage.world().broadcast(Progress{});
}

void on_defeat(sw::Stage& stage, const Defeat& /*defeat*/) {
    if (stage.outcome() != sw::Outcome::playing) return;
    stage.cue(sw::Music{});
    stage.cue(sw::Sound{.file = "sounds/lose.ogg", .priority = 2});
    stage.lose();
}

/// The point that lies `distance` along a path, or its end.
sw::Vec2 point_along(std::span<const sw::Vec2> path, double distance) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        const sw::Vec2 leg = path[i] - path[i - 1];
        if (length(leg) > distance) return path[i - 1] + normalized(leg) * distance;
        distance -= length(leg);
    }
    return path.back();
}

}  // namespace

void Mission::begin_next_task(sw::Stage& stage) {
    const int number = task.number + 1;
    std::optional<Task> found;
    stage.world().each<Task>([&](const Task& each) {
        if (each.number == number) found = each;
    });
    if (!found) {
        stage.cue(sw::Music{});
        stage.cue(sw::Sound{.file = "sounds/win.ogg", .priority = 2});
        stage.cue(sw::Burst{.kind = "confetti", .position = stage.board<Party>().center});
        return stage.win();
    }
    *this = {.task = *found,
             .task_tick = stage.tick(),
             .ticks_left = sw::to_ticks(found->seconds),
             .score = score};
    stage.world().each<Goal>([&](const Goal& goal) { goals += goal.task == number ? 1 : 0; });
    // Its foes may all have fallen before it was asked for.
    if (goals == 0) return begin_next_task(stage);
    if (number > 1) stage.cue(sw::Sound{.file = "sounds/objective.ogg", .priority = 1});
}

void Mission::run_clock(sw::Stage& stage) {
    if (!is_timed() || stage.outcome() != sw::Outcome::playing) return;
    if (--ticks_left <= 0) {
        stage.world().broadcast(Defeat{});
    } else if (ticks_left <= countdown_ticks && ticks_left % sw::ticks_per_second == 0) {
        stage.cue(sw::Sound{.file = "sounds/tick.ogg"});
    }
}

void Mission::find_way(sw::Stage& stage) {
    const sw::Vec2 party = stage.board<Party>().center;
    next = nearest<Goal>(stage.world(), party, std::numeric_limits<double>::infinity(),
                         [&](sw::Entity, const Goal& goal) { return is_open(goal); });
    if (!next) return;
    waypoint = stage.position_of(next);
    const auto from = stage.mesh().nearest(party);
    const auto to = stage.mesh().nearest_reachable(party, waypoint);
    if (const auto path = from && to ? stage.paths().find(*from, *to) : std::nullopt) {
        waypoint = point_along(path->points, waypoint_distance);
    }
}

void Mission::take(sw::Stage& stage, const Reward& reward) {
    score += reward.score;
    ticks_left += sw::to_ticks(reward.seconds);
    const sw::Vec2 above = reward.position - sw::Vec2{0, 70};
    if (reward.seconds > 0) {
        stage.cue(sw::Particle{.kind = "time",
                               .position = above,
                               .text = "Time +",
                               .number = sw::floor_to_int(reward.seconds)});
    } else if (reward.score > 0) {
        stage.cue(sw::Particle{.position = above, .text = "+", .number = reward.score});
    }
}

void add_mission(sw::Rules& rules) {
    rules.component<Task>();
    rules.on_load(dismiss_other_missions);
    rules.on_load(check_mission);
    rules.on_start(start_mission);
    rules.on<GoalMet, Goal>(on_goal_met);
    rules.on<Defeat>(on_defeat);
    rules.on(&Mission::take);
    rules.system(&Mission::run_clock);
    rules.system(&Mission::find_way, {.phase = sw::Phase::late, .every = 4, .offset = 1});
}

}  // namespace frontier
