#pragma once

#include <functional>

#include "scrollwork/platform/window.hpp"

namespace sw {

/// A run of frames, which the system paces.
struct FrameLoop {
    /// Null if nobody is watching. Each frame is then given one tick's time, and none waits.
    const Window* window = nullptr;
    /// Is told the seconds since the frame before, and returns whether there is another.
    std::function<bool(double seconds)> frame;
    /// Called after the last frame.
    std::function<void()> finish;
    /// Called when the system may end the program with no further word, as with a hidden tab.
    std::function<void()> put_aside;
};

/// In a browser this never returns: the page calls the frames, and the callers' objects live on.
void run_loop(const FrameLoop& loop);

}  // namespace sw
