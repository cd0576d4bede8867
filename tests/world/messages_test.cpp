#include <map>

#include "sample.hpp"

namespace sw::test {
namespace {

using testing::ElementsAre;

TEST(Messages, ArriveInOrderWhenTheirSystemReturns) {
    World world(sample_plan());
    const Entity gone = world.spawn();
    const Entity there = world.spawn();
    std::vector<int> log;
    listen(world, [&](Entity, int number) {
        log.push_back(number);
        if (number == 1) world.broadcast(Note{4});
    });
    add_system(world, [&] {
        world.send(there, Note{1});
        world.send(gone, Note{2});
        world.send({}, Note{2});
        world.broadcast(Note{3});
        world.destroy(gone);
        log.push_back(-1);
    });
    add_system(world, [&] { log.push_back(-2); });
    world.send(there, Note{0});
    step(world);
    EXPECT_THAT(log, ElementsAre(0, -1, 1, 3, 4, -2));
}

TEST(Messages, ABroadcastReachesTheAwakeAndASendReachesASleeper) {
    World world(sample_plan());
    const Entity near = world.spawn(Where{}, Score{});
    const Entity far = world.spawn(Where{{900, 0}}, Score{});
    const Entity deaf = world.spawn(Where{});
    listen(
        world, [&](Entity to, int number) { world.get<Score>(to).points += number; },
        world.id_of<Score>());
    look_at(world, 0);
    world.broadcast(Note{1});
    world.send(far, Note{10});
    world.send(deaf, Note{100});
    step(world);
    EXPECT_EQ(world.get<Score>(near).points, 1);
    EXPECT_EQ(world.get<Score>(far).points, 10);
}

TEST(Messages, AnEndlessExchangeEndsInARefusal) {
    World world(sample_plan());
    int heard = 0;
    listen(world, [&](Entity, int) { world.broadcast(Note{++heard}); });
    run_system(world, [&] { world.broadcast(Note{}); });
    EXPECT_EQ(heard, 50);
    EXPECT_EQ(refused(world, "messages"), 1);
}

TEST(Timers, RepeatUntilTheirReceiverIsGone) {
    World world(sample_plan());
    const Entity entity = world.spawn();
    std::vector<std::int64_t> ticks;
    listen(world, [&](Entity, int) { ticks.push_back(world.tick()); });
    world.send_after({.ticks = 2, .repeat_ticks = 3}, entity, Note{});
    step_times(world, 9);
    world.destroy(entity);
    step_times(world, 9);
    EXPECT_THAT(ticks, ElementsAre(2, 5, 8));
    EXPECT_EQ(world.state().timers.use().used, 0);
}

TEST(Timers, FireAndCancelAsASortedListWould) {
    World world(sample_plan());
    std::vector<Entity> receivers(8);
    for (Entity& entity : receivers) entity = world.spawn();
    std::vector<int> heard;
    listen(world, [&](Entity, int number) { heard.push_back(number); });

    Random random{5};
    std::multimap<std::int64_t, std::pair<Entity, int>> model;
    std::vector<int> expected;
    for (int number = 0; number < 4000; ++number) {
        const Entity to = receivers[random.below(8)];
        const int delay = 1 + random.below(30);
        world.send_after({delay}, to, Note{number});
        model.insert({world.tick() + delay, {to, number}});
        if (random.chance(0.03)) {
            world.cancel<Note>(to);
            std::erase_if(model, [&](const auto& timer) { return timer.second.first == to; });
        }
        if (random.chance(0.8)) continue;
        step(world);
        for (; !model.empty() && model.begin()->first == world.tick(); model.erase(model.begin())) {
            expected.push_back(model.begin()->second.second);
        }
    }
    EXPECT_EQ(heard, expected);
}

TEST(Tweens, ArriveExactlyAndANewOneReplacesTheOld) {
    World world(sample_plan());
    const Entity entity = world.spawn(Where{}, Slow{}, Score{});
    world.tween(entity, &Where::position, {-50, -50}, 100);
    world.tween(entity, &Where::position, {8, 0.1}, 4);
    world.tween(entity, &Slow::seconds, 100, 2, Ease::in);
    world.tween(world.spawn(Slow{}), &Slow::seconds, 1, 2);
    EXPECT_EQ(refused(world, "tweens"), 1);
    step(world);
    EXPECT_EQ(world.get<Where>(entity).position.x, 2);
    EXPECT_EQ(world.get<Slow>(entity).seconds, 25);
    step_times(world, 5);
    EXPECT_EQ(world.get<Where>(entity).position, (Vec2{8, 0.1}));
    EXPECT_EQ(world.state().tweens.use().used, 0);
    EXPECT_THAT(error_of([&] { world.tween(entity, &Score::points, 1, 1); }),
                testing::HasSubstr(R"(cannot tween "score.points")"));
}

}  // namespace
}  // namespace sw::test
