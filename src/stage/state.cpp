#include "stage/state.hpp"

#include <fmt/core.h>

#include "scrollwork/stage/level_mesh.hpp"

#include "core/text.hpp"
#include "terrain/state.hpp"

namespace sw {

void list_fields(Fields& list, Viewpoint& view) {
    list("center", view.center);
    list("zoom", view.zoom);
    list("rotation", view.rotation);
}

/// Only what is listed here is hashed, saved and rewound.
void list_fields(Fields& list, Camera& camera) {
    list("center", camera.center);
    list("view_size", camera.view_size);
    list("zoom", camera.zoom);
    list("rotation", camera.rotation);
    list("bounds", camera.bounds);
    list("dead_zone", camera.dead_zone);
    list("lag_seconds", camera.lag_seconds);
    list("whole_pixels", camera.whole_pixels);
    list("before", camera.memory.before);
    list("target", camera.memory.target);
    list("shake_pixels", camera.memory.shake_pixels);
    list("shake_decay", camera.memory.shake_decay);
    list("ticks", camera.memory.ticks);
}

void StageState::Status::fields(Fields& list) {
    list.rename("stage");
    list("outcome", outcome, {"playing", "won", "lost"});
    list("leaving", leaving);
    list("exit_level", exit.level);
    list("exit_spot", exit.spot);
    list("follows_player", follows_player);
    list("followed", followed);
}

StageState::StageState(Stage& owner, std::shared_ptr<const Level> source, Rules game_rules,
                       StageSettings chosen)
    : stage(owner),
      level(std::move(source)),
      rules(std::move(game_rules)),
      settings(std::move(chosen)),
      layers(flatten(*level)),
      cast(*level, layers, rules),
      world(plan()),
      input(world.state().memory),
      tiles(world.state().memory, layers, rules.limits.tile_chunks),
      annexes(world.state().memory),
      cues(rules.limits.cue_bytes),
      history(settings.rewind) {
    if (settings.folder.empty()) settings.folder = level->file.parent_path();
    world.state().mirrors.add(layout_of<Status>(), &status);
    world.state().mirrors.add(layout_of<Camera>(), &camera);
    if (settings.rewind.enabled) keepsakes.emplace(world);
}

WorldPlan StageState::plan() {
    if (!settings.board) settings.board = std::make_shared<Blackboard>();
    rules.furnish(*settings.board);
    WorldPlan planned = cast.plan();
    planned.messages = rules.messages_;
    planned.seed = settings.seed;
    planned.board = settings.board;
    return planned;
}

void StageState::connect_rules() {
    // Added first, so that it comes before the game's own late systems.
    const auto finish_moving = [this] {
        carry_children(world);
        open_doors(stage);
        aim_camera(false);
    };
    add_system(world, finish_moving, {Phase::late});
    for (const Rules::System& system : rules.systems_) {
        add_system(
            world, [this, &system] { system.hook(stage); }, system.schedule);
    }
    add_system(world, [this] { choose_awake_area(); }, {Phase::late});

    for (const Rules::Listener& listener : rules.listeners_) {
        const auto handle = [this, &listener](Entity to, void* component, const void* message) {
            listener.handler(stage, to, component, message);
        };
        add_listener(world, listener.message, {listener.component, handle});
    }
}

void StageState::load() {
    ground.emplace(stage, tiles);
    terrain.emplace(load_terrain(world.state().memory, *level, layers, settings, warnings));
    attach_terrain(stage);
    connect_rules();
    ObjectProblems problems = cast.spawn_all(world, settings.folder);
    if (!problems.errors.empty()) throw Error(problems.errors.front());
    warnings.insert(warnings.end(), problems.warnings.begin(), problems.warnings.end());
    const auto is_live = [this](const Object& object) { return stage.is_spawned(object); };
    paths = PathFinder(level_mesh(*level, {}, {settings.role_names, is_live}));
    // Solid things are left to the ground, which follows changes to the tiles.
    NavPlan floor = level_plan(*level, {settings.role_names, is_live});
    walkable = NavMesh({.walkable = std::move(floor.walkable), .weld = floor.weld, .landmarks = 0});

    // What could reach into the view from beyond the margin must not wait there to be woken.
    world.each<Body>([&](Entity entity, const Body& body) {
        if (std::max(body.size.x / 2, body.size.y) > settings.wake_margin) {
            world.add<Sleepless>(entity);
        }
    });
    place_player();
    camera.view_size = settings.view_size;
    camera.whole_pixels = settings.pixel_art;
    camera.bounds = play_area(*level);
    camera.jump_to(camera.bounds.min);
    aim_camera(true);
    for (const Rules::Hook& hook : rules.on_load_) run_system(world, [&] { hook(stage); });

    aim_camera(true);
    choose_awake_area();
    world.state().sleep.update(0);
    seal(world, history.undo_bytes());
    start();
}

void StageState::place_player() {
    if (settings.start_spot.empty()) return;
    const std::optional<Vec2> spot = stage.spot(settings.start_spot);
    if (!spot) {
        std::vector<std::string_view> names;
        each_object(layers, [&](const Sited& sited) { names.push_back(sited.object->name); });
        throw Error({level->file},
                    fmt::format(R"(there is no object named "{}" to start at{})",
                                settings.start_spot, suggestion(settings.start_spot, names)));
    }
    if (!stage.player()) stage.spawn("player", *spot);
    world.each<Player, Placement>([&](Player&, Placement& place) { place.teleport(*spot); });
}

void StageState::start() {
    for (const Rules::Hook& hook : rules.on_start_) run_system(world, [&] { hook(stage); });
    carry_children(world);
    aim_camera(true);
    choose_awake_area();
    world.state().sleep.update(0);
}

void StageState::aim_camera(bool jump) {
    const Entity target = status.follows_player ? stage.player() : status.followed;
    const auto* placement = std::as_const(world).find<Placement>(target);
    if (placement == nullptr) return;
    const auto* body = std::as_const(world).find<Body>(target);
    const Vec2 middle = placement->position - Vec2{0, body != nullptr ? body->size.y / 2 : 0};
    if (jump) {
        camera.jump_to(middle);
    } else {
        camera.follow(middle);
    }
}

void StageState::choose_awake_area() {
    if (settings.wake_near == WakeNear::everywhere) return;
    Box area = camera.visible();
    if (settings.wake_near == WakeNear::player) {
        if (const auto* placement = world.find<Placement>(stage.player())) {
            area = Box::around(placement->position, area.size());
        }
    }
    world.state().sleep.keep_awake(area.grown({settings.wake_margin, settings.wake_margin}));
}

void StageState::advance(const InputRecord& record) {
    input.edit() = record;
    status.leaving = false;
    status.exit = {};
    camera.begin_tick();
    // They are no part of the state, so a tick must not see those of the one before.
    ground->get().set_movers({});
    world.each<Placement>([](Placement& placement) { placement.previous = placement.position; });
    step(world);
}

void StageState::go_back(int ticks) {
    const std::int64_t goal = std::max(world.tick() - ticks, history.earliest(world));
    if (goal >= world.tick()) return;
    keepsakes->gather(world);
    history.undo_towards(world, goal);
    after_restore({.rewound = true});
    replaying = true;
    try {
        while (world.tick() < goal) advance(history.input_after(world.tick()));
    } catch (...) {
        replaying = false;
        throw;
    }
    replaying = false;
    keepsakes->hand_back(world);
    // Input alone no longer leads here.
    history.add_keyframe(world);
}

void StageState::after_restore(TimeJump jump) {
    cues.add(jump);
    tiles.reindex();
    annexes.after_restore();
    ground->catch_up();
    for (const Rules::Hook& hook : rules.on_restore_) hook(stage);
}

}  // namespace sw
