#pragma once

#include <array>
#include <span>

#include "scrollwork/gfx/renderer.hpp"
#include "scrollwork/stage/stage.hpp"

#include "app/run_stats.hpp"

namespace sw {

/// What F3 shows: recent frames' times, the last one's draw calls, and the fullest pools.
class Overlay {
public:
    void add_frame(FrameTimes times) { times_[frames_++ % times_.size()] = times; }
    /// `counts` are those of the frame before, and `stage` is null if no level is running.
    void draw(Canvas& canvas, const FrameCounts& counts, const Stage* stage,
              std::span<const PoolUse> more_pools) const;

    bool is_shown = false;

private:
    void draw_graph(Canvas& canvas, Box box) const;

    std::array<FrameTimes, 120> times_{};
    std::size_t frames_ = 0;
};

}  // namespace sw
