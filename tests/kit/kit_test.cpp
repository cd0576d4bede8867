#include "scrollwork/kit/kit.hpp"

#include <gtest/gtest.h>

#include "scrollwork/stage/stage.hpp"

#include "support/allocations.hpp"
#include "support/drawn_level.hpp"

namespace sw::test {
namespace {

struct Gem {};

Rules kit_rules() {
    Rules rules;
    add_kit(rules);
    return rules;
}

/// A floor at y = 160 with a wall at x = 320, and a player who stands at `feet`.
Level yard(Vec2 feet, std::vector<Object> things = {}, Properties tuning = {}) {
    std::vector<std::string> rows(10, std::string(20, ' ') + '#');
    rows.emplace_back(21, '#');
    Level level = drawn_level(rows);
    things.push_back(box_object("player", Body{{12, 24}}.box(feet), std::move(tuning)));
    add_objects(level, "things", std::move(things));
    return level;
}

Vec2 hold(Stage& stage, int ticks, std::initializer_list<Action> actions = {}) {
    InputRecord input;
    for (const Action action : actions) input.players[0].set(action, 1);
    for (int i = 0; i < ticks; ++i) stage.step(input);
    return stage.world().get<Placement>(stage.player()).position;
}

Object platform(Box box, Vec2 travel, bool one_way = false) {
    return box_object("moving_platform", box,
                      {number("travel.x", travel.x), number("travel.y", travel.y),
                       number("speed", 120), flag("one_way", one_way)});
}

TEST(Kit, ThePlayerTakesItsPropertiesAndPicksItsClip) {
    Stage stage(shared(yard({200, 160}, {}, {number("speed", 60)})), kit_rules());
    const auto look = [&] { return stage.world().get<Look>(stage.player()); };
    EXPECT_NEAR(hold(stage, 60, {Action::left}).x, 142.5, 1e-6);
    EXPECT_TRUE(look().clip == "run" && look().mirrored);
    hold(stage, 10);
    EXPECT_TRUE(look().clip == "idle" && look().mirrored);
    hold(stage, 5, {Action::jump, Action::right});
    EXPECT_TRUE(look().clip == "jump" && !look().mirrored);
    hold(stage, 20, {Action::jump});
    EXPECT_EQ(look().clip.view(), "fall");
}

TEST(Kit, ThePlayerIsTopDownOnAWalkableLayerAndStaysOnIt) {
    Level level = yard({50, 100});
    add_objects(level, "walkable",
                {path_object(Shape::polygon, {{0, 0}, {100, 0}, {0, 100}}),
                 path_object(Shape::polygon, {{100.3, 0}, {100.3, 100}, {0, 100}})});
    Stage stage(shared(level), kit_rules());
    EXPECT_EQ(hold(stage, 30), (Vec2{50, 100}));
    EXPECT_LT(length(hold(stage, 120, {Action::up, Action::left})), 0.01);
    EXPECT_NEAR(hold(stage, 200, {Action::down}).y, 100, 0.01);
}

TEST(Kit, PlatformsCarryTheirRidersEveryWay) {
    for (const Vec2 travel : {Vec2{90, 0}, {0, -70}, {0, 50}, {-40, -60}, {55, 33}}) {
        for (const bool one_way : {false, true}) {
            Stage stage(
                shared(yard({97, 100}, {platform({{100, 100}, {148, 108}}, travel, one_way)})),
                kit_rules());
            const auto offset = [&] {
                const Vec2 feet = hold(stage, 1);
                return feet - stage.world().get<Placement>(stage.find("moving_platform")).position;
            };
            (void)offset();
            const Vec2 settled = offset();
            EXPECT_NEAR(settled.y, -8, 1e-6);
            for (int tick = 0; tick < 200; ++tick) {
                ASSERT_LT(length(offset() - settled), 1e-6) << travel.x << " " << tick;
            }
        }
    }
}

TEST(Kit, APlatformPushesButNeverThroughAWall) {
    Stage stage(shared(yard({250, 160}, {platform({{180, 130}, {220, 160}}, {100, 0})})),
                kit_rules());
    EXPECT_NEAR(hold(stage, 30).x, 286, 1e-6);
    for (int tick = 0; tick < 100; ++tick) {
        ASSERT_FALSE(stage.ground().fixed().overlaps(Body{{12, 24}}.box(hold(stage, 1))));
    }
}

TEST(Kit, APlatformGoesRoundAClosedPathAndWaitsAtItsStart) {
    Object track = path_object(Shape::polygon, {{500, 500}, {540, 500}, {540, 530}});
    track.name = "track";
    const Object lift = box_object(
        "moving_platform", {{0, 0}, {20, 10}},
        {{"path", PropertyType::string, "track"}, number("speed", 60), number("wait_seconds", 1)});
    Stage stage(shared(yard({200, 160}, {track, lift})), kit_rules());
    const auto after = [&](int ticks) {
        hold(stage, ticks);
        return stage.world().get<Placement>(stage.find("moving_platform")).position;
    };
    EXPECT_LT(length(after(70) - Vec2{50, 40}), 1e-6);
    EXPECT_LT(length(after(110) - Vec2{10, 10}), 1e-6);
    EXPECT_LT(length(after(5) - Vec2{15, 10}), 1e-6);
}

/// The messages of a run to the right, with repeats left out.
std::string trigger_story(const Level& level) {
    std::string story;
    Rules rules = kit_rules();
    const auto tell = [&](char letter) {
        return [&story, letter](Stage&, const auto&) {
            if (letter != 's' || story.back() != 's') story += letter;
        };
    };
    rules.on<TriggerEnter>(tell('e'));
    rules.on<TriggerStay>(tell('s'));
    rules.on<TriggerLeave>(tell('l'));
    Stage stage(shared(level), rules);
    hold(stage, 130, {Action::right});
    return story;
}

TEST(Kit, TriggersReportEnterStayAndLeave) {
    const Object gate = box_object("trigger", {{100, 0}, {102, 160}});
    EXPECT_EQ(trigger_story(yard({20, 160}, {gate})), "esl");
    EXPECT_EQ(trigger_story(yard({20, 160}, {gate}, {number("speed", 30'000)})), "el");

    Level arch = yard({20, 160});
    add_objects(arch, "trigger",
                {path_object(Shape::polygon, {{50, 160}, {150, 0}, {250, 160}, {150, 60}})});
    EXPECT_EQ(trigger_story(arch), "eslesl");

    Level painted = yard({20, 160});
    painted.layers.push_back(
        drawn_level({"", "", "", "", "", "", "", "", "", "    ###"}).layers[0]);
    painted.layers.back().name = "trigger";
    EXPECT_EQ(trigger_story(painted), "esl");

    int edges = 0;
    each_trigger_edge(Stage(shared(arch), kit_rules()), {{0, 0}, {99, 99}},
                      [&](Entity, Vec2, Vec2) { ++edges; });
    EXPECT_EQ(edges, 4);
}

TEST(Kit, TouchesReachHandlersOnTheirOwnSchedule) {
    Rules rules = kit_rules();
    int taken = 0;
    int pairs = 0;
    on_touch<Player, Gem>(rules, [&](Stage& stage, Entity, Entity gem) {
        stage.world().destroy(gem);
        ++taken;
    });
    on_touch<Gem, Gem>(rules, send_touches(rules), {Phase::collide, 5});
    rules.on<Touch>([&](Stage&, const Touch&) { ++pairs; });
    std::vector<Object> gems;
    for (int x = 100; x < 300; x += 10)
        gems.push_back(box_object("gem", Box::at({x + 0.0, 140}, {11, 8})));
    Stage stage(shared(yard({20, 160}, gems)), rules);
    hold(stage, 10);
    EXPECT_EQ(pairs, 2 * 2 * 19);
    EXPECT_EQ(allocations_in([&] { hold(stage, 150, {Action::right}); }), 0);
    EXPECT_EQ(taken, 20);
}

TEST(Kit, ARestoredStagePlaysOnExactlyAndAllocatesNothing) {
    Stage stage(shared(yard({110, 100}, {platform({{100, 100}, {148, 108}}, {50, 30}),
                                         box_object("patroller", {{120, 80}, {130, 90}}),
                                         box_object("trigger", {{150, 0}, {200, 160}})})),
                kit_rules());
    hold(stage, 20);
    const Snapshot snapshot = stage.snapshot();
    const auto play_on = [&] {
        hold(stage, 15, {Action::right, Action::jump});
        stage.set_tile(0, {15, 9}, ramp_tile);
        hold(stage, 90, {Action::right});
    };
    EXPECT_EQ(allocations_in(play_on), 0);
    const std::uint64_t hash = stage.hash();
    stage.restore(snapshot);
    play_on();
    EXPECT_EQ(stage.hash(), hash);
}

TEST(Kit, ThePlayerCrossesTheMeadow) {
    Stage stage(shared(load_level(SW_SOURCE_DIR "/examples/sample/meadow.tmx")), kit_rules());
    Vec2 feet = hold(stage, 10);
    for (int turn = 0; turn < 600 && feet.x < 3800; ++turn) {
        const Vec2 before = feet;
        feet = hold(stage, 5, {Action::right});
        if (feet.x - before.x < 1) {
            const bool ladder = stage.ground().ladder_at(feet - Vec2{0, 12});
            feet =
                hold(stage, ladder ? 200 : 30, {ladder ? Action::up : Action::jump, Action::right});
        }
        ASSERT_FALSE(stage.ground().overlaps(Body{{12, 24}}.box(feet)));
        ASSERT_TRUE(level_bounds(stage.level()).contains(feet)) << feet.x << ", " << feet.y;
    }
    EXPECT_GE(feet.x, 3800) << feet.y;
}

}  // namespace
}  // namespace sw::test
