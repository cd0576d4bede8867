// What the settings of a run mean for how it starts and when it ends.
#pragma once

#include <cstdint>

#include "scrollwork/app/session.hpp"

#include "app/settings.hpp"

namespace sw {

/// Whether it goes as fast as it can, with nobody to see it.
[[nodiscard]] bool is_unattended(const RunSettings& run);
/// Whether a person plays. Such a run has saves and a new seed, unless it is told otherwise.
[[nodiscard]] bool is_played_by_hand(const RunSettings& run);
[[nodiscard]] std::uint64_t choose_seed(const RunSettings& run);

/// Makes a run that was meant for a window worth doing with no display, and says so. Returns
/// whether it has no input of its own.
bool do_without_display(RunSettings& run, const Game& game, const GameSettings& settings);

/// How far a run has got.
struct RunState {
    std::int64_t ticks = 0;
    Outcome outcome = Outcome::playing;
    bool script_finished = false;
};

/// Whether it has done what it was started for. `--frames` and a replay's end are apart from this.
[[nodiscard]] bool has_run_its_course(const RunSettings& run, RunState state);

}  // namespace sw
