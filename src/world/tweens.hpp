#pragma once

#include <array>
#include <cstdint>

#include "scrollwork/world/world.hpp"

#include "world/bytes.hpp"
#include "world/memory.hpp"

namespace sw {

/// Fields that are on their way from one value to another.
class Tweens {
public:
    Tweens(Memory& memory, const WorldPlan& plan);

    void start(World& world, Entity entity, ComponentId component, const Field& field,
               const FieldValue& goal, int ticks, Ease ease);
    /// Moves each on by a tick, and drops those that have arrived or lost their component.
    void advance(World& world);

    [[nodiscard]] PoolUse use() const;
    [[nodiscard]] std::uint64_t hash() const;
    void save(ByteWriter& writer) const;
    void load(ByteReader& reader, const World& world);

private:
    struct Tween {
        Entity entity;
        ComponentId component;
        int field;
        int ticks_done;
        int ticks;
        Ease ease;
        std::array<double, 4> from;
        std::array<double, 4> to;
    };

    [[nodiscard]] const Layout& layout_of(ComponentId component) const {
        return plan_.components[static_cast<std::size_t>(component)].layout;
    }
    void put(const Tween& tween);

    const WorldPlan& plan_;
    Tracked<std::uint32_t> count_;
    Tracked<Tween> tweens_;
    std::int64_t refused_ = 0;
};

}  // namespace sw
