#include "scrollwork/kit/kit.hpp"

#include "scrollwork/kit/auto_scroll.hpp"
#include "scrollwork/kit/flight_path.hpp"
#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/map_camera.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/kit/pixel_touch.hpp"
#include "scrollwork/kit/pointer_trail.hpp"
#include "scrollwork/kit/sight.hpp"

#include "python/parts/obstacles.hpp"

namespace sw::python {
namespace {

using ComponentClass = Typed<"type">;
using StructValue = Typed<"object">;

void add_python_scroll(Game& game, Real first, Real less, Real least) {
    const auto pace = std::make_shared<const ScrollPace>(
        ScrollPace{first, less, within(least, 1e-4, 1e9, "least_seconds")});
    add_auto_scroll(game, pace.get());
    game.on_load([kept_alive = pace](Stage&) {});
}

void add_python_map_camera(Game& game, Real min_zoom, Real max_zoom, Real drag_pixels,
                           Real scroll_speed, bool explored_only, const AnyFunction& is_covered) {
    MapCameraSettings settings{min_zoom, checked_zoom(max_zoom), drag_pixels, scroll_speed,
                               explored_only};
    if (!is_covered.object.is_none()) {
        settings.is_covered = [ask = Callback(is_covered.object)](const Stage& stage, Vec2 point) {
            bool covered = false;
            const LookOnly look_only("is_covered");
            guarded([&] { covered = py::bool_(ask(wrap(stage), point)); });
            return covered;
        };
    }
    add_map_camera(game, std::move(settings));
}

Vec2 advance_controller(const StructValue& controller, Vec2 feet, Vec2 size, const AnyGround& on,
                        Vec2 move, bool jump) {
    within(std::min(size.x, size.y), 0, 1e9, "a side of the body");
    const py::handle given = controller.object;
    const int type = view_in(given).schema->layout.cpp_type;
    const Obstacles& ground = obstacles_in(on);
    if (type == type_number<Platformer>()) {
        return advance(edit_struct<Platformer>(given), feet, size, {move, jump}, ground);
    }
    if (type == type_number<TopDown>()) {
        return advance(edit_struct<TopDown>(given), feet, size, {move, jump}, ground);
    }
    if (type != type_number<Patroller>()) wrong_type(given, "a Platformer, TopDown or Patroller");
    return advance(edit_struct<Patroller>(given), feet, size, ground);
}

void bind_behaviours(py::module_& module) {
    def(module, "add_flight_paths", [](Game& game) { add_flight_paths(game); });
    def(module, "add_pixel_touch", [](Game& game) { add_pixel_touch(game); });
    def(module, "add_auto_scroll", add_python_scroll);
    def(module, "add_map_camera", add_python_map_camera);
    def(module, "add_perspective", [](Game& game, Real far_scale, Real near_scale) {
        add_perspective(game, {far_scale, near_scale});
    });
    def(module, "add_fog",
        [](Game& game, Real cell_pixels, Real soft_pixels, bool shadows, int max_scouts,
           Color unexplored, Color remembered, Real clouds) {
            within(max_scouts, 0, 4096, "max_scouts");
            add_fog(game, {cell_pixels, soft_pixels, shadows, max_scouts, unexplored, remembered,
                           clouds});
        });
    def(module, "on_pixel_touch",
        [](Game& game, const ComponentClass& first, const ComponentClass& second,
           const AnyFunction& handle, Phase phase, int every) {
            const ComponentId first_id = component_id(game, first.object);
            on_pixel_touch(game, first_id, component_id(game, second.object),
                           [call = Callback(handle.object)](Stage& stage, Entity a, Entity b) {
                               call(wrap(stage, a), wrap(stage, b));
                           },
                           {phase, every});
        });
    def(module, "on_ground_touch",
        [](Game& game, const ComponentClass& component, const AnyFunction& handle, Phase phase,
           int every) {
            on_ground_touch(game, component_id(game, component.object),
                            [call = Callback(handle.object)](Stage& stage, Entity entity) {
                                call(wrap(stage, entity));
                            },
                            {phase, every});
        });
    def(module, "watch_for",
        [](Game& game, const ComponentClass& watcher, const ComponentClass& quarry, Phase phase,
           int every) {
            const ComponentId watcher_id = component_id(game, watcher.object);
            watch_for(game, watcher_id, component_id(game, quarry.object), {phase, every});
        });
}

void bind_kit_queries(py::module_& module) {
    using In = const Stage&;
    def(module, "advance", advance_controller);
    def(module, "seen_now", seen_now);
    def(module, "explored", explored);
    def(module, "perspective_scale", perspective_scale);
    def(module, "explore", [](Stage& stage, Vec2 at, Real radius) { explore(stage, at, radius); });
    def(module, "can_see", [](In stage, const StructValue& sight, Vec2 from, Vec2 to) {
        return can_see(stage, read_struct<Sight>(sight.object), from, to);
    });
    def(module, "strokes", [](In stage, const StructValue& trail, std::uint16_t buttons) {
        std::vector<std::tuple<Vec2, Vec2>> ends;
        auto& followed = edit_struct<PointerTrail>(trail.object);
        for (const Stroke& stroke : followed.follow(stage.input(), stage.camera(), 0, buttons)) {
            ends.emplace_back(stroke.from, stroke.to);
        }
        return ends;
    });
    def(module, "trigger_edges", [](In stage, Box area) {
        std::vector<std::tuple<Typed<"Entity">, Vec2, Vec2>> edges;
        each_trigger_edge(stage, area, [&](Entity trigger, Vec2 from, Vec2 to) {
            edges.emplace_back(Typed<"Entity">{wrap(stage, trigger)}, from, to);
        });
        return edges;
    });
    def(module, "collect", collect);
    def(module, "collectibles", [](In stage, Box area) {
        std::vector<std::tuple<Typed<"Entity">, Vec2>> items;
        each_collectible(stage, area, [&](Entity group, Vec2 center) {
            items.emplace_back(Typed<"Entity">{wrap(stage, group)}, center);
        });
        return items;
    });
    def(module, "pixels_touch", [](const EntityArg& a, const EntityArg& b) {
        a.require_alive();
        b.require_alive();
        return a.link == b.link && pixels_touch(a.stage(), a.entity, b.entity);
    });
    def(module, "pixels_touch_ground", [](const EntityArg& entity, Vec2 offset) {
        entity.require_alive();
        return pixels_touch_ground(entity.stage(), entity.entity, offset);
    });
}

const Part behaviours_part("kit", bind_behaviours);
const Part kit_queries_part("kit", bind_kit_queries);

}  // namespace
}  // namespace sw::python
