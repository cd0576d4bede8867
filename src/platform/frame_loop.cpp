#include "platform/frame_loop.hpp"

#include "scrollwork/core/tick.hpp"
#include "scrollwork/platform/clock.hpp"

namespace sw {

void run_loop(const FrameLoop& loop) {
    // Where presenting does not wait for the display, this keeps a core from spinning.
    constexpr double shortest_frame = 1.0 / 500;
    double seconds = tick_seconds;
    for (double start = clock_seconds(); loop.frame(seconds);) {
        if (loop.window == nullptr) continue;
        const double pause = loop.window->is_shown() ? shortest_frame : 2 * tick_seconds;
        sleep_seconds(start + pause - clock_seconds());
        const double now = clock_seconds();
        seconds = now - start;
        start = now;
    }
    loop.finish();
}

}  // namespace sw
