#include "scrollwork/kit/trigger.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "scrollwork/level/outline.hpp"

#include "kit/trigger_area.hpp"

namespace sw {
namespace {

template <class Entities>
bool lists(const Entities& entities, Entity entity) {
    return std::find(entities.begin(), entities.end(), entity) != entities.end();
}

/// Sends the messages of one visitor, given the triggers whose bounds its path meets.
void visit_triggers(Stage& stage, Entity entity, std::span<const BoxPair> pairs,
                    std::span<const Entity> triggers) {
    World& world = stage.world();
    const Placement& place = world.get<Placement>(entity);
    const Vec2 step = place.position - place.previous;
    const Box box = stage.box_of(entity);
    auto& visitor = world.get<Visitor>(entity);
    Visitor now;
    std::size_t count = 0;
    // Those that it is in already come first, so that they keep their places.
    for (const bool staying : {true, false}) {
        for (const BoxPair pair : pairs) {
            const Entity trigger = triggers[pair.second];
            if (trigger == entity || lists(visitor.inside, trigger) != staying) continue;
            const TriggerArea area(stage, trigger, world.get<Trigger>(trigger));
            const bool in = area.holds(box) || (!staying && area.is_crossed(box + -step, step));
            if (in && count < now.inside.size()) now.inside[count++] = trigger;
        }
    }
    for (const Entity trigger : visitor.inside) {
        if (trigger && !lists(now.inside, trigger)) world.send(trigger, TriggerLeave{entity});
    }
    for (const Entity trigger : std::span(now.inside).first(count)) {
        if (lists(visitor.inside, trigger)) {
            world.send(trigger, TriggerStay{entity});
        } else {
            world.send(trigger, TriggerEnter{entity});
        }
    }
    visitor = now;
}

void run_triggers(Stage& stage) {
    World& world = stage.world();
    Overlaps& found = Overlaps::of(stage);
    world.each<Visitor, Placement>([&](Entity entity, Visitor&, const Placement& place) {
        const Box box = stage.box_of(entity);
        found.firsts.add(entity, merged(box, box + (place.previous - place.position)));
    });
    world.each<Trigger, Placement>([&](Entity entity, const Trigger& trigger, Placement&) {
        if (trigger.enabled)
            found.seconds.add(entity, TriggerArea(stage, entity, trigger).bounds());
    });
    std::span<const BoxPair> pairs = found.pairs();
    for (std::size_t at = 0; at < found.firsts.entities.size(); ++at) {
        std::size_t own = 0;
        while (own < pairs.size() && pairs[own].first == at) ++own;
        visit_triggers(stage, found.firsts.entities[at], pairs.first(own), found.seconds.entities);
        pairs = pairs.subspan(own);
    }
}

/// Gives a trigger the outline of its object, where its body would not do.
void take_shape(Stage& stage, Entity entity, const Object& object, Vec2 layer_offset) {
    World& world = stage.world();
    std::vector<Vec2> points;
    for (const std::vector<Vec2>& path : object_paths(stage.level(), object, layer_offset)) {
        points.insert(points.end(), path.begin(), path.end());
        if (is_closed(object) && !path.empty()) points.push_back(path.front());
    }
    Box box = Box::none();
    for (const Vec2 point : points) box = merged(box, point);
    if (box.empty()) return;
    if (!world.has<Body>(entity)) {
        world.get<Placement>(entity).teleport({box.center().x, box.max.y});
        world.add(entity, Body{box.size()});
        if (!object.name.empty()) world.add(entity, Name{object.name});
        if (std::max(box.size().x / 2, box.size().y) > stage.settings().wake_margin) {
            world.add<Sleepless>(entity);
        }
    }
    const bool is_box = (object.shape == Shape::rectangle || object.shape == Shape::tile) &&
                        object.rotation == 0 && stage.level().grid.object_to_world() == Transform{};
    auto& trigger = world.get<Trigger>(entity);
    if (!trigger.shape && !is_box && points.size() > 1) {
        trigger.shape = world.add_polyline(std::move(points));
    }
}

void make_triggers(Stage& stage) {
    World& world = stage.world();
    std::unordered_map<const Object*, Entity> entities;
    world.each<Placement>([&](Entity it, Placement&) { entities[stage.object_of(it)] = it; });
    for (std::size_t at = 0; at < stage.layers().size(); ++at) {
        const FlatLayer& layer = stage.layers()[at];
        const bool has_the_role = has_role(layer, Role::trigger, stage.settings().role_names);
        const auto needed = [&](auto made, int line) {
            if (made) return made;
            throw Error({stage.level().file, line},
                        fmt::format(R"(layer "{}" has too many triggers; give its objects the )"
                                    R"(class "trigger", or raise Trigger's room)",
                                    layer.layer->name));
        };
        if (has_the_role && std::holds_alternative<TileLayer>(layer.layer->content)) {
            needed(world.spawn(Placement{}, Trigger{.tile_layer = static_cast<int>(at)},
                               Name{layer.layer->name}, Sleepless{}),
                   layer.layer->line);
        }
        const auto* content = std::get_if<ObjectLayer>(&layer.layer->content);
        if (content == nullptr) continue;
        for (const Object& object : content->objects) {
            const auto found = entities.find(&object);
            Entity entity = found != entities.end() ? found->second : Entity{};
            const Property* says = find_property(object.properties, "trigger");
            if (says != nullptr ? says->boolean().value_or(has_the_role) : has_the_role) {
                if (!entity) entity = needed(world.spawn(Placement{}), object.line);
                if (!world.has<Trigger>(entity)) needed(world.add<Trigger>(entity), object.line);
            }
            if (!world.has<Trigger>(entity)) continue;
            take_shape(stage, entity, object, layer.look.offset);
            world.get<Trigger>(entity).drawn_at = world.get<Placement>(entity).position;
        }
    }
}

}  // namespace

void add_triggers(Rules& rules) {
    const ComponentId visitor = rules.component<Visitor>();
    Overlaps::prepare(rules, visitor, rules.component<Trigger>());
    rules.prefab("trigger", Trigger{});
    rules.message(message_layout<TriggerEnter>());
    rules.message(message_layout<TriggerStay>());
    rules.message(message_layout<TriggerLeave>());
    rules.on_load(make_triggers);
    rules.system(run_triggers, {Phase::collide});
}

void each_trigger_edge(const Stage& stage, Box area,
                       const std::function<void(Entity, Vec2, Vec2)>& visit) {
    if (stage.world().component_id("trigger") == ComponentId::none) return;
    stage.world().each<Trigger, Placement>(
        [&](Entity it, const Trigger& trigger, const Placement&) {
            const TriggerArea shape(stage, it, trigger);
            if (!trigger.enabled || !overlaps(shape.bounds(), area)) return;
            shape.each_edge(area, [&](Vec2 from, Vec2 to) { visit(it, from, to); });
        });
}

}  // namespace sw
