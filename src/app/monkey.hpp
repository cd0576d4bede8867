#pragma once

#include <set>
#include <string>

#include "scrollwork/core/random.hpp"

#include "app/playthrough.hpp"

namespace sw {

/// Plays a whole game by random input, to find crashes. Chance alone neither wins nor gets far, so
/// it lets the game's demo begin some attempts at a level, and finish a few.
class Monkey {
public:
    /// The game must outlive it.
    Monkey(const Game& game, std::uint64_t seed) : game_(game), random_{mix_bits(~seed)} {}

    [[nodiscard]] InputRecord next_record(const Playthrough& run, bool may_pause);
    /// Call it after each tick, before its cues are taken.
    void note_tick(const Playthrough& run);
    /// What it has got up to.
    [[nodiscard]] std::string json() const;

private:
    void plan_attempt();
    void change_habits(int action_count);
    void play(int action_count, Vec2 screen);
    void move_pointer(Vec2 screen);
    void work_menu(Vec2 screen);

    const Game& game_;
    Random random_;
    InputRecord input_;

    int demo_ticks_left_ = 0;
    int habit_ticks_left_ = 0;
    std::array<double, max_actions> liking_{};  // The share of the time for which each is held.
    double fickleness_ = 0;                     // How often in a tick each is thought about anew.
    double patience_ticks_ = 1;                 // From one pause to the next, on average.
    Vec2 pointer_goal_;

    bool by_demo_ = false;
    Outcome outcome_ = Outcome::playing;
    std::int64_t random_ticks_ = 0;
    std::int64_t demo_ticks_ = 0;
    std::int64_t other_ticks_ = 0;
    std::int64_t rewinds_ = 0;
    int attempts_ = 0;
    int wins_ = 0;
    int losses_ = 0;
    std::set<int> levels_;
    std::set<const Scene*> scenes_;
};

}  // namespace sw
