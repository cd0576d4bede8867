// Whether a game's memory grows as its level is started again and again.
#pragma once

#include <cstdint>
#include <stdexcept>

#include <malloc.h>

#include "scrollwork/app/session.hpp"

namespace sw::test {

inline constexpr int restarts = 200;
/// A block takes at least 32 bytes, so the smallest leak in each restart comes to twice this.
inline constexpr std::int64_t heap_noise_bytes = 16 * restarts;

inline std::int64_t heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

/// By how many bytes the heap grows over 200 restarts, between which the demo plays, is drawn and
/// is heard. Now and then the level is left for the title, and is loaded again.
inline std::int64_t growth_over_restarts(const Game& game, int level) {
    constexpr int lap = 25;
    Session session(game,
                    {.headless = true, .demo = true, .level = level, .record_sound = "/dev/null"});
    Director& director = session.director();
    const auto run_lap = [&] {
        director.go_to("title", cut);
        session.frame();
        director.play(level, {}, cut);
        for (int round = 0; round < lap; ++round) {
            for (int left = round == 0 ? 40 : 2; left > 0; --left) session.frame(0.1);
            director.restart(cut);
            if (!session.frame() || director.stage()->tick() != 0) {
                throw std::logic_error("the level did not restart");
            }
        }
        return heap_bytes();
    };
    run_lap();  // Fills the caches.
    const std::int64_t before = run_lap();
    for (int done = lap; done < restarts; done += lap) run_lap();
    return run_lap() - before;
}

}  // namespace sw::test
