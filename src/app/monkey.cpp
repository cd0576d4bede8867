#include "app/monkey.hpp"

#include <fmt/format.h>

#include "scrollwork/core/tick.hpp"

namespace sw {
namespace {

constexpr int ticks_per_minute = 60 * ticks_per_second;

Vec2 anywhere_on(Vec2 screen, Random& random) {
    return screen * Vec2{random.between(-0.05, 1.05), random.between(-0.05, 1.05)};
}

}  // namespace

InputRecord Monkey::next_record(const Playthrough& run, bool may_pause) {
    const GameSettings& settings = run.files().settings;
    const Vec2 screen = to_vec(settings.display.size);
    const bool in_level = run.is_level(run.scenes().back());
    if (!in_level) demo_ticks_left_ = 0;
    if (in_level && run.stage()->tick() == 0) plan_attempt();

    input_ = input_.continued();
    by_demo_ = demo_ticks_left_ > 0;
    if (by_demo_) {
        --demo_ticks_left_;
        game_.hooks().demo(*run.stage(), input_);
    } else if (run.scenes().back()->is_menu) {
        work_menu(screen);
    } else {
        play(static_cast<int>(settings.actions.all().size()), screen);
        input_.players[0].set(Action::pause, may_pause && random_.chance(1 / patience_ticks_));
    }
    return input_;
}

void Monkey::plan_attempt() {
    ++attempts_;
    input_ = {};
    habit_ticks_left_ = 0;
    // Some levels take minutes to lose.
    patience_ticks_ = random_.chance(0.25) ? 2 * ticks_per_minute : 10 * ticks_per_second;
    const bool is_demos_turn = game_.hooks().demo && 2 * demo_ticks_ <= random_ticks_;
    demo_ticks_left_ = !is_demos_turn        ? 0
                       : random_.chance(0.6) ? 10 * ticks_per_minute
                                             : random_.below(ticks_per_minute);
}

/// With the same odds all the time, a player would only tremble on the spot.
void Monkey::change_habits(int action_count) {
    constexpr std::array likings{0.0, 0.0, 0.05, 0.3, 0.6, 1.0};
    constexpr std::array paces{0.02, 0.08, 0.08, 1.0};
    habit_ticks_left_ = 1 + random_.below(6 * ticks_per_second);
    fickleness_ = paces[random_.below(std::ssize(paces))];
    for (int i = 0; i < action_count; ++i) liking_[i] = likings[random_.below(std::ssize(likings))];
}

void Monkey::play(int action_count, Vec2 screen) {
    if (habit_ticks_left_-- <= 0) change_habits(action_count);
    for (PlayerInput& player : input_.players) {
        for (int i = 0; i < action_count; ++i) {
            const auto action = static_cast<Action>(i);
            if (action == Action::pause || !random_.chance(fickleness_)) continue;
            const double push = random_.chance(0.8) ? 1 : random_.fraction();
            player.set(action, random_.chance(liking_[i]) ? push : 0);
        }
    }
    move_pointer(screen);
    if (random_.chance(0.02))
        input_.wheel_steps = static_cast<std::int16_t>(random_.below(49) - 24);
}

void Monkey::move_pointer(Vec2 screen) {
    if (random_.chance(0.03)) pointer_goal_ = anywhere_on(screen, random_);
    std::uint16_t buttons = input_.held(Action::press) ? PointerPoint::left_button : 0;
    if (random_.chance(0.01)) buttons |= PointerPoint::right_button;
    if (random_.chance(0.002)) buttons |= PointerPoint::middle_button;
    for (int points = 1 + random_.below(3); points > 0; --points) {
        const Vec2 from = input_.pointer.position();
        const PointerPoint next = PointerPoint::at(from + (pointer_goal_ - from) * 0.05, buttons);
        if (next != input_.pointer) input_.add_point(next);
    }
}

void Monkey::work_menu(Vec2 screen) {
    constexpr std::array taps{Action::jump,  Action::jump,  Action::jump, Action::down,
                              Action::down,  Action::up,    Action::left, Action::right,
                              Action::press, Action::pause, Action::pause};
    const bool rests = input_.players[0].levels != PlayerInput().levels || random_.chance(0.75);
    const Action tap = taps[random_.below(std::ssize(taps))];
    for (int i = 0; i < max_actions; ++i) {
        const auto action = static_cast<Action>(i);
        for (PlayerInput& player : input_.players) {
            player.set(action, !rests && action == tap && &player == input_.players.data());
        }
    }
    if (input_.held(Action::press)) {
        const Vec2 middle = screen / 4 + anywhere_on(screen / 2, random_);
        input_.add_point(PointerPoint::at(middle, PointerPoint::left_button));
    } else if (input_.pointer.buttons != 0) {
        input_.add_point(PointerPoint::at(input_.pointer.position()));
    }
}

void Monkey::note_tick(const Playthrough& run) {
    const Stage* stage = run.stage();
    const Outcome now = stage != nullptr ? stage->outcome() : Outcome::playing;
    const bool is_play = stage != nullptr && run.stage_moved() && now == Outcome::playing;
    ++(!is_play ? other_ticks_ : by_demo_ ? demo_ticks_ : random_ticks_);
    if (is_play) {
        levels_.insert(run.level_number());
        stage->cues().each<TimeJump>([&](TimeJump jump) { rewinds_ += jump.rewound ? 1 : 0; });
    }
    if (now != outcome_ && now != Outcome::playing) ++(now == Outcome::won ? wins_ : losses_);
    outcome_ = now;
    if (!run.over()) scenes_.insert(run.scenes().back());
}

std::string Monkey::json() const {
    return fmt::format(R"({{"random_ticks": {}, "demo_ticks": {}, "other_ticks": {}, )"
                       R"("attempts": {}, "wins": {}, "losses": {}, "rewinds": {}, )"
                       R"("levels": {}, "scenes": {}}})",
                       random_ticks_, demo_ticks_, other_ticks_, attempts_, wins_, losses_,
                       rewinds_, levels_.size(), scenes_.size());
}

}  // namespace sw
