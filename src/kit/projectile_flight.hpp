#pragma once

#include "scrollwork/stage/tile_watcher.hpp"

#include "kit/projectile_pool.hpp"
#include "kit/silhouette.hpp"
#include "kit/vicinity.hpp"

namespace sw {

class PaintedGround;

/// Moves a stage's projectiles and finds what they hit.
class ProjectileFlight final : public Annex {
public:
    /// Reads the kinds' images.
    ProjectileFlight(Memory& memory, Stage& stage);

    void tick();

private:
    /// A kind, as the loops want it.
    struct Shape {
        ProjectileKind kind;
        PixelMask mask;
        bool turns = false;
        Vec2 reach;            ///< From the middle to the farthest solid pixel.
        double thickness = 1;  ///< The longest step that leaves no gap.
        std::int32_t life_ticks = 0;
        Box range;  ///< Where it may be after this tick.
    };
    struct Mark {
        Entity entity;
        int team = 0;
        Silhouette silhouette;
    };
    struct Near {
        Projectile* projectile = nullptr;
        Point spot;  ///< Negative for one that is too large, fast or far for the sieves.
    };

    [[nodiscard]] Vec2 step_of(const Projectile& one) const {
        return one.velocity * tick_seconds + drift_;
    }
    [[nodiscard]] Box path_of(const Projectile& one) const {
        const Box start{one.position, one.position};
        return merged(start, one.position + step_of(one)).grown(shapes_[one.kind].reach);
    }
    /// From the middle of its step to the edge of its path.
    [[nodiscard]] static Vec2 spread_of(Vec2 half_step, const Shape& shape) {
        return shape.reach + Vec2{std::abs(half_step.x), std::abs(half_step.y)};
    }
    [[nodiscard]] Silhouette silhouette_of(const Projectile& one, double fraction) const;
    /// The first fraction of the tick, up to `limit`, that `test` accepts; over 1 if there is none.
    template <class Test>
    [[nodiscard]] double first_along(const Projectile& one, Vec2 closing, double limit,
                                     Test test) const;

    void shoot_down(std::span<Projectile> all);
    void list_targets();
    void choose_vicinity(std::span<const Projectile> all);
    /// Fills `near` with those that may meet something, and returns their number.
    std::size_t sift(std::span<Projectile> block, Near* near) const;
    [[nodiscard]] double meet_ground(const Projectile& one) const;
    [[nodiscard]] double meet(const Projectile& one, const Mark& mark, double limit) const;
    void collide(const Near& near);
    /// Moves those that fly on to `to`, and returns the end of them.
    Projectile* advance(std::span<Projectile> block, Projectile* to);
    void hit(const Projectile& one, Entity target, double fraction);
    void end(Projectile& one, ProjectileEnded::By by, double fraction);

    Stage& stage_;
    ProjectilePool& pool_;
    const PaintedGround* painted_ = nullptr;
    std::vector<Shape> shapes_;
    bool any_shoots_down_ = false;
    Vicinity vicinity_;
    OpenAir open_air_;
    TileWatcher tiles_;
    std::uint64_t terrain_seen_ = 0;

    // Only of use within a tick.
    Vec2 drift_;
    std::vector<Mark> marks_;
    std::vector<Projectile*> interceptors_;
    std::vector<Box> boxes_;
    BoxSieve sieve_;
};

}  // namespace sw
