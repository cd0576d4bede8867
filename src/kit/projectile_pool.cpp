#include "kit/projectile_pool.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scrollwork/kit/auto_scroll.hpp"

#include "core/digest.hpp"
#include "core/text.hpp"

namespace sw {

ProjectilePool* ProjectilePool::find(const Stage& stage) {
    return Annexes::of(stage).find<ProjectilePool>();
}

ProjectilePool& ProjectilePool::of(const Stage& stage) {
    if (ProjectilePool* pool = find(stage)) return *pool;
    throw Error("projectiles need add_projectiles(rules, settings) first");
}

ProjectilePool::ProjectilePool(Memory& memory, ProjectileSettings settings)
    : settings_(std::move(settings)), count_(memory), items_(memory, settings_.room) {}

int ProjectilePool::kind_named(Text name) const {
    const std::vector<ProjectileKind>& kinds = settings_.kinds;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        if (kinds[i].name == name) return static_cast<int>(i);
    }
    std::vector<std::string_view> names;
    names.reserve(kinds.size());
    for (const ProjectileKind& kind : kinds) names.push_back(kind.name.view());
    throw Error(fmt::format(R"(there is no kind of projectile "{}"{})", name.view(),
                            suggestion(name.view(), names)));
}

Vec2 ProjectilePool::drift(const Stage& stage) const {
    return {settings_.ride_scroll ? stage.board<AutoScroll>().step : 0, 0};
}

std::span<Projectile> ProjectilePool::edit_all() {
    return {items_.edit_range(0, count_[0]), count_[0]};
}

int ProjectilePool::admit(int count) {
    const int admitted = std::min(count, static_cast<int>(items_.size() - count_[0]));
    refused_ += count - admitted;
    return admitted;
}

bool ProjectilePool::add(const Projectile& projectile) {
    if (admit(1) == 0) return false;
    // Each step is swept against the ground, at a cost that grows with its length.
    constexpr double max_speed = 1e6;
    Projectile& added = items_.edit(count_.edit()++) = projectile;
    added.velocity = {std::clamp(added.velocity.x, -max_speed, max_speed),
                      std::clamp(added.velocity.y, -max_speed, max_speed)};
    return true;
}

std::uint64_t ProjectilePool::hash() const {
    Digest digest;
    for (const Projectile& each : all()) {
        digest.add_real(each.position.x).add_real(each.position.y);
        digest.add_real(each.velocity.x).add_real(each.velocity.y);
        digest.add(each.pierced).add(each.age_ticks).add(settings_.kinds[each.kind].name.id());
    }
    return digest.value();
}

void ProjectilePool::save(ByteWriter& writer) const {
    writer.number(count_[0]);
    for (const Projectile& each : all()) {
        writer.text(settings_.kinds[each.kind].name.view());
        for (const double part :
             {each.position.x, each.position.y, each.velocity.x, each.velocity.y})
            writer.real(part);
        writer.bits(each.pierced);
        writer.number(each.age_ticks);
    }
}

void ProjectilePool::load(ByteReader& reader) {
    shorten(0);
    for (int left = reader.count(); left > 0; --left) {
        const std::string_view name = reader.text();
        Projectile read{.position = {reader.real(), reader.real()},
                        .velocity = {reader.real(), reader.real()},
                        .pierced = reader.bits(),
                        .age_ticks = reader.count(1 << 30)};
        // One of a kind that the game no longer has is left out.
        for (const ProjectileKind& kind : settings_.kinds) {
            if (kind.name.view() == name) add(read);
            ++read.kind;
        }
    }
}

void ProjectilePool::each_pool(const std::function<void(const PoolUse&)>& visit) const {
    visit({"projectiles", static_cast<int>(count_[0]), settings_.room, refused_,
           "ProjectileSettings::room"});
}

}  // namespace sw
