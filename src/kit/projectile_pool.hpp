#pragma once

#include "scrollwork/kit/projectiles.hpp"

#include "stage/annex.hpp"

namespace sw {

/// The projectiles of a stage, as its state.
class ProjectilePool final : public Annex {
public:
    /// Null unless `add_projectiles` gave the stage one.
    [[nodiscard]] static ProjectilePool* find(const Stage& stage);
    /// Throws where that gives null.
    [[nodiscard]] static ProjectilePool& of(const Stage& stage);

    ProjectilePool(Memory& memory, ProjectileSettings settings);

    [[nodiscard]] const ProjectileSettings& settings() const { return settings_; }
    /// Throws if there is none of that name.
    [[nodiscard]] int kind_named(Text name) const;
    /// How far scrolling has carried them all in the latest tick.
    [[nodiscard]] Vec2 drift(const Stage& stage) const;

    [[nodiscard]] std::span<const Projectile> all() const { return {items_.data(), count_[0]}; }
    [[nodiscard]] std::span<Projectile> edit_all();
    bool add(const Projectile& projectile);
    /// Gives how many of `count` more there is room for, and counts the rest as refused.
    [[nodiscard]] int admit(int count);
    /// Keeps the first `count`.
    void shorten(std::size_t count) { count_.edit() = static_cast<std::uint32_t>(count); }

    [[nodiscard]] std::string_view name() const override { return "projectiles"; }
    [[nodiscard]] std::uint64_t hash() const override;
    void save(ByteWriter& writer) const override;
    void load(ByteReader& reader) override;
    void each_pool(const std::function<void(const PoolUse&)>& visit) const override;

private:
    ProjectileSettings settings_;
    Tracked<std::uint32_t> count_;
    Tracked<Projectile> items_;
    std::int64_t refused_ = 0;
};

}  // namespace sw
