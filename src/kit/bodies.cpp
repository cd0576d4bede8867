#include "kit/bodies.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "kit/footwork.hpp"

namespace sw {

Vec2 after_ride(const Stage& stage, Vec2 feet, Vec2 size, bool standing) {
    return feet + stage.ground().carried(box_on(feet, size), standing);
}

bool has_layer(const Stage& stage, Role role) {
    return std::any_of(stage.layers().begin(), stage.layers().end(), [&](const FlatLayer& layer) {
        return has_role(layer, role, stage.settings().role_names);
    });
}

std::size_t room_for(const World& world, ComponentId component) {
    return std::max(world.component_types()[static_cast<std::size_t>(component)].settings.room, 0);
}

void read_map_number(const Stage& stage, std::string_view name, double& value) {
    const Property* property = find_property(stage.level().properties, name);
    if (property == nullptr) return;
    const std::optional<double> number = property->number();
    if (!number || !std::isfinite(*number)) {
        throw Error({stage.level().file, property->line},
                    fmt::format(R"(the map's property "{}" is "{}"; make it a number)", name,
                                property->text));
    }
    value = *number;
}

void Overlaps::prepare(Rules& rules, ComponentId first, ComponentId second) {
    rules.board<Overlaps>();
    rules.on_load([first, second](Stage& stage) {
        auto& self = stage.board<Overlaps>();
        const World& world = stage.world();
        const std::size_t room = std::max(room_for(world, first), room_for(world, second));
        if (room <= self.room_) return;
        self.room_ = room;
        self.broad_phase_ = BroadPhase(room, 8 * room);
        self.pairs_.reserve(8 * room);
        for (Group* group : {&self.firsts, &self.seconds}) {
            group->entities.reserve(room);
            group->boxes.reserve(room);
        }
    });
}

Overlaps& Overlaps::of(Stage& stage) {
    auto& self = stage.board<Overlaps>();
    for (Group* group : {&self.firsts, &self.seconds}) {
        group->entities.clear();
        group->boxes.clear();
    }
    return self;
}

std::span<const BoxPair> Overlaps::pairs(bool alone) {
    const std::span<const BoxPair> found =
        alone ? broad_phase_.pairs(firsts.boxes)
              : broad_phase_.pairs_between(firsts.boxes, seconds.boxes);
    pairs_.assign(found.begin(), found.end());
    std::sort(pairs_.begin(), pairs_.end());
    return pairs_;
}

}  // namespace sw
