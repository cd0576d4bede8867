// Sight, fog, perspective and the map camera.
#include <gtest/gtest.h>

#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/map_camera.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/kit/sight.hpp"

#include "kit/shooter.hpp"
#include "support/allocations.hpp"

namespace sw::test {
namespace {

struct Sentry {};

/// 3200 x 1600, with a wall from (600, 0) to (620, 400).
std::shared_ptr<const Level> walled_plain() {
    Level level = open_sky({200, 100});
    add_objects(level, "collision", {box_object("", Box::at({600, 0}, {20, 400}))});
    add_objects(level, "props", {});
    level.layers.back().properties = {flag("sorted")};
    return shared(std::move(level));
}

TEST(Sight, NeedsRangeArcAndAClearLine) {
    const Stage stage(walled_plain(), Rules());
    const Sight sight{.range = 300, .arc = 90, .near_range = 40};
    EXPECT_TRUE(can_see(stage, sight, {100, 200}, {399, 200}));
    EXPECT_FALSE(can_see(stage, sight, {100, 200}, {401, 200}));
    EXPECT_TRUE(can_see(stage, sight, {100, 200}, {200, 299}));
    EXPECT_FALSE(can_see(stage, sight, {100, 200}, {200, 301}));
    EXPECT_TRUE(can_see(stage, sight, {100, 200}, {61, 200}));
    EXPECT_FALSE(can_see(stage, sight, {500, 200}, {700, 200}));
}

TEST(Sight, AWatcherKeepsToItsQuarryAndSaysWhereItWasLost) {
    Rules rules;
    watch_for<Sentry, Player>(rules, {Phase::react});
    std::vector<Entity> spotted;
    std::vector<Vec2> lost;
    rules.on<Spotted>([&](Stage&, const Spotted& news) { spotted.push_back(news.quarry); });
    rules.on<LostSight>([&](Stage&, const LostSight& news) { lost.push_back(news.last_seen_at); });
    Stage stage(walled_plain(), rules, {.wake_near = WakeNear::everywhere});
    World& world = stage.world();
    world.spawn(Sentry{}, Sight{}, Placement{{500, 200}});
    const Entity far = world.spawn(Player{}, Placement{{300, 200}});
    const Entity near = world.spawn(Player{}, Placement{{400, 200}});
    stage.step();
    world.get<Placement>(far).teleport({490, 200});
    run_ticks(stage, 2);
    EXPECT_EQ(spotted, std::vector{near});
    world.destroy(near);
    stage.step();
    world.get<Placement>(far).teleport({650, 200});
    run_ticks(stage, 2);
    EXPECT_EQ(spotted, (std::vector{near, far}));
    EXPECT_EQ(lost, (std::vector{Vec2{490, 200}}));
}

Rules fog_rules(FogSettings settings = {}) {
    Rules rules;
    add_fog(rules, settings);
    rules.prefab("scout", Scout{}, Sight{.range = 400});
    rules.prefab("wolf", HiddenByFog{}, Look{});
    return rules;
}

TEST(Fog, LiftsSoftlyAsFarAsAScoutSeesAndIsRemembered) {
    Stage stage(walled_plain(), fog_rules());
    const Entity scout = stage.spawn("scout", {500, 200});
    const Entity in_the_open = stage.spawn("wolf", {400, 300});
    const Entity behind_the_wall = stage.spawn("wolf", {640, 200});
    EXPECT_EQ(allocations_in([&] { stage.step(); }), 0);
    EXPECT_EQ(seen_now(stage, {250, 200}), 1);
    EXPECT_NEAR(seen_now(stage, {164, 200}), 0.5, 0.01);
    EXPECT_EQ(seen_now(stage, {99, 200}), 0);
    EXPECT_EQ(explored(stage, {750, 200}), 0);
    EXPECT_TRUE(stage.world().get<Look>(in_the_open).visible);
    EXPECT_FALSE(stage.world().get<Look>(behind_the_wall).visible);

    stage.world().get<Placement>(scout).teleport({2000, 1000});
    stage.step();
    EXPECT_EQ(seen_now(stage, {400, 200}), 0);
    EXPECT_EQ(explored(stage, {400, 200}), 1);
    EXPECT_NEAR(explored(stage, {164, 200}), 0.5, 0.03);
    stage.restart();
    EXPECT_EQ(explored(stage, {400, 200}), 0);
}

TEST(Fog, IsHashedRewoundAndSavedAlsoForCellsOfAnotherSize) {
    Stage stage(walled_plain(), fog_rules(), {.rewind = {.enabled = true}});
    stage.spawn("scout", {500, 900});
    run_ticks(stage, 3);
    const std::uint64_t before = stage.hash();
    explore(stage, {2500, 500}, 300);
    EXPECT_NE(stage.hash(), before);

    Stage same(walled_plain(), fog_rules());
    same.resume(stage.save());
    EXPECT_EQ(same.hash(), stage.hash());
    Stage finer(walled_plain(), fog_rules({.cell_pixels = 20}));
    finer.resume(stage.save());
    EXPECT_EQ(explored(finer, {2500, 500}), 1);
    EXPECT_EQ(explored(finer, {2000, 500}), 0);
    stage.rewind(1);
    EXPECT_EQ(explored(stage, {2500, 500}), 0);
}

TEST(Perspective, ShrinksWhatIsFarAndSortsItWithTheProps) {
    Rules rules;
    add_perspective(rules, {0.5, 1.5});
    Stage stage(walled_plain(), rules);
    const Entity giant = stage.world().spawn(InPerspective{2}, Placement{{9, 400}}, Look{});
    stage.step();
    EXPECT_EQ(stage.world().get<Placement>(giant).scale, (Vec2{1.5, 1.5}));
    EXPECT_EQ(stage.world().get<Look>(giant).layer, 2);
    EXPECT_EQ(perspective_scale(stage, {0, 9999}), 1.5);
}

struct Steered {
    explicit Steered(MapCameraSettings settings = {}) : rules(fog_rules()) {
        add_map_camera(rules, std::move(settings));
        rules.on<MapClick>(
            [this](Stage&, const MapClick& click) { clicks.push_back(click.position); });
        stage.emplace(walled_plain(), rules);
        stage->board<MapCamera>().target = {1600, 800};
        stage->step();
    }

    void drag(Vec2 from, Vec2 to) {
        InputRecord input;
        for (const PointerPoint point :
             {PointerPoint::at(from, 1), PointerPoint::at(to, 1), PointerPoint::at(to)})
            input.add_point(point);
        stage->step(input);
    }

    Rules rules;
    std::vector<Vec2> clicks;
    std::optional<Stage> stage;
};

TEST(MapCamera, TellsAClickFromADragAndLeavesTheHudAlone) {
    Steered game({.is_covered = [](const Stage&, Vec2 screen) { return screen.y < 50; }});
    game.drag({100, 10}, {100, 10});
    game.drag({100, 10}, {300, 300});
    game.drag({640, 360}, {643, 362});
    EXPECT_EQ(game.stage->camera().center, (Vec2{1600, 800}));
    game.drag({640, 360}, {540, 400});
    game.stage->step();
    EXPECT_EQ(game.stage->camera().center, (Vec2{1700, 760}));
    EXPECT_EQ(game.clicks, (std::vector{Vec2{1600, 800}}));
}

TEST(MapCamera, ZoomsAboutThePointerAndOutToTheWholeLevel) {
    Steered game;
    game.stage->board<MapCamera>().following = false;
    const Camera& camera = game.stage->camera();
    const auto turn = [&](int notches) {
        InputRecord input{
            .pointer = PointerPoint::at({200, 100}),
            .wheel_steps = static_cast<std::int16_t>(notches * InputRecord::steps_per_notch)};
        for (int i = 0; i < 30; ++i) game.stage->step(std::exchange(input, input.continued()));
    };
    const Vec2 under = camera.to_world({200, 100});
    turn(3);
    EXPECT_NEAR(camera.zoom, 2, 1e-9);
    EXPECT_NEAR(length(camera.to_world({200, 100}) - under), 0, 1e-6);
    turn(-40);
    EXPECT_NEAR(camera.visible().size().x, 3200, 1e-6);
}

TEST(MapCamera, CanBeKeptOutOfTheFog) {
    Steered game({.explored_only = true});
    explore(*game.stage, {1600, 800}, 364);
    for (int i = 0; i < 40; ++i) game.drag({640, 360}, {620, 360});
    EXPECT_NEAR(game.stage->camera().center.x, 1890, 15);
}

TEST(MapCamera, ThatIsLeftInTheFogCanOnlyGoBack) {
    Steered game({.explored_only = true});
    explore(*game.stage, {1600, 800}, 364);
    game.stage->camera().jump_to({2300, 800});
    game.drag({640, 360}, {620, 340});
    EXPECT_EQ(game.stage->camera().center, (Vec2{2300, 800}));
    for (int i = 0; i < 40; ++i) game.drag({620, 360}, {640, 360});
    EXPECT_EQ(game.stage->camera().center, (Vec2{1500, 800}));
}

}  // namespace
}  // namespace sw::test
