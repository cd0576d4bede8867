#pragma once

#include <optional>

#include "kit/box_sieve.hpp"
#include "kit/open_air.hpp"
#include "kit/projectile_pool.hpp"
#include "kit/silhouette.hpp"

namespace sw {

class PaintedGround;

/// Moves a stage's projectiles and finds what they hit. It keeps nothing from tick to tick.
class ProjectileFlight final : public Annex {
public:
    /// Reads the kinds' images.
    ProjectileFlight(Memory& memory, Stage& stage);

    void tick();

private:
    /// A kind, as the loops want it.
    struct Shape {
        const ProjectileKind* kind = nullptr;
        PixelMask mask;
        bool turns = false;
        Vec2 reach;            ///< From the middle to the farthest solid pixel.
        double thickness = 1;  ///< The longest step that leaves no gap.
        std::int32_t life_ticks = 0;
    };
    /// An entity, or a projectile that shoots others down.
    struct Obstacle {
        int team = 0;
        Entity entity;
        std::uint32_t projectile = 0;
    };
    struct Stop {
        double fraction = 1;
        std::optional<ProjectileEnded::By> by;
        const Obstacle* obstacle = nullptr;
    };

    [[nodiscard]] Vec2 step_of(const Projectile& one) const {
        return one.velocity * tick_seconds + drift_;
    }
    [[nodiscard]] Silhouette silhouette_of(const Projectile& one, double fraction) const;
    [[nodiscard]] Box path_of(const Projectile& one) const;
    /// The first fraction of the tick's step, up to `limit`, that `test` accepts.
    template <class Test>
    [[nodiscard]] std::optional<double> first_along(const Projectile& one, double distance,
                                                    double limit, Test test) const;

    void list_obstacles(std::span<const Projectile> all);
    [[nodiscard]] bool ground_in(Rect area) const;
    [[nodiscard]] std::optional<double> meet_ground(const Projectile& one) const;
    void meet_obstacle(Projectile& one, std::size_t index, Stop& stop);
    void hit(const Projectile& one, Entity target, double fraction);
    void settle(Projectile& one, const Stop& stop);
    void end(Projectile& one, ProjectileEnded::By by, double fraction);

    Stage& stage_;
    ProjectilePool& pool_;
    const PaintedGround* painted_ = nullptr;
    std::vector<Shape> shapes_;
    bool any_shoots_down_ = false;

    Vec2 drift_;
    std::span<Projectile> flying_;
    std::vector<Obstacle> obstacles_;      // The entities first.
    std::vector<Silhouette> silhouettes_;  // Of the entities.
    std::vector<Box> boxes_;
    BoxSieve sieve_;
    OpenAir open_air_;
};

}  // namespace sw
