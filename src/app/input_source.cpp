#include "app/input_source.hpp"

#include <utility>

#include "scrollwork/platform/folders.hpp"

namespace sw {

InputSource::InputSource(const Game& game, const RunSettings& run, const GameSettings& settings,
                         const Tape& tape, Host* host, Notices& notices)
    : game_(game), run_(run), tape_(tape), host_(host), notices_(notices) {
    if (!run.input.empty()) script_ = load_input_script(run.input, settings.actions);
    try {
        user_bindings_ = user_data_folder(settings.name) / "bindings.toml";
    } catch (const Error&) {
        user_bindings_.clear();  // The session says so when it looks for the saves.
    }
    bind(settings);
}

void InputSource::set_up(Window* window) {
    if (window == nullptr || window->is_offscreen()) return;
    window->enable_gamepads();
    if (devices_.bindings().uses(Control::Kind::tilt)) window->enable_tilt();
}

void InputSource::start(std::uint64_t seed) {
    if (run_.monkey) monkey_.emplace(game_, seed);
}

void InputSource::bind(const GameSettings& settings) {
    std::vector<Problem> problems;
    devices_.set_bindings(load_user_bindings(user_bindings_, settings, problems));
    for (const Problem& problem : problems) Notices::warn(problem);
}

void InputSource::keep_rebound(const GameSettings& settings) {
    const bool ended = was_binding_ && !devices_.is_binding();
    was_binding_ = devices_.is_binding();
    if (ended) keep_bindings(settings);
}

void InputSource::reset_bindings(const GameSettings& settings) {
    devices_.set_bindings(settings.bindings);
    keep_bindings(settings);
}

void InputSource::keep_bindings(const GameSettings& settings) {
    if (user_bindings_.empty()) return;
    try {
        save_user_bindings(user_bindings_, settings, devices_.bindings());
    } catch (const Error& error) {
        notices_.show(error.problem());
    }
}

void InputSource::set_screen(const Display& display, Point window_pixels) {
    was_binding_ = was_binding_ || devices_.is_binding();
    const Rect screen = letterbox(display, window_pixels);
    devices_.set_screen(Transform::scaling(to_vec(display.size) / to_vec(screen.size())) *
                            Transform::translation(-to_vec(screen.corner())),
                        display.size);
}

InputRecord InputSource::next_record(const Playthrough& playthrough, bool may_pause) {
    if (tape_.replay() != nullptr) return tape_.next_input();
    if (monkey_) {
        devices_.drop_waiting();
        return monkey_->next_record(playthrough, may_pause);
    }
    if (const auto given = host_ != nullptr ? host_->next_input() : std::nullopt) return *given;
    InputRecord by_hand = devices_.next_record();
    if (std::exchange(presses_pause_, false)) by_hand.players[0].set(Action::pause, 1);
    if (script_) return script_->next_record();
    if (!run_.demo && !walks_right_) return by_hand;
    last_ = last_.continued();
    if (!run_.demo) {
        last_.players[0].set(Action::right, 1);
    } else if (const Stage* stage = playthrough.stage()) {
        game_.hooks().demo(*stage, last_);
    }
    return last_;
}

void InputSource::note_tick(const Playthrough& playthrough) {
    if (monkey_) monkey_->note_tick(playthrough);
}

int InputSource::gamepad_count() const {
    int count = 0;
    for (int i = 0; i < max_players; ++i) count += devices_.has_gamepad(i) ? 1 : 0;
    return count;
}

}  // namespace sw
