#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "scrollwork/core/handles.hpp"
#include "scrollwork/core/random.hpp"
#include "scrollwork/view/particle_kind.hpp"

namespace sw {

struct LiveParticle {
    Vec2 position;
    Vec2 velocity;
    float age = 0;  ///< Negative while it waits.
    float life = 1;
    float size = 1;  ///< In pixels if its kind has a size, and otherwise a factor.
    float rotation = 0;
    float spin = 0;
    Color tint;
    std::uint16_t kind = 0;
    std::uint16_t luck = 0;  ///< Picks a random frame.
    int frame = -1;          ///< If it is not the kind that picks it.
    Text text;
    std::optional<std::int64_t> number;

    [[nodiscard]] bool is_text() const { return !text.empty() || number.has_value(); }
};

/// How particles start, as far as their kind does not say.
struct ParticleStart {
    Vec2 from;  ///< They start along the way from here...
    Vec2 to = from;
    double seconds = 0;  ///< ...to there, which takes this long.
    Vec2 area;
    double direction = 0;
    Vec2 velocity;
    Color tint;
    double scale = 1;
    bool exact = false;  ///< The kind's radius does not apply.
};

/// The particles that are alive, oldest first, and how they move.
class ParticlePool {
public:
    /// The kinds must outlive it.
    ParticlePool(std::span<const ParticleKind> kinds, int limit);

    /// Returns those for which there was room.
    std::span<LiveParticle> start(std::size_t kind, int count, const ParticleStart& how);
    /// A whole number from the kind's `count`.
    [[nodiscard]] int burst_count(std::size_t kind);
    void step();
    void clear() { live_.clear(); }

    [[nodiscard]] std::span<LiveParticle> live() { return live_; }
    [[nodiscard]] int size() const { return static_cast<int>(live_.size()); }
    [[nodiscard]] int limit() const { return limit_; }
    [[nodiscard]] std::int64_t refused() const { return refused_; }

private:
    [[nodiscard]] double pick(ParticleKind::Range range) {
        return random_.between(range.low, range.high);
    }

    std::span<const ParticleKind> kinds_;
    std::vector<double> speed_kept_;  // By each kind, after one tick of drag.
    std::vector<LiveParticle> live_;
    int limit_;
    std::int64_t refused_ = 0;
    Random random_;  // Not the world's, which showing must not disturb.
};

}  // namespace sw
