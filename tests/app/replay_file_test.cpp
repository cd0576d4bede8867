#include "app/replay_file.hpp"

#include <cstring>

#include <gmock/gmock.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/core/random.hpp"

#include "app/child_process.hpp"
#include "support/allocations.hpp"
#include "support/scratch.hpp"

namespace sw {
namespace {

class ReplayFile : public testing::Test {
protected:
    /// Someone who runs to the right, and jumps twice a second.
    static std::vector<ReplayTick> running(int count) {
        std::vector<ReplayTick> ticks;
        InputRecord input;
        for (int i = 0; i < count; ++i) {
            input = input.continued();
            input.players[0].set(Action::right, 1);
            input.players[0].set(Action::jump, i % 30 < 10 ? 1 : 0);
            ticks.push_back({input, mix_bits(i)});
        }
        return ticks;
    }

    void record(const std::vector<ReplayTick>& ticks) {
        ReplayRecorder recorder(file, start);
        for (const ReplayTick& tick : ticks) recorder.record(tick.input, tick.state_hash);
        recorder.finish();
    }

    std::string error_for(std::string_view bytes) {
        std::filesystem::remove(file);  // Writing over a file would wait for the disk.
        return test::error_of([&] { return load_replay(scratch.write("run", bytes)); });
    }

    test::Scratch scratch;
    std::filesystem::path file = scratch / "run";
    ReplayStart start{"moth", ~std::uint64_t{4}, std::string("a\0b", 3), 77, {"left", "dash"}};
};

}  // namespace

TEST_F(ReplayFile, AnyRecordsThroughSeveralLevelsReadBackTheSame) {
    Random random{3};
    Replay made{start, {{"levels/é.tmx", 1, "", 11, 0}, {"cave.svg", 0, "east door", 12, 45}}};
    {
        ReplayRecorder recorder(file, start);
        for (std::size_t tick = 0; tick < 200; ++tick) {
            for (const ReplayLevel& level : made.levels) {
                if (level.first_tick == tick) recorder.enter_level(level);
            }
            std::array<unsigned char, sizeof(InputRecord)> bytes{};
            const double density = random.fraction() * 1.5;
            for (unsigned char& byte : bytes) {
                if (random.chance(density)) byte = static_cast<unsigned char>(random.bits());
            }
            ReplayTick& added = made.ticks.emplace_back(ReplayTick{{}, random.bits()});
            std::memcpy(static_cast<void*>(&added.input), bytes.data(), bytes.size());
            recorder.record(added.input, added.state_hash);
        }
    }
    const Replay read = load_replay(file);
    EXPECT_TRUE(read.start == made.start);
    EXPECT_TRUE(read.levels == made.levels);
    EXPECT_TRUE(read.ticks == made.ticks);
    EXPECT_TRUE(read.complete);
}

TEST_F(ReplayFile, OrdinaryPlayTakesLittleMoreThanItsHashes) {
    record(running(3600));
    EXPECT_LT(std::filesystem::file_size(file), 3600U * 11);
}

TEST_F(ReplayFile, ACrashLeavesAllButTheLastMoments) {
    const std::vector<ReplayTick> ticks = running(100);
    const pid_t child = test::start_child([&] {
        ReplayRecorder recorder(file, start);
        for (const ReplayTick& tick : ticks) recorder.record(tick.input, tick.state_hash);
        return raise(SIGKILL);
    });
    ASSERT_EQ(test::wait_for(child), -SIGKILL);
    EXPECT_FALSE(load_replay(file).complete);
    EXPECT_TRUE(load_replay(file).ticks == running(90));
    scratch.write("run", read_file(file) + std::string(100, '\0'));
    EXPECT_TRUE(load_replay(file).ticks == running(90));
}

TEST_F(ReplayFile, ACutAnywhereGivesAPrefixAndAChangeAnywhereAnError) {
    record(running(35));
    const std::string whole = read_file(file);
    bool has_start = false;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        std::string changed = whole;
        changed[i] ^= 0x10;
        const char* cause = i < 8 ? "not a replay" : i < 12 ? "has format" : "is damaged";
        EXPECT_THAT(error_for(changed), testing::HasSubstr(cause)) << i;

        if (const std::string error = error_for(whole.substr(0, i)); error != "no error") {
            EXPECT_FALSE(has_start) << i;
            EXPECT_THAT(error, testing::HasSubstr(i < 8 ? "not a replay" : "cut off"));
            continue;
        }
        has_start = true;
        const Replay prefix = load_replay(file);
        EXPECT_FALSE(prefix.complete);
        EXPECT_TRUE(prefix.ticks == running(static_cast<int>(prefix.ticks.size())));
    }
    EXPECT_TRUE(has_start);
}

TEST_F(ReplayFile, AFullDiskIsReportedAtTheEndAndABadPathAtOnce) {
    const pid_t child = test::start_child([&] {
        test::limit_files(500, test::AtTheLimit::writes_fail);
        const std::string error = test::error_of([&] { record(running(200)); });
        return error.find("cannot write the replay") != std::string::npos ? 0 : 1;
    });
    EXPECT_EQ(test::wait_for(child), 0);
    EXPECT_TRUE(load_replay(file).ticks == running(30));
    EXPECT_THAT(test::error_of([&] { return ReplayRecorder(scratch / "no/run", start); }),
                testing::EndsWith("no/run: cannot write the replay: No such file or directory"));
}

TEST_F(ReplayFile, EvenTheBusiestTicksAllocateNothing) {
    ReplayRecorder recorder(file, start);
    InputRecord input;
    const auto play = [&] {
        for (int tick = 0; tick < 100; ++tick) {
            std::memset(static_cast<void*>(&input), tick + 1, sizeof input);
            recorder.record(input, tick);
        }
    };
    EXPECT_EQ(test::allocations_in(play), 0U);
}

}  // namespace sw
