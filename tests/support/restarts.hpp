// Whether a game's memory grows as its level is started again and again.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include <malloc.h>

#include "scrollwork/app/session.hpp"

namespace sw::test {

inline constexpr int restarts = 200;
/// A block takes at least 32 bytes, so the smallest leak in each restart comes to twice this.
inline constexpr std::int64_t heap_noise_bytes = 16 * restarts;

inline std::int64_t heap_bytes() {
    // glibc counts up to 7 freed blocks of each small size as in use, so let it always have 7.
    for (std::size_t size = 24; size <= 1032; size += 16) {
        std::array<std::vector<char>, 16> blocks;
        for (std::vector<char>& block : blocks) block.resize(size);
    }
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

/// How many bytes the heap steadily gains over 200 restarts, between which the demo plays and is
/// heard. Unless it is drawn, the level is now and then left for the title and loaded again: Mesa
/// holds on to deleted textures, which would count.
inline std::int64_t growth_over_restarts(const Game& game, int level, bool draws) {
    setenv("GALLIUM_NOOP", "1", 1);  // Mesa then takes every call and draws nothing.
    setenv("GALLIUM_THREAD", "0", 1);
    constexpr int lap = 25;
    Session session(game, {.headless = true,
                           .no_draw = !draws,
                           .demo = true,
                           .level = level,
                           .record_sound = "/dev/null"});
    Director& director = session.director();
    const auto run_lap = [&] {
        if (!draws) {
            director.go_to("title", cut);
            session.frame();
            director.play(level, {}, cut);
        }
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
    std::int64_t latest = run_lap();
    std::array<std::int64_t, restarts / lap> growths{};
    for (std::int64_t& growth : growths) {
        growth = run_lap() - latest;
        latest += growth;
    }
    // A leak shows in every lap. The driver's buffers grow in a few.
    std::sort(growths.begin(), growths.end());
    return growths[growths.size() / 2 - 1] * std::ssize(growths);
}

inline std::int64_t growth_over_restarts(const Game& game, int level) {
    return std::max(growth_over_restarts(game, level, true),
                    growth_over_restarts(game, level, false));
}

}  // namespace sw::test
