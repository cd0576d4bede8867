#include "scrollwork/view/particles.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "scrollwork/core/angle.hpp"

#include "view/particle_kinds.hpp"

namespace sw {
namespace {

bool has_emitters(const World& world) {
    const auto types = world.component_types();
    return std::any_of(types.begin(), types.end(), [](const ComponentType& type) {
        return type.layout.cpp_type == type_number<Emitter>();
    });
}

/// How many are due in one tick at a rate. It needs no memory of the entity, yet a steady rate
/// gives even gaps, and neighbours do not fall into step.
int due_in_tick(double per_second, std::int64_t tick, Entity entity) {
    const double per_tick = per_second * tick_seconds;
    const double before = static_cast<double>(tick) * per_tick + Random{entity.index}.fraction();
    return floor_to_int(before - std::floor(before) + per_tick);
}

Vec2 wrapped_into(Box box, Vec2 point) {
    const Vec2 turns = (point - box.min) / box.size();
    return point - Vec2{std::floor(turns.x), std::floor(turns.y)} * box.size();
}

}  // namespace

struct Particles::Parts {
    Parts(const ParticleSettings& settings, Renderer& renderer, const Stage* followed)
        : stage(followed),
          kinds(settings, renderer, stage ? stage->layers() : std::span<const FlatLayer>()),
          pool(kinds.all(), settings.room),
          order(pool.limit()),
          group_ends(kinds.groups.size() + 1),
          emits(stage != nullptr && has_emitters(stage->world())) {}

    [[nodiscard]] const std::optional<Box>& seen_by(std::size_t kind) const {
        return kinds.groups[kinds.ready(kind).group].seen;
    }

    /// Fills in the kind's own area where `how` has none.
    void start(std::size_t kind, int count, ParticleStart how) {
        const ParticleKind& rules = kinds.all()[kind];
        if (rules.fills_view) {
            // Far larger than any view, so that wrapping spreads them evenly over it.
            how.area = {1e6, 1e6};
        } else if (how.area == Vec2{}) {
            how.area = rules.area * how.scale;
        }
        pool.start(kind, count, how);
    }

    LiveParticle* start_one(Text name, ParticleStart how) {
        const std::span<const std::size_t> family = kinds.family(name);
        if (family.empty()) return nullptr;
        how.direction = kinds.all()[family.front()].direction;
        how.exact = true;
        const std::span<LiveParticle> made = pool.start(family.front(), 1, how);
        return made.empty() ? nullptr : made.data();
    }

    /// What is given off more than a view away would be gone unseen, and only fill the pool.
    [[nodiscard]] bool is_far(std::size_t kind, Vec2 position, Vec2 area) const {
        const ParticleKind& rules = kinds.all()[kind];
        const std::optional<Box>& seen = seen_by(kind);
        return seen && !rules.fills_view &&
               !seen->grown(seen->size() + area + rules.area).contains(position);
    }

    void emit(Entity entity, const Emitter& emitter) {
        const World& world = stage->world();
        const auto* placement = world.find<Placement>(entity);
        const auto* look = world.find<Look>(entity);
        const Placement at = placement != nullptr ? *placement : Placement{};
        const Vec2 scale = at.scale * Vec2{look != nullptr && look->mirrored ? -1.0 : 1.0, 1};
        const Vec2 nozzle = rotated(emitter.nozzle * scale, at.rotation);
        for (const std::size_t kind : kinds.family(emitter.particles)) {
            const ParticleKind& rules = kinds.all()[kind];
            const int count = due_in_tick(rules.rate * emitter.flow, stage->tick(), entity);
            if (count <= 0 || is_far(kind, at.position + nozzle, emitter.area)) continue;
            double heading = rules.direction + emitter.turn;
            if (scale.x < 0) heading = 180 - heading;
            if (scale.y < 0) heading = -heading;
            start(kind, count,
                  {.from = at.previous + nozzle,
                   .to = at.position + nozzle,
                   .seconds = tick_seconds,
                   .area = emitter.area,
                   .direction = heading + at.rotation,
                   .velocity =
                       emitter.carry + (at.position - at.previous) * (rules.inherit / tick_seconds),
                   .tint = emitter.color});
        }
    }

    /// A counting sort, which keeps each group in the order of birth.
    void sort_by_group() {
        const std::span<const LiveParticle> live = pool.live();
        std::fill(group_ends.begin(), group_ends.end(), 0);
        for (const LiveParticle& particle : live)
            ++group_ends[kinds.ready(particle.kind).group + 1];
        std::partial_sum(group_ends.begin(), group_ends.end(), group_ends.begin());
        for (std::uint32_t at = 0; at < live.size(); ++at) {
            order[group_ends[kinds.ready(live[at].kind).group]++] = at;
        }
    }

    void draw_one(Canvas& canvas, LiveParticle& particle, Box seen, double seconds_back) const {
        const ParticleArt& art = kinds.ready(particle.kind).art;
        const double age = particle.age - seconds_back;
        constexpr double slack = 1e-6;  // Ages are floats.
        if (age < -slack || !(age < particle.life)) return;
        Vec2 position = particle.position - particle.velocity * seconds_back;
        if (kinds.all()[particle.kind].fills_view) {
            const Vec2 inside =
                wrapped_into(seen.grown(Vec2{1, 1} * art.reach(particle)), position);
            // Keeping it near the view stops a change of zoom from throwing it about.
            particle.position += inside - position;
            position = inside;
        }
        art.draw(canvas, particle, position, std::max(age, 0.0));
    }

    void draw(Canvas& canvas, const StageView* view, double fraction) {
        const Transform view_before = canvas.view();
        const DrawLayer layer_before = canvas.layer();
        sort_by_group();
        std::size_t next = 0;
        for (std::size_t number = 0; number < kinds.groups.size(); ++number) {
            ParticleKinds::Group& group = kinds.groups[number];
            DrawLayer layer = layer_before;
            if (view != nullptr) {
                view->enter_layer(canvas, group.layer);
                layer = {group.layer, canvas.layer().sorted_by_y};
            }
            layer.blend = group.blend;
            canvas.set_layer(layer);
            group.seen = canvas.visible();
            for (; next < group_ends[number]; ++next) {
                draw_one(canvas, pool.live()[order[next]], *group.seen,
                         (1 - fraction) * tick_seconds);
            }
        }
        canvas.set_view(view_before);
        canvas.set_layer(layer_before);
    }

    const Stage* stage;
    ParticleKinds kinds;
    ParticlePool pool;
    std::vector<std::uint32_t> order;
    std::vector<std::uint32_t> group_ends;
    bool emits;
    Text speck = "speck";
};

Particles::Particles(const ParticleSettings& settings, Renderer& renderer, const Stage* stage)
    : parts_(std::make_unique<Parts>(settings, renderer, stage)) {}

Particles::~Particles() = default;

void Particles::add(const Burst& burst) {
    const std::span<const std::size_t> family = parts_->kinds.family(burst.kind);
    for (const std::size_t kind : family) {
        const bool is_counted = burst.count && kind == family.front();
        parts_->start(kind, is_counted ? *burst.count : parts_->pool.burst_count(kind),
                      {.from = burst.position,
                       .area = burst.area,
                       .direction = burst.direction.value_or(parts_->kinds.all()[kind].direction),
                       .velocity = burst.velocity,
                       .tint = burst.tint,
                       .scale = burst.scale});
    }
}

void Particles::add(const Particle& particle) {
    LiveParticle* made = parts_->start_one(particle.kind, {.from = particle.position,
                                                           .velocity = particle.velocity,
                                                           .tint = particle.tint,
                                                           .scale = particle.scale});
    if (made == nullptr) return;
    made->text = particle.text;
    made->number = particle.number;
    made->frame = particle.frame.value_or(-1);
}

void Particles::add(const Speck& speck) {
    parts_->start_one(parts_->speck, {.from = speck.position,
                                      .velocity = speck.velocity,
                                      .tint = speck.color,
                                      .scale = speck.scale});
}

void Particles::take_cues() {
    if (parts_->stage == nullptr) return;
    const Cues& cues = parts_->stage->cues();
    cues.each<TimeJump>([&](TimeJump jump) {
        if (!jump.rewound) clear();
    });
    const auto take = [&](const auto& cue) { add(cue); };
    // If the pool fills, let it be the least of them that go without.
    cues.each<Particle>(take);
    cues.each<Burst>(take);
    cues.each<Speck>(take);
}

void Particles::step() {
    if (parts_->emits) {
        parts_->stage->world().each<Emitter>(
            [&](Entity entity, const Emitter& emitter) { parts_->emit(entity, emitter); });
    }
    parts_->pool.step();
}

void Particles::clear() {
    parts_->pool.clear();
    for (ParticleKinds::Group& group : parts_->kinds.groups) group.seen.reset();
}

void Particles::draw(Canvas& canvas, double fraction) {
    parts_->draw(canvas, nullptr, fraction);
}

void Particles::draw(Canvas& canvas, const StageView& view, double fraction) {
    parts_->draw(canvas, &view, fraction);
}

PoolUse Particles::use() const {
    const ParticlePool& pool = parts_->pool;
    return {"particles", pool.size(), pool.limit(), pool.refused(), "`room` in particles.toml"};
}

std::vector<Problem> Particles::take_problems() {
    return std::exchange(parts_->kinds.problems, {});
}

}  // namespace sw
