#include "scrollwork/kit/auto_scroll.hpp"

#include <gtest/gtest.h>

#include "scrollwork/kit/flight_path.hpp"

#include "kit/shooter.hpp"
#include "support/allocations.hpp"

namespace sw::test {
namespace {

struct Kite {};

struct Scrolled {
    explicit Scrolled(Level level) {
        add_auto_scroll(rules);
        rules.component<Kite>();
        rules.prefab("player", RidesScroll{});
        rules.on<MajorTick>([this](Stage& on, const MajorTick& major) {
            EXPECT_EQ(major.column, std::ssize(ticks) + 1);
            ticks.push_back(on.tick());
            ended = major.last;
        });
        ticks.reserve(1000);
        stage.emplace(shared(std::move(level)), rules, StageSettings{.view_size = {320, 160}});
    }

    Rules rules;
    std::vector<std::int64_t> ticks;
    bool ended = false;
    std::optional<Stage> stage;
};

TEST(AutoScroll, EachColumnTakesLessTimeDownToTheLeast) {
    Scrolled game(open_sky({140, 10}));
    EXPECT_EQ(allocations_in([&] { run_ticks(*game.stage, 1500); }), 0);
    ASSERT_EQ(game.ticks.size(), 120);
    int milliseconds = 0;
    for (int column = 0; column < 120; ++column) {
        milliseconds += std::max(300 - 3 * column, 100);
        EXPECT_EQ(game.ticks[column], (milliseconds * 60 + 999) / 1000) << column;
    }
    EXPECT_TRUE(game.ended);
    EXPECT_EQ(game.stage->camera().visible().max.x, 140 * 16);
    EXPECT_EQ(game.stage->board<AutoScroll>().progress, 1);
}

TEST(AutoScroll, TheViewGlidesAndCarriesThePlayer) {
    Level level = open_sky({100, 40}, {box_object("player", Box::at({40, 300}, {8, 8}))});
    level.properties = {number("scroll_first_seconds", 0.2), number("scroll_less_seconds", 0)};
    Scrolled game(std::move(level));
    Stage& stage = *game.stage;
    for (int tick = 1; tick <= 40; ++tick) {
        stage.world().get<Placement>(stage.player()).position.y += 2;
        stage.step();
        EXPECT_NEAR(stage.camera().visible().min.x, tick * 16.0 / 12, 1e-6);
        EXPECT_NEAR(stage.world().get<Placement>(stage.player()).position.x, 44 + tick * 16.0 / 12,
                    1e-6);
        EXPECT_EQ(stage.camera().center.y, 304 + 2 * tick);
    }
    stage.board<AutoScroll>().running = false;
    const Vec2 center = stage.camera().center;
    run_ticks(stage, 5);
    EXPECT_EQ(stage.camera().center, center);
}

TEST(AutoScroll, ItStartsWhereThePlayerIsAndEndsEvenIfThereIsNowhereToGo) {
    Rules rules;
    add_auto_scroll(rules);
    int ends = 0;
    rules.on<MajorTick>([&](Stage&, const MajorTick& major) { ends += major.last ? 1 : 0; });
    const Object player = box_object("player", Box::at({880, 9}, {8, 8}));
    Stage far(shared(open_sky({100, 10}, {player})), rules, {.view_size = {320, 160}});
    far.step();
    EXPECT_EQ(far.board<AutoScroll>().column, 50);
    Stage narrow(shared(open_sky({10, 10})), rules, {.view_size = {320, 160}});
    run_ticks(narrow, 60);
    EXPECT_EQ(ends, 1);
}

TEST(AutoScroll, APaceThatIsNoNumberIsNamed) {
    Level level = open_sky({100, 10});
    level.properties = {{.name = "scroll_first_seconds", .text = "slow"}};
    EXPECT_NE(error_of([&] { Scrolled game(level); }).find(R"("scroll_first_seconds" is "slow")"),
              std::string::npos);
}

TEST(AutoScroll, ObjectsWakeWithTheirColumnAndRetireOnTheLeft) {
    std::vector<Object> kites;
    for (int i = 0; i < 12; ++i) {
        const double width = i == 5 ? 700 : 20;
        kites.push_back(box_object("kite", Box::at({250.0 + 37 * i, 90.0 * i}, {width, 10})));
        kites.back().name = std::to_string(i);
    }
    Scrolled game(open_sky({130, 80}, kites));
    Stage& stage = *game.stage;
    for (int pass = 0; pass < 2; ++pass) {
        for (int tick = 0; tick < 1300; ++tick) {
            const Box view = stage.camera().visible();
            for (const Object& kite : kites) {
                const Entity entity = stage.find(kite.name);
                ASSERT_EQ(!entity, kite.position.x + kite.size.x < view.min.x - 16) << tick;
                if (!entity) continue;
                ASSERT_EQ(stage.world().awake(entity),
                          std::floor(kite.position.x / 16) * 16 < view.max.x)
                    << kite.name << " at " << tick;
            }
            stage.step();
        }
        EXPECT_EQ(stage.world().count<Kite>(), 0);
        game.ticks.clear();
        stage.restart();
    }
}

TEST(AutoScroll, ASavedLevelGoesOnTheSame) {
    const Level level = open_sky({100, 10}, {box_object("kite", Box::at({600, 9}, {9, 9}))});
    Scrolled first(level);
    Scrolled second(level);
    run_ticks(*first.stage, 100);
    second.stage->resume(first.stage->save());
    second.ticks = first.ticks;
    for (int tick = 0; tick < 300; ++tick) {
        ASSERT_EQ(first.stage->hash(), second.stage->hash()) << tick;
        first.stage->step();
        second.stage->step();
    }
    EXPECT_TRUE(second.stage->world().awake(second.stage->find("kite")));
}

/// Where a flier that starts at the origin is in each tick.
std::vector<Vec2> flown(std::vector<Vec2> points, FlightPath flight, int ticks,
                        int* ends = nullptr) {
    Rules rules;
    add_flight_paths(rules);
    rules.on<FlightEnded>([&](Stage&, const FlightEnded&) {
        if (ends != nullptr) ++*ends;
    });
    Stage stage(shared(open_sky({10, 10})), rules, {.wake_near = WakeNear::everywhere});
    flight.path = stage.world().add_polyline(std::move(points));
    const Entity flier = stage.world().spawn(flight, Placement{});
    std::vector<Vec2> track{{}};
    for (int i = 0; i < ticks; ++i) {
        stage.step();
        track.push_back(stage.world().get<Placement>(flier).position);
    }
    return track;
}

TEST(FlightPath, EachEndingDoesAsItSays) {
    using enum FlightPath::AtEnd;
    const std::vector<Vec2> corner{{500, 500}, {560, 500}, {560, 500}, {560, 530}};
    for (const auto& [at_end, place] : {std::pair{fly_on, Vec2{60, 50}},
                                        {stop, {60, 30}},
                                        {repeat, {80, 30}},
                                        {turn_back, {60, 10}}}) {
        int ends = 0;
        const FlightPath flight{
            .speed = 60, .delay_seconds = 0.5, .smooth = false, .at_end = at_end};
        const std::vector<Vec2> track = flown(corner, flight, 140, &ends);
        EXPECT_NEAR(length(track[30]), 0, 1e-6);
        EXPECT_NEAR(length(track.back() - place), 0, 1e-6);
        EXPECT_EQ(ends, 1);
    }
    EXPECT_EQ(flown({{5, 5}, {5, 5}}, {.at_end = repeat}, 3).back(), Vec2{});
}

TEST(FlightPath, ACurvePassesThroughItsPointsAtAnEvenSpeed) {
    const std::vector<Vec2> points{{0, 0}, {200, 0}, {260, 120}, {60, 200}, {0, 0}};
    const auto track = flown(points, {.speed = 60, .at_end = FlightPath::AtEnd::repeat}, 900);
    for (std::size_t i = 2; i < track.size(); ++i) {
        const Vec2 step = track[i] - track[i - 1];
        ASSERT_NEAR(length(step), 1, 0.03) << i;
        ASSERT_LT(length(step - (track[i - 1] - track[i - 2])), 0.2) << i;
    }
    for (const Vec2 point : points) {
        EXPECT_TRUE(std::any_of(track.begin() + 1, track.end(),
                                [&](Vec2 at) { return length(at - point) < 0.6; }));
    }
}

}  // namespace
}  // namespace sw::test
