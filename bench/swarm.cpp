#include "swarm.hpp"

#include <algorithm>

#include "harness.hpp"

namespace sw::bench {
namespace {

// The sanitizers are not ready yet when a program picks among clones.
#if defined(__x86_64__) && defined(__linux__) && defined(NDEBUG) && !defined(__clang__)
__attribute__((target_clones("avx2", "default")))
#endif
void bounce(float* __restrict position, float* __restrict speed, std::size_t count, float limit) {
    for (std::size_t i = 0; i < count; ++i) {
        const float to = position[i] + speed[i];
        const float reflected = std::min(std::abs(to), 2 * limit - to);
        speed[i] *= reflected == to ? 1.0F : -1.0F;
        position[i] = reflected;
    }
}

}  // namespace

Swarm::Swarm(int count, Point area) : limit(area - Point{8, 8}) {
    SceneRandom random;
    const auto sixteenths = [](int value) { return static_cast<float>(value) / 16; };
    for (int i = 0; i < count; ++i) {
        x.push_back(sixteenths(random(16 * limit.x)));
        y.push_back(sixteenths(random(16 * limit.y)));
        vx.push_back(sixteenths(random(129) - 64));
        vy.push_back(sixteenths(random(129) - 64));
    }
}

void Swarm::update() {
    bounce(x.data(), vx.data(), x.size(), static_cast<float>(limit.x));
    bounce(y.data(), vy.data(), y.size(), static_cast<float>(limit.y));
}

std::int64_t Swarm::checksum() const {
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < x.size(); ++i) sum += static_cast<std::int64_t>((x[i] + y[i]) * 16);
    return sum;
}

}  // namespace sw::bench
