#pragma once

#include <array>

#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/sight.hpp"

#include "stage/annex.hpp"

namespace sw {

/// The fog of a stage, as its state: what the scouts see now, and a grid of what they have seen.
class FogMap final : public Annex {
public:
    /// Null if the stage has no fog.
    [[nodiscard]] static FogMap* find(const Stage& stage);

    FogMap(Memory& memory, const FogSettings& settings, Box area);

    [[nodiscard]] const FogSettings& settings() const { return settings_; }
    /// Both from 0 to 1.
    [[nodiscard]] double seen(Vec2 point) const;
    [[nodiscard]] double explored(Vec2 point) const;
    /// Changes when `explored` does, and goes back with it.
    [[nodiscard]] std::uint64_t revision() const { return totals_->hash; }

    /// Has no scout see anything, until each has looked again.
    void close_eyes() { totals_.edit().eyes = 0; }
    void look(const Obstacles& ground, const Sight& sight, Vec2 feet);
    void explore(Vec2 center, double radius);

    [[nodiscard]] std::string_view name() const override { return "fog"; }
    [[nodiscard]] std::uint64_t hash() const override;
    void save(ByteWriter& writer) const override;
    void load(ByteReader& reader) override;
    void each_pool(const std::function<void(const PoolUse&)>& visit) const override;

private:
    static constexpr int rays = 64;

    /// How far one scout sees in each direction.
    struct Eye {
        Vec2 position;
        double farthest;
        std::array<double, rays> reach;
    };
    struct Totals {
        std::uint64_t hash;
        int eyes;
    };

    [[nodiscard]] double clarity(double depth) const;
    [[nodiscard]] double clarity(const Eye& eye, Vec2 point) const;
    template <class Clarity>
    void remember(Vec2 center, double radius, Clarity clarity_at);
    void set(std::size_t node, std::uint8_t value);

    FogSettings settings_;
    Vec2 corner_;
    Point nodes_;  // The corners of the cells.
    Tracked<Totals> totals_;
    Tracked<Eye> eyes_;
    Tracked<std::uint8_t> explored_;
    std::int64_t refused_ = 0;
};

}  // namespace sw
