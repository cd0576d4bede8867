// b2BroadPhase used as b2ContactManager uses it: it reports new candidate pairs,
// which are kept and tested each frame until their fattened boxes part.
#include <unordered_set>

#include <box2d/b2_broad_phase.h>

#include "bench.hpp"

namespace {

constexpr int count = 20000, area = 8192;
// The scale turns Box2D's fixed 0.1 m margin into pixels. Of 8 to 400 px a metre, 100 cost least.
constexpr float metres_per_pixel = 1.f / 100;

struct Collider {
    using Pair = std::pair<int, int>;

    Swarm swarm{count, area, area};
    b2BroadPhase broad_phase;
    std::vector<int> proxies;
    std::vector<Pair> candidates, pairs;
    std::unordered_set<int> known;

    Collider() {
        proxies.reserve(count);
        for (std::intptr_t i = 0; i < count; ++i)
            proxies.push_back(broad_phase.CreateProxy(bounds(i), reinterpret_cast<void*>(i)));
    }

    b2AABB bounds(int i) const {
        const b2Vec2 corner(swarm.x[i], swarm.y[i]);
        return {metres_per_pixel * corner, metres_per_pixel * (corner + b2Vec2(8, 8))};
    }

    void AddPair(void* first, void* second) {
        int a = int(reinterpret_cast<std::intptr_t>(first));
        int b = int(reinterpret_cast<std::intptr_t>(second));
        if (a > b) std::swap(a, b);
        if (known.insert(a * count + b).second) candidates.emplace_back(a, b);
    }

    void update() {
        swarm.update();
        for (int i = 0; i < count; ++i)
            broad_phase.MoveProxy(proxies[i], bounds(i),
                                  metres_per_pixel * b2Vec2(swarm.vx[i], swarm.vy[i]));
        broad_phase.UpdatePairs(this);
        std::erase_if(candidates, [&](Pair pair) {
            const auto [a, b] = pair;
            return !broad_phase.TestOverlap(proxies[a], proxies[b]) && known.erase(a * count + b);
        });
        pairs.clear();
        for (const auto& [a, b] : candidates)
            if (swarm.overlap(a, b)) pairs.emplace_back(a, b);
    }
};

}  // namespace

int main(int argc, char** argv) {
    const Options options(argc, argv);
    require(options.scene == "collide", "unknown scene");
    Bench bench("box2d", options);
    Collider collider;
    std::int64_t total = 0;
    bench.run([&](int) {
        collider.update();
        total += std::ssize(collider.pairs);
    });
    bench.report(total);
}
