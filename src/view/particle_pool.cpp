#include "view/particle_pool.hpp"

#include <cmath>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/tick.hpp"

namespace sw {

ParticlePool::ParticlePool(std::span<const ParticleKind> kinds, int limit)
    : kinds_(kinds), limit_(std::max(limit, 0)) {
    live_.reserve(limit_);
    for (const ParticleKind& kind : kinds) {
        speed_kept_.push_back(std::exp(-kind.drag * tick_seconds));
    }
}

int ParticlePool::burst_count(std::size_t kind) {
    return floor_to_int(pick({kinds_[kind].count.low, kinds_[kind].count.high + 1}));
}

std::span<LiveParticle> ParticlePool::start(std::size_t kind, int count, const ParticleStart& how) {
    const ParticleKind& rules = kinds_[kind];
    const int first = size();
    const int made = std::clamp(count, 0, limit_ - first);
    refused_ += std::max(count, 0) - made;
    for (int nth = 0; nth < made; ++nth) {
        const double along = (nth + random_.fraction()) / made;
        const Vec2 heading = direction(how.direction + rules.spread * pick({-0.5, 0.5}));
        const Vec2 scatter = how.area * Vec2{pick({-0.5, 0.5}), pick({-0.5, 0.5})};
        const double radius = how.exact ? 0 : pick(rules.radius) * how.scale;
        live_.push_back(
            {.position = lerp(how.from, how.to, along) + scatter + heading * radius,
             .velocity = how.velocity + heading * (pick(rules.speed) * how.scale),
             .age = -static_cast<float>(along * how.seconds + pick(rules.delay)),
             .life = static_cast<float>(pick(rules.life)),
             .size = static_cast<float>((rules.size ? pick(*rules.size) : 1) * how.scale),
             .rotation = static_cast<float>(pick(rules.rotation)),
             .spin = static_cast<float>(pick(rules.spin)),
             .tint = how.tint,
             .kind = static_cast<std::uint16_t>(kind),
             .luck = static_cast<std::uint16_t>(random_.bits())});
    }
    return live().subspan(first);
}

void ParticlePool::step() {
    // Closing the gaps in order keeps what overlaps from flickering.
    std::size_t kept = 0;
    for (LiveParticle& particle : live_) {
        if (!(particle.age < particle.life)) continue;
        particle.age += static_cast<float>(tick_seconds);
        if (particle.age > 0) {
            // The velocity changes first, so going back along it retraces this very step.
            const double seconds = std::min<double>(particle.age, tick_seconds);
            particle.velocity = particle.velocity * speed_kept_[particle.kind] +
                                kinds_[particle.kind].gravity * seconds;
            particle.position += particle.velocity * seconds;
        }
        live_[kept++] = particle;
    }
    live_.resize(kept);
}

}  // namespace sw
