#include <vector>

#include "scrollwork/collision/broad_phase.hpp"

#include "scenes.hpp"
#include "swarm.hpp"

namespace sw::bench {
namespace {

SW_VECTOR_CLONES void place_boxes(const Swarm& swarm, std::vector<Box>& boxes) {
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes[i] = Box::at({swarm.x[i], swarm.y[i]}, {8, 8});
    }
}

}  // namespace

int collide(const Options& options) {
    constexpr int count = 20'000;
    Timing timing(options);
    Swarm swarm(count, {8192, 8192});
    std::vector<Box> boxes(count);
    BroadPhase broad_phase(count, count);
    std::int64_t total = 0;
    timing.run([&](int) {
        swarm.update();
        place_boxes(swarm, boxes);
        total += std::ssize(broad_phase.pairs(boxes));
    });
    timing.report(total);
    return 0;
}

}  // namespace sw::bench
