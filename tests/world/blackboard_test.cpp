#include "sample.hpp"

namespace sw::test {
namespace {

struct Progress {
    std::vector<int> cache;
    int lives = 3;
    int best = 0;
    double record = std::numeric_limits<double>::infinity();
    Text hero;

    void fields(Fields& list) {
        list("lives", lives);
        list("best", best, persistent);
        list("record", record, persistent);
        list("hero", hero, persistent);
    }
};

TEST(Blackboard, PersistentFieldsSurviveAsText) {
    Blackboard before;
    before.host<Progress>() = {.lives = 1, .best = 70, .hero = " \"A\\n\" =\nB "};
    Blackboard after;
    Progress& loaded = after.host<Progress>();
    loaded.record = 0;
    after.load_persistent(before.save_persistent());
    EXPECT_EQ(loaded.best, 70);
    EXPECT_EQ(loaded.lives, 3);
    EXPECT_TRUE(std::isinf(loaded.record));
    EXPECT_EQ(loaded.hero.view(), " \"A\\n\" =\nB ");
    EXPECT_EQ(&after.get<Progress>(), &after.host<Progress>());
}

TEST(Blackboard, AddedAndRemovedFieldsAreToleratedButABadValueChangesNothing) {
    Blackboard board;
    const Progress& progress = board.host<Progress>();
    board.load_persistent("progress.gone = 1\r\nold.best = 2\n\nprogress.best = 5");
    EXPECT_EQ(progress.best, 5);
    EXPECT_EQ(
        error_of([&] { board.load_persistent("progress.best = 9\nprogress.record = x", "s.txt"); }),
        R"(s.txt:2: "progress.record" is "x", but must be a number)");
    EXPECT_EQ(progress.best, 5);
}

TEST(Blackboard, ListedFieldsAreStateAndTheRestIsLeftAlone) {
    WorldPlan plan = sample_plan();
    plan.board = std::make_shared<Blackboard>();
    Progress& progress = plan.board->host<Progress>();
    World world(plan);
    seal(world);
    Snapshot snapshot;
    take_snapshot(world, snapshot);
    const std::uint64_t before = hash(world);

    progress.cache = {1, 2};
    EXPECT_EQ(hash(world), before);
    world.board<Progress>().lives = 2;
    EXPECT_NE(hash(world), before);
    restore(world, snapshot);
    EXPECT_EQ(progress.lives, 3);
    EXPECT_EQ(progress.cache.size(), 2);
    EXPECT_THAT(error_of([&] { return world.board<Score>(); }),
                testing::HasSubstr(R"("score" is not on the blackboard)"));
}

}  // namespace
}  // namespace sw::test
