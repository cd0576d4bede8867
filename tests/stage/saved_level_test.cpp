#include "busy_game.hpp"
#include "core/digest.hpp"
#include "support/optimised.hpp"
#include "world/bytes.hpp"

namespace sw::test {
namespace {

TEST(SavedLevel, ResumesToTheSameFutureInAnotherStage) {
    Stage stage(busy_level(), busy_rules(), busy_settings());
    Stage other(busy_level(), busy_rules(), busy_settings());
    for (int round = 0; round < (optimised ? 30 : 4); ++round) {
        play(other, 20, 99);
        other.resume(stage.save());
        ASSERT_EQ(other.hash(), stage.hash());
        ASSERT_EQ(other.save(), stage.save());
        const Snapshot resumed = other.snapshot();
        const auto future = play(stage, 90);
        ASSERT_EQ(play(other, 90), future);
        other.restore(resumed);
        ASSERT_EQ(play(other, 90), future);
    }
    other.restart();
    stage.restart();
    EXPECT_EQ(play(other, 50), play(stage, 50));
}

TEST(SavedLevel, FieldsAreMatchedByNameInALaterVersionOfTheGame) {
    Stage old(busy_level(), busy_rules(), busy_settings());
    play(old, 30);
    const Entity entity = old.spawn("bat", {5, 6});
    old.world().get<Bat>(entity) = {Bat::Mood::angry, 45, 2};

    Layout bat{"bat"};
    bat.add({"wings", FieldType::int32}, std::int64_t{2});
    bat.add({"health", FieldType::int16}, std::int64_t{0});
    bat.add({"mood", FieldType::int32, 0, {}, {"asleep", "calm", "angry"}}, Text("asleep"));
    Rules later;
    const ComponentId id = later.component(bat);
    Stage stage(busy_level(), later, busy_settings());
    stage.resume(old.save());
    std::vector<std::string> values;
    values.reserve(bat.fields.size());
    for (const Field& field : bat.fields) {
        values.push_back(field_text(field, stage.world().find(entity, id)));
    }
    EXPECT_THAT(values, testing::ElementsAre("2", "2", "angry"));
    EXPECT_EQ(stage.world().get<Placement>(entity).position, (Vec2{5, 6}));
}

TEST(SavedLevel, OtherBytesAreRefusedWithTheReason) {
    const auto level = level_with();
    Stage stage(level, Rules());
    const std::string saved = stage.save();
    const auto refusal = [&](std::string_view bytes) {
        return error_of([&] { stage.resume(bytes); });
    };
    EXPECT_EQ(refusal("hello"), "this is not a saved level");
    for (std::size_t size = 0; size < saved.size(); ++size) {
        ASSERT_NE(refusal(saved.substr(0, size)), "no error");
        std::string flipped = saved;
        flipped[size] ^= 4;
        ASSERT_NE(refusal(flipped), "no error");
    }
    level->file = "hill.tmx";
    EXPECT_EQ(refusal(saved), R"(the save is of the level "cave.tmx", not "hill.tmx")");
}

TEST(SavedLevel, DamageBehindAGoodDigestIsRefusedOrHarmless) {
    std::vector<Object> objects{placed("player", {100, 300})};
    for (int i = 0; i < 6; ++i) objects.push_back(placed("bat", {i * 200.0, 300}));
    Stage stage(level_with(objects), busy_rules(), busy_settings());
    play(stage, 20);
    const std::string saved = stage.save();
    const Snapshot sound = stage.snapshot();
    const std::uint64_t before = stage.hash();

    Random random{4};
    int refusals = 0;
    for (int round = 0; round < (optimised ? 5000 : 400); ++round) {
        ByteWriter damaged{saved.substr(0, saved.size() - 8)};
        const int at = random.below(random.chance(0.3) ? 100 : static_cast<int>(saved.size()) - 8);
        damaged.bytes[at] = static_cast<char>(random.below(random.chance(0.5) ? 16 : 256));
        damaged.bits(Digest().add(damaged.bytes).value());
        if (error_of([&] { stage.resume(damaged.bytes); }) != "no error") {
            ++refusals;
            ASSERT_EQ(stage.hash(), before);
            continue;
        }
        // The game itself may object, as when its player is gone.
        error_of([&] { return play(stage, 3); });
        stage.restore(sound);
    }
    EXPECT_GT(refusals, 50);
}

}  // namespace
}  // namespace sw::test
