#include "scrollwork/collision/broad_phase.hpp"

#include "scenes.hpp"
#include "swarm.hpp"

namespace sw::bench {

int collide(const Options& options) {
    constexpr int count = 20'000;
    Timing timing(options);
    Swarm swarm(count, {8192, 8192});
    const auto box_of = [&](std::size_t i) { return Box::at({swarm.x[i], swarm.y[i]}, {8, 8}); };
    BroadPhase broad_phase(count, count);
    std::int64_t total = 0;
    timing.run([&](int) {
        swarm.update();
        total += std::ssize(broad_phase.pairs({count, box_of}));
    });
    timing.report(total);
    return 0;
}

}  // namespace sw::bench
