#include "app/run_course.hpp"

#include <chrono>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/platform/folders.hpp"

namespace sw {
namespace {

/// How long an offscreen run lasts if nothing else says when it ends.
constexpr int unattended_ticks = 180;
constexpr int unattended_monkey_ticks = 60 * ticks_per_second;
/// A demo that has not won by then never will.
constexpr int longest_demo_ticks = 30 * 60 * ticks_per_second;

}  // namespace

bool is_unattended(const RunSettings& run) {
    return run.headless || run.no_draw;
}

bool is_played_by_hand(const RunSettings& run) {
    return !is_unattended(run) && run.input.empty() && !run.demo && !run.monkey;
}

std::uint64_t choose_seed(const RunSettings& run) {
    if (run.seed || !is_played_by_hand(run)) return run.seed.value_or(1);
    return mix_bits(std::chrono::system_clock::now().time_since_epoch().count()) >> 33;
}

bool do_without_display(RunSettings& run, const Game& game, const GameSettings& settings) {
    run.headless = true;
    const bool is_idle = run.input.empty() && run.replay.empty() && !run.edit && !run.monkey;
    if (is_idle) {
        run.demo = run.demo || game.hooks().demo;
        run.level = run.level.value_or(1);
    }
    if (run.screenshot.empty()) {
        const std::filesystem::path folder = user_cache_folder(settings.name);
        std::error_code ignored;  // Saving the picture reports it.
        std::filesystem::create_directories(folder, ignored);
        run.screenshot = folder / "screenshot.png";
    }
    fmt::print(stderr, "There is no display, so this plays offscreen. The last frame goes to {}\n",
               to_utf8(run.screenshot));
    return is_idle;
}

bool has_run_its_course(const RunSettings& run, RunState state) {
    const bool decided = state.outcome != Outcome::playing;
    if (run.demo) return decided || (!run.frames && state.ticks >= longest_demo_ticks);
    if (!is_unattended(run) || run.frames || !run.replay.empty()) return false;
    if (!run.input.empty()) return state.script_finished;
    if (run.monkey) return state.ticks >= unattended_monkey_ticks;
    return decided || state.ticks >= unattended_ticks;
}

}  // namespace sw
