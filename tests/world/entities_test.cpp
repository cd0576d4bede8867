#include "sample.hpp"

namespace sw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Entities, AStaleHandleFindsNothingEvenWhenItsSlotIsUsedAgain) {
    World world(sample_plan());
    const Entity first = world.spawn(Score{1});
    world.destroy(first);
    const Entity second = world.spawn(Score{2});
    ASSERT_EQ(second.index, first.index);
    EXPECT_FALSE(world.alive(first));
    EXPECT_EQ(world.find<Score>(first), nullptr);
    EXPECT_EQ(world.add(first, Score{3}), nullptr);
    world.destroy(first);
    EXPECT_EQ(world.get<Score>(second).points, 2);
    for (const Entity wild : {Entity{}, Entity{1 << 30, 1}, Entity{second.index, 0}}) {
        EXPECT_FALSE(world.alive(wild) || world.has<Score>(wild) || world.parent(wild));
    }
}

TEST(Entities, MisuseSaysWhatWentWrong) {
    World world(sample_plan());
    const Entity entity = world.spawn(Score{});
    EXPECT_THAT(error_of([&] { return world.get<Where>(entity); }),
                HasSubstr(R"(cannot get the "where" of entity 1, which has none)"));
    EXPECT_THAT(error_of([&] { return world.spawn(Note{}); }),
                HasSubstr(R"("note" is not a component here; register it)"));
    EXPECT_THAT(error_of([&] { world.each<Score>([&](Score&) { step(world); }); }),
                HasSubstr("cannot step from a system"));
    world.destroy(entity);
    EXPECT_THAT(error_of([&] { return world.get<Score>(entity); }), HasSubstr("been destroyed"));
}

TEST(Entities, AFullPoolRefusesTheWholeSpawnAndCountsIt) {
    World world(sample_plan(2));
    world.spawn(Score{});
    world.spawn(Score{});
    EXPECT_FALSE(world.spawn(Where{}, Score{}));
    EXPECT_EQ(world.count<Where>(), 0);
    EXPECT_EQ(world.add<Score>(world.spawn()), nullptr);
    EXPECT_EQ(refused(world, "score"), 2);
    EXPECT_TRUE(world.spawn());
    EXPECT_FALSE(world.spawn());
    EXPECT_EQ(refused(world, "entities"), 1);
}

TEST(Entities, AQuerySkipsWhatItDestroysOrSpawnsAndKeepsItsReferences) {
    World world(sample_plan());
    std::vector<Entity> all(6);
    for (int i = 0; i < 6; ++i) all[i] = world.spawn(Score{i}, Where{});
    world.remove<Where>(all[4]);
    std::vector<int> seen;
    world.each<Score, Where>([&](Entity entity, Score& score, Where&) {
        world.destroy(all[2]);
        if (score.points == 1) world.destroy(entity);
        world.spawn(Score{100}, Where{});
        seen.push_back(score.points);
    });
    EXPECT_THAT(seen, ElementsAre(0, 1, 3, 5));
    EXPECT_EQ(world.count<Score>(), 8);
    EXPECT_EQ(world.column(world.id_of<Score>()).count, 8);
}

TEST(Entities, AParentTakesItsDescendantsWithIt) {
    World world(sample_plan(20000));
    const Entity root = world.spawn();
    const Entity freed = world.spawn();
    world.set_parent(freed, root);
    Entity last = root;
    for (int i = 0; i < 30000; ++i) {
        const Entity child = world.spawn();
        world.set_parent(child, last);
        last = child;
    }
    EXPECT_EQ(world.next_sibling(world.first_child(root)), freed);
    EXPECT_THAT(error_of([&] { world.set_parent(root, last); }), HasSubstr("own descendants"));
    world.set_parent(freed, {});
    world.destroy(root);
    EXPECT_FALSE(world.alive(last));
    EXPECT_TRUE(world.alive(freed));
}

TEST(Entities, AComponentDeclaredAtRunTimeIsAStridedColumn) {
    Layout layout{"fuel"};
    layout.add({"lit", FieldType::boolean}, false);
    layout.add({"litres", FieldType::float64}, 2.5);
    World world({.components = {{layout}}});
    const ComponentId fuel = world.component_id("fuel");
    world.add(world.create(), fuel, nullptr);
    const Entity second = world.create();
    world.add(second, fuel, nullptr);

    const Column column = world.column(fuel);
    ASSERT_EQ(column.count, 2);
    const std::uint64_t before = hash(world);
    *reinterpret_cast<double*>(column.rows + column.stride + layout.fields[1].offset) *= 2;
    EXPECT_EQ(field_text(layout.fields[1], world.find(second, fuel)), "5");
    EXPECT_NE(hash(world), before);
}

TEST(Entities, AWorldIsSoundAfterASystemThrows) {
    World world(sample_plan());
    const Entity entity = world.spawn(Score{});
    add_system(world, [&] {
        world.destroy(entity);
        if (world.tick() == 1) throw Error("a slip");
    });
    EXPECT_EQ(error_of([&] { step(world); }), "a slip");
    step(world);
    EXPECT_EQ(world.column(world.id_of<Score>()).count, 0);
}

}  // namespace
}  // namespace sw::test
