// A game that uses every kind of state, for the tests of hashes, snapshots, rewind and saves.
#pragma once

#include <gmock/gmock.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/stage/stage.hpp"

#include "support/scratch.hpp"

namespace sw::test {

/// Layer 0 has one tile, at (1, 1), and layer 1 has the objects.
inline std::shared_ptr<Level> level_with(std::vector<Object> objects = {}) {
    auto level = std::make_shared<Level>();
    level->file = "game/levels/cave.tmx";
    level->grid.size = {1000, 40};
    TileLayer ground;
    ground.cells.set({1, 1}, Cell{7});
    level->layers.push_back({.name = "ground", .content = std::move(ground)});
    level->layers.push_back({.name = "things", .content = ObjectLayer{std::move(objects)}});
    return level;
}

inline Object placed(std::string class_name, Vec2 corner, Properties properties = {}) {
    return {.class_name = std::move(class_name),
            .position = corner,
            .size = {16, 16},
            .properties = std::move(properties)};
}

struct Bat {
    enum class Mood : std::uint8_t { calm, angry };

    Mood mood = Mood::calm;
    double heading = 0;
    float health = 3;

    void fields(Fields& list) {
        list("mood", mood, {"calm", "angry"});
        list("heading", heading);
        list("health", health);
    }
};

struct Spark {
    Vec2 velocity;
    Entity aim;

    void fields(Fields& list) {
        list("velocity", velocity);
        list("aim", aim);
    }
};

struct Burn {
    float damage = 0;

    void fields(Fields& list) { list("damage", damage); }
};

struct Thunder {};

/// A service.
struct Tally {
    int storms = 0;
    int visits = 0;

    void hear(Stage&, const Thunder&) { ++storms; }
    void fields(Fields& list) {
        list("storms", storms);
        list("visits", visits);
    }
};

inline void fly_bats(Stage& stage) {
    World& world = stage.world();
    world.each_due<Bat, Placement>([&](Entity entity, Bat& bat, Placement& at, double seconds) {
        // The order of the rows matters here, so a hash shows it.
        bat.heading += world.random().between(-30, 30);
        at.position += direction(bat.heading) * (90 * seconds);
        ++stage.board<Tally>().visits;
        if (!world.random().chance(0.2)) return;
        const Entity aim{static_cast<std::uint32_t>(world.random().below(400)), 1};
        const Entity spark = world.spawn(Placement{at.position}, Spark{{3, 1}, aim}, Look{});
        world.send_after({5 + world.random().below(20)}, spark, Burn{0.3F});
        world.tween(spark, &Look::tint, Color::transparent(), 12, Ease::out);
        if (bat.mood == Bat::Mood::calm) return;
        world.set_parent(spark, entity);
        world.add(spark, Attached{{0, -8}});
    });
}

inline Rules busy_rules() {
    Rules rules;
    rules.component<Bat>({.every = 2});
    rules.component<Spark>({.room = 30});
    rules.on(&Tally::hear);
    rules.on_start([](Stage& stage) { stage.world().broadcast_after({7, 50}, Thunder{}); });
    rules.system([](Stage& stage) {
        Vec2& feet = stage.world().get<Placement>(stage.player()).position;
        feet.x = std::clamp(feet.x + 24 * stage.input().axes().x, 0.0, 16000.0);
        if (stage.input().held(Action::fire)) {
            stage.set_tile(0, stage.level().grid.cell_at(feet), {stage.tick() % 3 == 0 ? 0U : 5U});
        }
    });
    rules.system(fly_bats);
    rules.system(
        [](Stage& stage) {
            stage.world().each<Spark, Placement>(
                [](const Spark& spark, Placement& at) { at.position += spark.velocity; });
        },
        {.phase = Phase::move, .every = 2});
    rules.on<Burn, Spark>([](Stage& stage, Entity entity, Spark& spark, const Burn& burn) {
        stage.world().send(spark.aim, burn);
        stage.world().destroy(entity);
    });
    rules.on<Burn, Bat>([](Stage& stage, Entity entity, Bat& bat, const Burn& burn) {
        bat.health -= burn.damage;
        if (bat.health > 2) return;
        stage.spawn("bat", stage.world().get<Placement>(entity).position);
        stage.world().destroy(entity);
    });
    rules.on<Thunder, Bat>([](Stage& stage, Entity entity, Bat& bat, const Thunder&) {
        bat.mood = stage.world().random().chance(0.5) ? Bat::Mood::angry : Bat::Mood::calm;
        if (auto* look = stage.world().find<Look>(entity)) look->play("flinch", stage.tick());
        stage.camera().shake(4, 0.2);
    });
    return rules;
}

inline std::shared_ptr<Level> busy_level() {
    std::vector<Object> objects{placed("player", {100, 300})};
    for (int i = 0; i < 300; ++i) objects.push_back(placed("bat", {i * 53.0, 200.0 + i % 7 * 30}));
    return level_with(std::move(objects));
}

inline StageSettings busy_settings(RewindSettings rewind = {}) {
    return {.seed = 11, .view_size = {320, 180}, .wake_margin = 64, .rewind = rewind};
}

/// Mostly to the right, or mostly to the left, by turns.
inline InputRecord busy_input(std::int64_t tick, std::uint64_t seed = 0) {
    Random random{mix_bits(seed) + tick / 8};
    const bool right = random.chance(tick / 900 % 2 == 0 ? 0.8 : 0.2);
    InputRecord input;
    input.players[0].set(right ? Action::right : Action::left, 1);
    input.players[0].set(Action::fire, random.chance(0.3) ? 1 : 0);
    return input;
}

/// The hash after each tick.
inline std::vector<std::uint64_t> play(Stage& stage, int ticks, std::uint64_t seed = 0) {
    std::vector<std::uint64_t> hashes;
    for (int i = 0; i < ticks; ++i) {
        stage.step(busy_input(stage.tick(), seed));
        hashes.push_back(stage.hash());
    }
    return hashes;
}

}  // namespace sw::test
