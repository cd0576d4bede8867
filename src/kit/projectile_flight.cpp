#include "kit/projectile_flight.hpp"

#include "scrollwork/terrain/terrain.hpp"

#include "kit/bodies.hpp"
#include "kit/look_masks.hpp"
#include "kit/painted_ground.hpp"

namespace sw {
namespace {

/// The age of one that has ended in this tick.
constexpr std::int32_t spent = -1;
/// The fraction of a tick at which what does not happen would.
constexpr double never = 2;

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

std::size_t most_targets(const Stage& stage) {
    return room_for(stage.world(), stage.world().id_of<Target>());
}

}  // namespace

ProjectileFlight::ProjectileFlight(Memory& /*memory*/, Stage& stage)
    : stage_(stage),
      pool_(ProjectilePool::of(stage)),
      tiles_(stage),
      sieve_(std::max<std::size_t>(most_targets(stage), pool_.settings().room)) {
    if (pool_.settings().painted_ground) painted_ = &PaintedGround::of(stage);
    for (const ProjectileKind& kind : pool_.settings().kinds) {
        Shape shape{.kind = kind, .life_ticks = to_ticks(kind.life_seconds)};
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
    marks_.reserve(most_targets(stage));
    interceptors_.reserve(any_shoots_down_ ? pool_.settings().room : 0);
    boxes_.reserve(std::max(marks_.capacity(), interceptors_.capacity()));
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

template <class Test>
inline double ProjectileFlight::first_along(const Projectile& one, Vec2 closing, double limit,
                                            Test test) const {
    constexpr int most_steps = 256;
    const double distance = std::abs(closing.x) + std::abs(closing.y);
    const double thickness = shapes_[one.kind].thickness;
    const int steps =
        distance < thickness ? 1 : std::min(floor_to_int(distance / thickness) + 1, most_steps);
    // Where a step begins was tested in the tick before, unless it has just been fired.
    for (int step = one.age_ticks == 0 ? 0 : 1; step <= steps; ++step) {
        const double fraction = step == steps ? 1 : static_cast<double>(step) / steps;
        if (fraction > limit) break;
        if (test(fraction)) return fraction;
    }
    return never;
}

void ProjectileFlight::hit(const Projectile& one, Entity target, double fraction) {
    const ProjectileKind& kind = shapes_[one.kind].kind;
    const Vec2 position = one.position + step_of(one) * fraction;
    stage_.world().send(target, ProjectileHit{kind.name, kind.damage, position, one.velocity});
}

void ProjectileFlight::end(Projectile& one, ProjectileEnded::By by, double fraction) {
    const Vec2 position = one.position + step_of(one) * fraction;
    stage_.world().broadcast(
        ProjectileEnded{shapes_[one.kind].kind.name, by, position, one.velocity});
    one.age_ticks = spent;
}

void ProjectileFlight::shoot_down(std::span<Projectile> all) {
    interceptors_.clear();
    boxes_.clear();
    for (Projectile& one : all) {
        if (!shapes_[one.kind].kind.shoots_down) continue;
        interceptors_.push_back(&one);
        boxes_.push_back(path_of(one));
    }
    if (interceptors_.empty()) return;
    sieve_.assign(boxes_, vicinity_);
    for (Projectile& one : all) {
        const ProjectileKind& kind = shapes_[one.kind].kind;
        if (!kind.fragile) continue;
        sieve_.each_near(path_of(one), [&](std::size_t index) {
            Projectile& other = *interceptors_[index];
            const ProjectileKind& others = shapes_[other.kind].kind;
            if (others.team == kind.team || one.age_ticks == spent || other.age_ticks == spent)
                return;
            const double met =
                first_along(one, step_of(one) - step_of(other), 1, [&](double fraction) {
                    return overlaps(silhouette_of(one, fraction), silhouette_of(other, fraction));
                });
            if (met == never) return;
            end(one, ProjectileEnded::By::projectile, met);
            if (!others.pierces) end(other, ProjectileEnded::By::projectile, met);
        });
    }
}

void ProjectileFlight::list_targets() {
    marks_.clear();
    boxes_.clear();
    LookMasks& masks = LookMasks::of(stage_);
    std::as_const(stage_).world().each<Target, Placement>(
        [&](Entity entity, const Target& target, const Placement&) {
            marks_.push_back({entity, target.team, masks.silhouette(entity)});
            boxes_.push_back(to_box(marks_.back().silhouette.area()));
        });
    sieve_.assign(boxes_, vicinity_);
}

void ProjectileFlight::choose_vicinity(std::span<const Projectile> all) {
    // Slack for all of a sample suits most. Both it and the corner change as seldom as they can.
    constexpr std::size_t samples = 16;
    int wanted = 0;
    for (std::size_t i = 0; i < all.size(); i += all.size() / samples + 1) {
        const Vec2 spread = spread_of(step_of(all[i]) / 2, shapes_[all[i].kind]);
        wanted = std::max(wanted, floor_to_int(std::max(spread.x, spread.y)) + 1);
    }
    const Vicinity before = vicinity_;
    constexpr int most_slack = 48;
    if (wanted > before.slack || wanted < before.slack / 2)
        vicinity_.slack = std::min(wanted, most_slack);
    const Vec2 half = Vec2{Vicinity::side, Vicinity::side} / 2;
    const Vec2 center = stage_.camera().center;
    if (!Box::around(before.corner + half, half / 2).contains(center))
        vicinity_.corner = to_vec(floor_to_point(center - half));

    // Platforms and a game's own obstacles, which are not painted, change without telling anyone.
    bool changed = painted_ == nullptr || !tiles_.changes().empty() || vicinity_ != before;
    while (stage_.terrain().next_change(terrain_seen_)) changed = true;
    if (changed) open_air_.forget(vicinity_);
}

std::size_t ProjectileFlight::sift(std::span<Projectile> block, Near* __restrict near) const {
    const Vec2 corner = vicinity_.corner;
    const double slack = vicinity_.slack;
    std::size_t count = 0;
    for (Projectile& one : block) {
        const Vec2 half_step = step_of(one) * 0.5;
        const Vec2 spread = spread_of(half_step, shapes_[one.kind]);
        const Vec2 at = one.position + half_step - corner;
        if (!(spread.x <= slack && spread.y <= slack && std::min(at.x, at.y) >= 0 &&
              at.x < Vicinity::side && at.y < Vicinity::side)) {
            near[count++] = {&one, {-1, -1}};
            continue;
        }
        const Point spot{static_cast<int>(at.x), static_cast<int>(at.y)};
        near[count] = {&one, spot};
        count += static_cast<std::size_t>(sieve_.any_near(spot)) |
                 static_cast<std::size_t>(!open_air_.is_known_open(spot));
    }
    return count;
}

double ProjectileFlight::meet_ground(const Projectile& one) const {
    if (painted_ != nullptr) {
        return first_along(one, step_of(one), 1, [&](double fraction) {
            return painted_->overlaps(silhouette_of(one, fraction));
        });
    }
    const Circle circle{one.position, shapes_[one.kind].thickness / 2};
    // A sweep lets out what starts inside: one that was fired there, or that ground has covered.
    if (one.age_ticks % 8 == 0 && stage_.ground().overlaps(circle)) return 0;
    const std::optional<Hit> met = stage_.ground().sweep(circle, step_of(one), OneWay::ignored);
    return met ? met->fraction : never;
}

inline double ProjectileFlight::meet(const Projectile& one, const Mark& mark, double limit) const {
    const Shape& shape = shapes_[one.kind];
    if (mark.team == shape.kind.team || has_pierced(one, mark.entity)) return never;
    // With its tags used up, it takes what it is already inside as hit, lest it hit that again.
    if (one.pierced >> 48 != 0 && one.age_ticks > 0 &&
        overlaps(silhouette_of(one, 0), mark.silhouette))
        return never;
    const PixelMask* upright = shape.turns ? nullptr : mark.silhouette.upright_mask();
    const Vec2 step = step_of(one);
    return first_along(one, step, limit, [&](double fraction) {
        if (upright == nullptr) return overlaps(silhouette_of(one, fraction), mark.silhouette);
        const Vec2 corner = one.position + step * fraction - to_vec(shape.mask.size()) / 2;
        return overlaps(shape.mask, nearest_pixel(corner), *upright, mark.silhouette.corner());
    });
}

void ProjectileFlight::collide(const Near& near) {
    Projectile& one = *near.projectile;
    if (one.age_ticks == spent) return;
    const auto has_ground = [this](Rect area) {
        return painted_ != nullptr ? painted_->overlaps(area)
                                   : stage_.ground().overlaps(to_box(area));
    };
    const bool sifted = near.spot.x >= 0;
    double stop = never;
    if (!(sifted && open_air_.is_open(near.spot, has_ground)) && shapes_[one.kind].kind.hits_ground)
        stop = meet_ground(one);
    Entity struck;
    const auto try_mark = [&](std::size_t index) {
        const Mark& mark = marks_[index];
        const double met = meet(one, mark, stop);
        if (met == never || (struck && met >= stop)) return;
        if (shapes_[one.kind].kind.pierces) {
            one.pierced = one.pierced << 16 | tag_of(mark.entity);
            hit(one, mark.entity, met);
        } else {
            stop = met;
            struck = mark.entity;
        }
    };
    if (sifted) {
        sieve_.each_near(near.spot, try_mark);
    } else {
        sieve_.each_near(path_of(one), try_mark);
    }
    if (struck) hit(one, struck, stop);
    if (stop != never)
        end(one, struck ? ProjectileEnded::By::target : ProjectileEnded::By::ground, stop);
}

Projectile* ProjectileFlight::advance(std::span<Projectile> block, Projectile* to) {
    for (Projectile& one : block) {
        const Shape& shape = shapes_[one.kind];
        if (one.age_ticks + 1 >= shape.life_ticks && one.age_ticks != spent)
            end(one, ProjectileEnded::By::age, 1);
        const Vec2 position = one.position + step_of(one);
        const bool flies_on = one.age_ticks != spent;
        if (!shape.range.contains(position)) continue;
        *to = {position, one.velocity + shape.kind.gravity * tick_seconds, one.pierced,
               one.age_ticks + 1, one.kind};
        to += flies_on ? 1 : 0;
    }
    return to;
}

void ProjectileFlight::tick() {
    const std::span<Projectile> all = pool_.edit_all();
    if (all.empty()) return;
    drift_ = pool_.drift(stage_);
    const Box view = stage_.camera().visible();
    for (Shape& shape : shapes_) shape.range = view.grown({shape.kind.margin, shape.kind.margin});
    choose_vicinity(all);
    if (any_shoots_down_) shoot_down(all);
    list_targets();

    // Most are far from everything. A block at a time, the rest are picked out with no branch to
    // mispredict, and all are moved while the block is still in the cache.
    constexpr std::size_t block_size = 256;
    std::array<Near, block_size> near{};
    Projectile* kept = all.data();
    for (std::size_t first = 0; first < all.size(); first += block_size) {
        const std::span block = all.subspan(first, std::min(block_size, all.size() - first));
        for (const Near& one : std::span(near.data(), sift(block, near.data()))) collide(one);
        kept = advance(block, kept);
    }
    pool_.shorten(kept - all.data());
}

}  // namespace sw
