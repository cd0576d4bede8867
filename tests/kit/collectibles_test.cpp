#include "scrollwork/kit/collectibles.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "kit/shooter.hpp"
#include "support/allocations.hpp"

namespace sw::test {
namespace {

struct Purse {
    int score = 0;
    Vec2 last;

    void fields(Fields& list) {
        list("score", score);
        list("last", last);
    }
};

/// A hero of 4 x 4 who stands wherever the test says.
struct CoinField {
    explicit CoinField(std::vector<Object> things) {
        add_collectibles(rules);
        rules.prefab("hero", Player{}, Body{{4, 4}});
        rules.board<Purse>();
        rules.on<Collected, Collectible>([](Stage& in, Entity, Collectible&, const Collected& got) {
            in.board<Purse>() = {in.board<Purse>().score + got.value, got.position};
        });
        things.push_back(box_object("hero", {{-50, -50}, {-46, -46}}));
        level = shared(open_sky({1000, 1000}, std::move(things)));
        stage.emplace(level, rules, StageSettings{.rewind = {.enabled = true}});
    }

    int visit(Vec2 center) {
        stage->world().get<Placement>(stage->player()).teleport(center + Vec2{0, 2});
        stage->keep_changes();
        stage->step();
        return stage->board<Purse>().score;
    }
    std::vector<Vec2> centers(Box area = {{-1e12, -1e12}, {1e12, 1e12}}) {
        std::vector<Vec2> found;
        each_collectible(*stage, area, [&](Entity, Vec2 center) { found.push_back(center); });
        return found;
    }

    Rules rules;
    std::shared_ptr<const Level> level;
    std::optional<Stage> stage;
};

Object coins(Box box, int columns, int rows) {
    return box_object("collectible", box, {number("columns", columns), number("rows", rows)});
}

}  // namespace

TEST(Collectibles, ShareARectangleAndFollowAPoint) {
    Object point = coins({{500, 10}, {500, 10}}, 2, 1);
    point.shape = Shape::point;
    point.properties.push_back({"spacing", PropertyType::string, "30, 0"});
    CoinField field({coins({{0, 0}, {40, 20}}, 2, 2), point});
    EXPECT_EQ(field.centers(),
              (std::vector<Vec2>{{10, 5}, {30, 5}, {10, 15}, {30, 15}, {500, 10}, {530, 10}}));
}

TEST(Collectibles, EachIsTakenOnceEvenWhereItsGroupSleeps) {
    CoinField field({coins({{0, 0}, {10'000, 10'000}}, 500, 500)});
    const Entity group = field.stage->find("collectible");
    EXPECT_EQ(field.visit({10, 10}), 1);
    EXPECT_EQ(field.visit({10, 10}), 1);
    EXPECT_EQ(field.visit({260, 260}), 5);
    EXPECT_FALSE(field.stage->world().awake(group));
    EXPECT_EQ(field.stage->world().get<Collectible>(group).left, 249'995);
    EXPECT_EQ(allocations_in([&] { field.visit({1010, 1010}); }), 0);
    EXPECT_EQ(field.stage->board<Purse>().last, (Vec2{1010, 1010}));
    field.stage->world().destroy(group);
    EXPECT_EQ(field.visit({30, 30}), 6);
}

TEST(Collectibles, AreFoundAsBySearchingAll) {
    Random random(3);
    const auto any_box = [&](double most) {
        return Box::at({random.between(-900.0, 900.0), random.between(-900.0, 900.0)},
                       {random.between(1.0, most), random.between(1.0, most)});
    };
    std::vector<Object> things;
    std::vector<Box> boxes;
    things.reserve(300);
    for (int i = 0; i < 300; ++i) things.push_back(coins(boxes.emplace_back(any_box(90)), 1, 1));
    CoinField field(things);
    for (int i = 0; i < 200; ++i) {
        const Box area = any_box(400);
        EXPECT_EQ(std::ssize(field.centers(area)),
                  std::count_if(boxes.begin(), boxes.end(),
                                [&](Box box) { return overlaps(box, area); }));
    }
}

TEST(Collectibles, ComeBackInARewindOrRestartAndStayGoneInASave) {
    CoinField field({coins({{0, 0}, {100, 20}}, 5, 1)});
    field.visit({10, 10});
    const std::uint64_t after_one = field.stage->hash();
    const std::string saved = field.stage->save();
    field.visit({50, 10});
    EXPECT_EQ(field.centers().size(), 3);
    field.stage->rewind(2);
    EXPECT_EQ(field.centers().size(), 5);
    field.stage->resume(saved);
    EXPECT_EQ(field.centers().size(), 4);
    EXPECT_EQ(field.stage->hash(), after_one);
    field.stage->restart();
    EXPECT_EQ(field.centers().size(), 5);
}

TEST(Collectibles, OneThatIsSpawnedMovesIsTakenAndGoes) {
    CoinField field({});
    const Entity coin = field.stage->spawn("collectible", {0, 0});
    field.stage->world().get<Placement>(coin).teleport({100, 100});
    EXPECT_EQ(field.visit({0, 0}), 0);
    EXPECT_EQ(field.visit({100, 100}), 1);
    EXPECT_FALSE(field.stage->world().alive(coin));
}

TEST(Collectibles, AGroupOfNoneOrOfTooManyIsRefused) {
    for (const int columns : {0, -3, 2'000'000'000}) {
        EXPECT_THAT(error_of([&] {
                        CoinField({coins({{0, 0}, {9, 9}}, columns, 7)});
                    }),
                    testing::HasSubstr(" x 7 collectibles"));
    }
}

}  // namespace sw::test
