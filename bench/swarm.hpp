#pragma once

#include <cstdint>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw::bench {

/// Boxes of 8 x 8 pixels that bounce around an area. This is the scene's game code.
struct Swarm {
    Swarm(int count, Point area);

    void update();
    [[nodiscard]] std::int64_t checksum() const;

    Point limit;
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> vx;
    std::vector<float> vy;
};

}  // namespace sw::bench
