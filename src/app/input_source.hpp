#pragma once

#include <optional>

#include "scrollwork/app/session.hpp"
#include "scrollwork/platform/window.hpp"

#include "app/host.hpp"
#include "app/monkey.hpp"
#include "app/notices.hpp"
#include "app/settings.hpp"
#include "app/tape.hpp"
#include "input/script.hpp"

namespace sw {

/// Where a run's input comes from: the first that it has of a replay, the monkey, the host, a
/// script, the demo and the devices.
class InputSource {
public:
    /// All that it is given but `settings` must outlive it. `host` may be null.
    InputSource(const Game& game, const RunSettings& run, const GameSettings& settings,
                const Tape& tape, Host* host, Notices& notices);

    [[nodiscard]] InputCollector& devices() { return devices_; }
    /// Starts the devices that the bindings use, if someone can be at the window.
    void set_up(Window* window);
    /// Call it once the run has its seed.
    void start(std::uint64_t seed);
    /// Takes the game's bindings, and the user's own over them.
    void bind(const GameSettings& settings);
    /// Saves the user's bindings if a rebinding has just ended.
    void keep_rebound(const GameSettings& settings);
    /// Goes back to the game's own bindings, in the user's file too.
    void reset_bindings(const GameSettings& settings);
    void set_screen(const Display& display, Point window_pixels);
    /// Makes a run with no other input go right, so that there is something to see.
    void walk_right_if_idle() { walks_right_ = true; }
    /// As if the player had, in the next record.
    void press_pause() { presses_pause_ = true; }

    [[nodiscard]] InputRecord next_record(const Playthrough& playthrough, bool may_pause);
    /// Call it after each tick, before its cues are taken.
    void note_tick(const Playthrough& playthrough);
    /// A monkey that quits starts the game again, and so does the recording of one.
    [[nodiscard]] bool outlasts_quitting() const { return monkey_ || tape_.replay() != nullptr; }
    /// Null unless it plays.
    [[nodiscard]] const Monkey* monkey() const { return monkey_ ? &*monkey_ : nullptr; }
    [[nodiscard]] int gamepad_count() const;
    [[nodiscard]] bool script_finished() const { return script_ && script_->finished(); }

private:
    void keep_bindings(const GameSettings& settings);

    const Game& game_;
    const RunSettings& run_;
    const Tape& tape_;
    Host* host_;
    Notices& notices_;
    InputCollector devices_;
    std::optional<InputScript> script_;
    std::optional<Monkey> monkey_;
    std::filesystem::path user_bindings_;  // Empty if there is no folder for them.
    InputRecord last_;
    bool was_binding_ = false;
    bool walks_right_ = false;
    bool presses_pause_ = false;
};

}  // namespace sw
