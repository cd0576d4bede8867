#include <gmock/gmock.h>

#include "support/allocations.hpp"
#include "support/optimised.hpp"
#include "support/plain_ground.hpp"

namespace sw::test {
namespace {

/// A game that edits the ground in every third tick, in a way that follows from the tick alone.
Rules restless_rules() {
    Rules rules;
    const auto edit = [](Stage& stage) {
        Random random{static_cast<std::uint64_t>(stage.tick())};
        (void)RandomEdit(random, stage.terrain().bounds(), 1).apply(stage.terrain());
    };
    rules.system(edit, {.every = 3});
    return rules;
}

/// All that can be seen of a stage's terrain.
struct Sight {
    explicit Sight(const Stage& stage) : hash(stage.hash()), picture(picture_of(stage.terrain())) {
        for_each_point(picture.area(), [&](Point at) {
            if (at.x % 3 == 0) solid.push_back(stage.terrain().solid_at(to_vec(at)));
        });
    }
    friend bool operator==(const Sight&, const Sight&) = default;

    std::uint64_t hash;
    Image picture;
    std::vector<bool> solid;
};

void step_on(Stage& stage, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) stage.step();
}

class TerrainInTime : public testing::Test {
protected:
    Random random{3};
    SpeckledGround ground{random, {201, 140}, 1};
    std::unique_ptr<Stage> stage = stage_of(
        ground.level, {.rewind = {.enabled = true, .keyframe_ticks = 4}}, restless_rules());
};

TEST_F(TerrainInTime, SnapshotsComeBackInAnyOrderWithTheSameFuture) {
    std::vector<Snapshot> snapshots;
    std::vector<Sight> sights;
    for (int i = 0; i < 5; ++i) {
        snapshots.push_back(stage->snapshot());
        sights.emplace_back(*stage);
        step_on(*stage, 5);
    }
    for (const int i : {3, 0, 2, 1}) {
        stage->restore(snapshots[i]);
        ASSERT_TRUE(Sight(*stage) == sights[i]) << i;
        step_on(*stage, 5);
        ASSERT_TRUE(Sight(*stage) == sights[i + 1]) << i;
    }
    stage->restart();
    EXPECT_TRUE(Sight(*stage) == sights[0]);
}

TEST_F(TerrainInTime, ARewindUndoesEditsAndFlows) {
    step_on(*stage, 7);
    const Sight then(*stage);
    step_on(*stage, 13);
    const Sight now(*stage);
    stage->rewind(13);
    EXPECT_TRUE(Sight(*stage) == then);
    step_on(*stage, 13);
    EXPECT_TRUE(Sight(*stage) == now);
}

TEST_F(TerrainInTime, ASaveResumesInAnotherStageWithTheSameFuture) {
    step_on(*stage, 20);
    const auto other = stage_of(ground.level, {}, restless_rules());
    other->terrain().carve(Circle{{100, 70}, 60}, {.rim = {2}});
    other->resume(stage->save());
    EXPECT_TRUE(Sight(*other) == Sight(*stage));
    step_on(*stage, 20);
    step_on(*other, 20);
    EXPECT_TRUE(Sight(*other) == Sight(*stage));
}

TEST_F(TerrainInTime, ASaveThatDoesNotFitIsRefusedAndChangesNothing) {
    step_on(*stage, 9);
    const auto refusal = [&](Stage& other) {
        const Sight before(other);
        std::string error = error_of([&] { other.resume(stage->save()); });
        EXPECT_TRUE(Sight(other) == before);
        return error;
    };
    EXPECT_THAT(refusal(*stage_of(ground.level, {.terrain = {.budget_bytes = 50 << 10}})),
                testing::HasSubstr("raise the terrain's budget_mb"));
    ground.level.layers[0].properties.back().text = "2";
    EXPECT_EQ(refusal(*stage_of(ground.level)),
              "the saved terrain is 201 x 140 pixels, but this level's is 101 x 70");
}

TEST(TerrainState, ASaveFindsItsMaterialsByName) {
    const auto stage_with = [](std::initializer_list<const char*> names) {
        StageSettings settings;
        for (const char* name : names) settings.terrain.materials.push_back({.name = name});
        return airy_stage({9, 9}, settings);
    };
    const auto first = stage_with({"tin", "unused"});
    first->terrain().fill(first->terrain().bounds(), {first->terrain().material_named("tin")});
    const auto later = stage_with({"gold", "lead", "tin"});
    later->resume(first->save());
    EXPECT_EQ(later->terrain().material_at({4, 4}), later->terrain().material_named("tin"));
    EXPECT_THAT(error_of([&] { stage_with({"gold"})->resume(first->save()); }),
                testing::HasSubstr("a material that this level no longer has"));
}

TEST(TerrainState, TheHashSeesEveryPixelButNotTheOrderOfEdits) {
    const Box left{{0, 0}, {9, 9}};
    const Box right{{100, 0}, {109, 9}};
    const auto hash_after = [](std::initializer_list<std::pair<Box, Fill>> fills) {
        const auto stage = airy_stage({128, 64});
        for (const auto& [box, with] : fills) {
            stage->terrain().fill(box, with);
            (void)stage->hash();
        }
        return stage->hash();
    };
    const Fill white{.color = Color{}};
    const std::uint64_t both = hash_after({{left, white}, {right, white}});
    EXPECT_EQ(hash_after({{right, white}, {left, white}}), both);
    EXPECT_NE(hash_after({{left, white}, {right + Vec2{1, 0}, white}}), both);
    EXPECT_NE(hash_after({{left, white}, {right, {MaterialId::hard, Color{}}}}), both);
    EXPECT_NE(hash_after({{left, white}, {right, {.color = Color::rgb(0xfffffe)}}}), both);
}

TEST(TerrainState, SnapshotsAndSavesCostWhatWasDug) {
    const Scratch scratch;
    const auto stage = stage_of(image_ground(scratch, Image({1024, 512}, Color{})));
    const std::size_t snapshot = stage->snapshot().size_bytes();
    const std::size_t save = stage->save().size();
    stage->terrain().carve(Circle{{96, 96}, 20});
    EXPECT_LT(stage->snapshot().size_bytes() - snapshot, 2000);
    EXPECT_LT(stage->save().size() - save, 500);
}

TEST(TerrainState, NothingInATickAllocates) {
    Random random{5};
    const SpeckledGround ground(random, {201, 140}, 1);
    const auto stage = stage_of(ground.level, {.rewind = {.enabled = true}});
    Terrain& terrain = stage->terrain();
    for (int tick = 0; tick < (optimised ? 100 : 12); ++tick) {
        const RandomEdit edit(random, terrain.bounds(), 1);
        const auto work = [&] {
            (void)edit.apply(terrain);
            terrain.carve(Circle{{tick * 2.0, 70}, 4}, {.debris = 0.5});
            stage->step();
            (void)stage->hash();
            (void)terrain.sweep(Box{{0, 0}, {9, 9}}, {200, 100});
            if (tick % 10 == 9) stage->rewind(3);
        };
        ASSERT_EQ(allocations_in(work), 0) << tick;
    }
}

}  // namespace
}  // namespace sw::test
