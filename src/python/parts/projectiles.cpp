#include "scrollwork/kit/projectiles.hpp"

#include "kit/projectile_pool.hpp"
#include "python/parts/parts.hpp"

SW_PYTHON_ENUM(sw::Volley::Pattern, "spread", "aimed", "ring");

namespace sw::python {
namespace {

ProjectileKind projectile_kind(py::handle given) {
    if (!py::hasattr(given, "shoots_down")) wrong_type(given, "a ProjectileKind");
    const auto number = [&](const char* name) { return converted<Real>(given.attr(name), name); };
    const auto flag = [&](const char* name) { return converted<bool>(given.attr(name), name); };
    return {.name = converted<Text>(given.attr("name"), "a name"),
            .image = converted<Asset>(given.attr("image"), "an image's path"),
            .clip = converted<Text>(given.attr("clip"), "a clip's name"),
            .radius = number("radius"),
            .team = converted<int>(given.attr("team"), "a team's number"),
            .damage = number("damage"),
            .life_seconds = number("life_seconds"),
            .margin = number("margin"),
            .gravity = converted<Vec2>(given.attr("gravity"), "a Vec2 of gravity"),
            .turns = flag("turns"),
            .glows = flag("glows"),
            .pierces = flag("pierces"),
            .hits_ground = flag("hits_ground"),
            .shoots_down = flag("shoots_down"),
            .fragile = flag("fragile")};
}

void bind_projectiles(py::module_& module) {
    def(module, "add_projectiles",
        [](Game& game, const std::vector<Typed<"object">>& kinds, int room, bool painted_ground,
           bool ride_scroll) {
            ProjectileSettings settings{{}, room, painted_ground, ride_scroll};
            for (const auto& kind : kinds) settings.kinds.push_back(projectile_kind(kind.object));
            add_projectiles(game, std::move(settings));
        });
    def(module, "fire", [](Stage& stage, Text kind, Vec2 position, Vec2 velocity) {
        return fire(stage, kind, position, velocity);
    });
    def(module, "fire_volley",
        [](Stage& stage, Text kind, Vec2 position, Volley::Pattern pattern, int count,
           Real direction, Real arc, Real speed) {
            return fire(stage, {kind, pattern, count, direction, arc, speed}, position);
        });
    def(module, "clear_projectiles", clear_projectiles);
    def(module, "projectiles", [](const Stage& stage) {
        std::vector<std::tuple<Text, Vec2, Vec2, int>> all;
        for (const Projectile& each : projectiles(stage)) {
            const Text kind = ProjectilePool::of(stage).settings().kinds[each.kind].name;
            all.emplace_back(kind, each.position, each.velocity, each.age_ticks);
        }
        return all;
    });
}

const Part projectiles_part("kit", bind_projectiles);

}  // namespace
}  // namespace sw::python
