// A projectile's position is where this tick's step begins until all have been tested, so that two
// of them meet the same way whichever comes first in the pool.
#include "kit/projectile_flight.hpp"

#include "kit/bodies.hpp"
#include "kit/look_masks.hpp"
#include "kit/painted_ground.hpp"

namespace sw {
namespace {

/// The age of one that has ended in this tick.
constexpr std::int32_t spent = -1;

PixelMask disc_mask(double radius) {
    const int side = std::max(floor_to_int(2 * radius + 0.5), 1);
    PixelMask mask({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 from_middle = to_vec({2 * x + 1 - side, 2 * y + 1 - side});
            if (dot(from_middle, from_middle) <= side * side) mask.set({x, y});
        }
    }
    return mask;
}

/// Never 0.
std::uint64_t tag_of(Entity entity) {
    return (entity.index + std::uint64_t{entity.generation} * 4099) % 0xffff + 1;
}

bool has_pierced(const Projectile& one, Entity target) {
    for (std::uint64_t tags = one.pierced; tags != 0; tags >>= 16) {
        if ((tags & 0xffff) == tag_of(target)) return true;
    }
    return false;
}

std::size_t most_obstacles(const Stage& stage) {
    return room_for(stage.world(), stage.world().id_of<Target>()) +
           ProjectilePool::of(stage).settings().room;
}

}  // namespace

ProjectileFlight::ProjectileFlight(Memory& /*memory*/, Stage& stage)
    : stage_(stage), pool_(ProjectilePool::of(stage)), sieve_(most_obstacles(stage)) {
    if (pool_.settings().painted_ground) painted_ = &PaintedGround::of(stage);
    for (const ProjectileKind& kind : pool_.settings().kinds) {
        Shape shape{.kind = &kind,
                    .life_ticks = floor_to_int(kind.life_seconds * ticks_per_second + 0.5)};
        if (kind.radius <= 0 && !kind.image.empty()) {
            shape.mask = LookMasks::of(stage).first_frame(kind.image, kind.clip);
            shape.turns = kind.turns;
        }
        if (shape.mask.solid_area().empty()) shape.mask = disc_mask(kind.radius);
        const Box solid = to_box(shape.mask.solid_area()) + to_vec(shape.mask.size()) / -2;
        shape.reach = {std::max(-solid.min.x, solid.max.x), std::max(-solid.min.y, solid.max.y)};
        if (shape.turns) shape.reach = Vec2{1, 1} * length(shape.reach);
        shape.reach += {0.5, 0.5};  // For rounding to whole pixels.
        shape.thickness = std::min(solid.size().x, solid.size().y);
        any_shoots_down_ = any_shoots_down_ || kind.shoots_down;
        shapes_.push_back(std::move(shape));
    }
    obstacles_.reserve(most_obstacles(stage));
    boxes_.reserve(most_obstacles(stage));
    silhouettes_.reserve(room_for(stage.world(), stage.world().id_of<Target>()));
}

Silhouette ProjectileFlight::silhouette_of(const Projectile& one, double fraction) const {
    const Shape& shape = shapes_[one.kind];
    const Vec2 middle = one.position + step_of(one) * fraction;
    const Vec2 half = to_vec(shape.mask.size()) / 2;
    const bool points_right = one.velocity.y == 0 && one.velocity.x >= 0;
    if (!shape.turns || points_right) return {shape.mask, nearest_pixel(middle - half)};
    const Vec2 along = normalized(one.velocity);
    return {shape.mask,
            Transform{along, {-along.y, along.x}, middle} * Transform::translation(-half)};
}

inline Box ProjectileFlight::path_of(const Projectile& one) const {
    const Box start{one.position, one.position};
    return merged(start, one.position + step_of(one)).grown(shapes_[one.kind].reach);
}

template <class Test>
std::optional<double> ProjectileFlight::first_along(const Projectile& one, double distance,
                                                    double limit, Test test) const {
    constexpr int most_steps = 256;
    const int steps =
        std::min(floor_to_int(distance / shapes_[one.kind].thickness) + 1, most_steps);
    // Where a step begins was tested in the tick before, unless it has just been fired.
    for (int step = one.age_ticks == 0 ? 0 : 1; step <= steps; ++step) {
        const double fraction = static_cast<double>(step) / steps;
        if (fraction > limit) break;
        if (test(fraction)) return fraction;
    }
    return std::nullopt;
}

void ProjectileFlight::list_obstacles(std::span<const Projectile> all) {
    obstacles_.clear();
    silhouettes_.clear();
    boxes_.clear();
    LookMasks& masks = LookMasks::of(stage_);
    std::as_const(stage_).world().each<Target, Placement>(
        [&](Entity entity, const Target& target, const Placement&) {
            obstacles_.push_back({target.team, entity});
            boxes_.push_back(to_box(silhouettes_.emplace_back(masks.silhouette(entity)).area()));
        });
    for (std::uint32_t i = 0; any_shoots_down_ && i < all.size(); ++i) {
        const ProjectileKind& kind = *shapes_[all[i].kind].kind;
        if (!kind.shoots_down) continue;
        obstacles_.push_back({kind.team, {}, i});
        boxes_.push_back(path_of(all[i]));
    }
}

bool ProjectileFlight::ground_in(Rect area) const {
    return painted_ != nullptr ? painted_->overlaps(area) : stage_.ground().overlaps(to_box(area));
}

std::optional<double> ProjectileFlight::meet_ground(const Projectile& one) const {
    const Vec2 step = step_of(one);
    if (painted_ != nullptr) {
        return first_along(one, length(step), 1, [&](double fraction) {
            return painted_->overlaps(silhouette_of(one, fraction));
        });
    }
    const Circle circle{one.position, shapes_[one.kind].thickness / 2};
    // A sweep lets out what starts inside: one that was fired there, or that ground has covered.
    if (one.age_ticks % 8 == 0 && stage_.ground().overlaps(circle)) return 0;
    const std::optional<Hit> hit = stage_.ground().sweep(circle, step, OneWay::ignored);
    return hit ? std::optional(hit->fraction) : std::nullopt;
}

void ProjectileFlight::meet_obstacle(Projectile& one, std::size_t index, Stop& stop) {
    const Obstacle& obstacle = obstacles_[index];
    const Projectile* other = obstacle.entity ? nullptr : &flying_[obstacle.projectile];
    if (other != nullptr ? other->age_ticks == spent : has_pierced(one, obstacle.entity)) return;

    const Vec2 closing = step_of(one) - (other != nullptr ? step_of(*other) : Vec2{});
    const std::optional<double> met =
        first_along(one, length(closing), stop.fraction, [&](double fraction) {
            const Silhouette own = silhouette_of(one, fraction);
            return other != nullptr ? overlaps(own, silhouette_of(*other, fraction))
                                    : overlaps(own, silhouettes_[index]);
        });
    if (!met || (stop.obstacle != nullptr && *met == stop.fraction)) return;
    if (other == nullptr && shapes_[one.kind].kind->pierces) {
        one.pierced = one.pierced << 16 | tag_of(obstacle.entity);
        return hit(one, obstacle.entity, *met);
    }
    using By = ProjectileEnded::By;
    stop = {*met, other != nullptr ? By::projectile : By::target, &obstacle};
}

void ProjectileFlight::hit(const Projectile& one, Entity target, double fraction) {
    const ProjectileKind& kind = *shapes_[one.kind].kind;
    const Vec2 position = one.position + step_of(one) * fraction;
    stage_.world().send(target, ProjectileHit{kind.name, kind.damage, position, one.velocity});
}

void ProjectileFlight::end(Projectile& one, ProjectileEnded::By by, double fraction) {
    stage_.world().broadcast(ProjectileEnded{shapes_[one.kind].kind->name, by,
                                             one.position + step_of(one) * fraction, one.velocity});
    one.age_ticks = spent;
}

void ProjectileFlight::settle(Projectile& one, const Stop& stop) {
    if (stop.by == ProjectileEnded::By::target) hit(one, stop.obstacle->entity, stop.fraction);
    end(one, *stop.by, stop.fraction);
    if (stop.by != ProjectileEnded::By::projectile) return;
    Projectile& other = flying_[stop.obstacle->projectile];
    if (!shapes_[other.kind].kind->pierces) end(other, *stop.by, stop.fraction);
}

void ProjectileFlight::tick() {
    if (pool_.all().empty()) return;
    flying_ = pool_.edit_all();
    drift_ = pool_.drift(stage_);
    list_obstacles(flying_);
    sieve_.assign(boxes_);
    open_air_.forget();

    for (Projectile& one : flying_) {
        if (one.age_ticks == spent) continue;
        const ProjectileKind& kind = *shapes_[one.kind].kind;
        const Box path = path_of(one);
        Stop stop;
        if (kind.hits_ground &&
            !open_air_.holds(path, [this](Rect area) { return ground_in(area); })) {
            if (const std::optional<double> met = meet_ground(one))
                stop = {*met, ProjectileEnded::By::ground};
        }
        sieve_.each_near(path, [&](std::size_t index) {
            const Obstacle& obstacle = obstacles_[index];
            if (obstacle.team == kind.team || !(obstacle.entity || kind.fragile)) return;
            if (overlaps(path, boxes_[index])) meet_obstacle(one, index, stop);
        });
        if (stop.by) settle(one, stop);
    }

    const Box view = stage_.camera().visible();
    std::size_t kept = 0;
    for (Projectile& one : flying_) {
        const Shape& shape = shapes_[one.kind];
        if (one.age_ticks == spent) continue;
        if (++one.age_ticks >= shape.life_ticks) {
            end(one, ProjectileEnded::By::age, 1);
            continue;
        }
        const Vec2 position = one.position + step_of(one);
        if (!view.grown({shape.kind->margin, shape.kind->margin}).contains(position)) continue;
        flying_[kept++] = {position, one.velocity + shape.kind->gravity * tick_seconds,
                           one.pierced, one.age_ticks, one.kind};
    }
    pool_.shorten(kept);
}

}  // namespace sw
