#include "stage/cast.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/files.hpp"
#include "scrollwork/level/outline.hpp"

#include "stage/filler.hpp"

namespace sw {
namespace {

Entity entity_of_member(std::size_t nth) {
    return {static_cast<std::uint32_t>(nth + 1), 1};
}

std::string describe_object(const Object& object) {
    if (object.name.empty()) return fmt::format("object {} ({})", object.id, object.class_name);
    return fmt::format(R"(object "{}" ({}))", object.name, object.class_name);
}

/// Too large a sum is left for the world to refuse.
int room_sum(std::int64_t a, std::int64_t b) {
    return static_cast<int>(std::min<std::int64_t>(a + b, std::numeric_limits<int>::max()));
}

}  // namespace

/// Follows the properties that lead to files and to other objects.
class Cast::Links {
public:
    Links(const Cast& cast, World& world, const std::filesystem::path& folder)
        : cast_(cast), world_(world), folder_(absolute(folder / ".").lexically_normal()) {}

    std::optional<FieldValue> resolve(const Field& field, const Property& property) {
        if (field.type == FieldType::asset && property.type != PropertyType::object) {
            return asset(property.text);
        }
        const bool by_name = property.type == PropertyType::string &&
                             (field.type == FieldType::entity || field.type == FieldType::polyline);
        if (property.type != PropertyType::object && !by_name) return std::nullopt;
        Target* target = find(property);
        if (target == nullptr) return std::nullopt;
        switch (field.type) {
            case FieldType::entity:
                return target->entity ? std::optional(target->entity) : std::nullopt;
            case FieldType::polyline: return polyline(*target);
            case FieldType::vec2: return stance_of(cast_.level_, target->sited).feet;
            case FieldType::text: return Text(target->sited.object->name);
            default: return std::nullopt;
        }
    }

private:
    struct Target {
        Sited sited;
        Entity entity;
        Polyline polyline;
    };

    [[nodiscard]] Asset asset(std::string_view link) const {
        if (link.empty()) return {};
        const auto file = absolute(follow_link(cast_.level_.file, link)).lexically_normal();
        std::string path = to_utf8(file.lexically_proximate(folder_));
        std::replace(path.begin(), path.end(), '\\', '/');
        return {path};
    }

    std::optional<FieldValue> polyline(Target& target) {
        if (target.polyline) return target.polyline;
        auto paths = object_paths(cast_.level_, *target.sited.object, target.sited.layer_offset);
        if (paths.empty() || paths[0].size() < 2) return std::nullopt;
        if (is_closed(*target.sited.object)) paths[0].push_back(paths[0].front());
        return target.polyline = world_.add_polyline(std::move(paths[0]));
    }

    Target* find(const Property& link) {
        // Most levels have no links, so the objects are indexed only on meeting one.
        if (targets_.empty()) index_objects();
        if (link.type == PropertyType::string) {
            const auto found = by_name_.find(link.text);
            return found == by_name_.end() ? nullptr : &targets_[found->second];
        }
        const auto found = by_id_.find(floor_to_int(link.number().value_or(0)));
        return found == by_id_.end() ? nullptr : &targets_[found->second];
    }

    void index_objects() {
        std::size_t nth = 0;
        each_object(cast_.layers_, [&](const Sited& sited) {
            const Object& object = *sited.object;
            if (object.id != 0) by_id_.emplace(object.id, targets_.size());
            if (!object.name.empty()) by_name_.emplace(object.name, targets_.size());
            const bool spawned = cast_.object_of(entity_of_member(nth)) == &object;
            targets_.push_back({sited, spawned ? entity_of_member(nth++) : Entity{}});
        });
    }

    const Cast& cast_;
    World& world_;
    std::filesystem::path folder_;
    std::vector<Target> targets_;
    std::unordered_map<int, std::size_t> by_id_;
    std::unordered_map<std::string_view, std::size_t> by_name_;
};

Stance stance_of(const Level& level, const Sited& sited) {
    const Object& object = *sited.object;
    const Vec2 pivot = level.grid.object_to_world()(object.position) + sited.layer_offset;
    Box upright = Box::none();
    for (const auto& path : object_paths(level, object, sited.layer_offset)) {
        for (const Vec2 point : path) {
            upright = merged(upright, rotated(point - pivot, -object.rotation));
        }
    }
    if (upright.empty()) return {pivot};
    return {pivot + rotated({upright.center().x, upright.max.y}, object.rotation), upright.size()};
}

Entity spawn_prefab(World& world, const Prefab& prefab) {
    std::array<ComponentId, max_component_types + 1> ids{id_of(BuiltIn::placement)};
    std::size_t count = 1;
    for (const Prefab::Part& part : prefab.parts) ids[count++] = part.id;
    const Entity entity = world.create({ids.data(), count});
    world.add(entity, id_of(BuiltIn::placement), nullptr);
    for (const Prefab::Part& part : prefab.parts) world.add(entity, part.id, part.value.data());
    return entity;
}

Cast::Cast(const Level& level, std::span<const FlatLayer> layers, const Rules& rules)
    : level_(level), layers_(layers), rules_(rules) {
    each_object(layers, [&](const Sited& sited) {
        const Prefab* prefab = rules.find_prefab(sited.object->class_name);
        if (prefab == nullptr) return;
        const std::string& name = sited.object->name;
        if (!name.empty()) by_name_.emplace(name, entity_of_member(members_.size()));
        members_.push_back({sited, prefab});
    });
}

WorldPlan Cast::plan() const {
    WorldPlan plan{.components = rules_.components(),
                   .limits = rules_.limits,
                   .placement = id_of(BuiltIn::placement)};
    const std::span built_in(plan.components.data(), static_cast<std::size_t>(BuiltIn::count));
    int& entities = plan.limits.entities;
    entities = room_sum(entities, std::ssize(members_));
    for (const ComponentType& type : std::span(plan.components).subspan(built_in.size())) {
        entities = room_sum(entities, std::max(type.settings.room, 0));
    }
    for (const Member& member : members_) {
        for (const Prefab::Part& part : member.prefab->parts) {
            int& room = plan.components[static_cast<std::size_t>(part.id)].settings.room;
            if (room >= 0) room = room_sum(room, 1);
        }
    }
    for (ComponentType& type : built_in) type.settings.room = entities;
    return plan;
}

void Cast::dress(World& world, Entity entity, const Member& member) const {
    const Object& object = *member.sited.object;
    const Stance stance = stance_of(level_, member.sited);
    auto& placement = world.get<Placement>(entity);
    placement.position = stance.feet;
    placement.rotation += object.rotation;
    if (stance.size != Vec2{} || !world.has<Body>(entity)) world.add(entity, Body{stance.size});
    if (!object.name.empty()) world.add(entity, Name{object.name});

    Look& look = world.has<Look>(entity) ? world.get<Look>(entity) : *world.add<Look>(entity);
    if (object.shape == Shape::tile) look.cell = object.cell;
    if (look.layer == Look::front) look.layer = member.sited.layer;
    look.tint = look.tint.faded(object.opacity);
    look.visible = look.visible && object.visible;
}

ObjectProblems Cast::spawn_all(World& world, const std::filesystem::path& folder) {
    Links links(*this, world, folder);
    const Object* object = nullptr;
    Filler filler{
        .file = level_.file,
        .owner = [&] { return describe_object(*object); },
        .resolve = [&](const Field& field,
                       const Property& link) { return links.resolve(field, link); },
        .allowed = [&](const Property& property) { return rules_.allows_property(property.name); }};

    std::vector<FillTarget> targets;
    for (const Member& member : members_) {
        object = member.sited.object;
        const Entity entity = spawn_prefab(world, *member.prefab);
        dress(world, entity, member);

        targets.clear();
        for (std::size_t type = 0; type < rules_.components().size(); ++type) {
            if (object->properties.empty()) break;
            const auto id = static_cast<ComponentId>(type);
            if (void* component = world.find(entity, id)) {
                targets.push_back(
                    {&rules_.components()[type].layout, component, id <= id_of(BuiltIn::name)});
            }
        }
        Properties properties = object->properties;
        for (Property& property : properties) {
            if (property.line == 0 || property.inherited) property.line = object->line;
        }
        filler.fill(targets, properties);
        auto& placement = world.get<Placement>(entity);
        placement.previous = placement.position;
    }
    return std::move(filler.problems);
}

const Object* Cast::object_of(Entity entity) const {
    const std::size_t nth = entity.index - std::size_t{1};
    return nth < members_.size() && entity == entity_of_member(nth) ? members_[nth].sited.object
                                                                    : nullptr;
}

Entity Cast::named(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? Entity{} : found->second;
}

ObjectProblems check_objects(const Level& level, const Rules& rules) {
    const std::vector<FlatLayer> layers = flatten(level);
    Cast cast(level, layers, rules);
    World world(cast.plan());
    return cast.spawn_all(world, level.file.parent_path());
}

}  // namespace sw
