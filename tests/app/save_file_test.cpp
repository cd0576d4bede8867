#include "app/save_file.hpp"

#include <set>

#include <gmock/gmock.h>
#include <sys/ptrace.h>

#include "scrollwork/core/files.hpp"

#include "app/child_process.hpp"
#include "support/scratch.hpp"

namespace sw {
namespace {

class SaveFile : public testing::Test {
protected:
    using Names = std::set<std::string>;

    void start_with(std::initializer_list<const char*> saves) {
        std::filesystem::remove_all(file.parent_path());
        for (const char* bytes : saves) write_save(file, bytes);
    }

    [[nodiscard]] Names names() const {
        Names all;
        for (const auto& entry : std::filesystem::directory_iterator(file.parent_path())) {
            all.insert(entry.path().filename());
        }
        return all;
    }

    /// Loads, and expects nothing to be damaged and no draft to be left.
    [[nodiscard]] std::string load_cleanly() const {
        const LoadedSave loaded = load_save(file);
        EXPECT_TRUE(loaded.problems.empty());
        EXPECT_EQ(names(), (Names{"save", "save.bak"}));
        EXPECT_THAT(load_save(scratch / "moth/save.bak").bytes.value_or("none"),
                    testing::AnyOf("older", "old"));
        return loaded.bytes.value_or("none");
    }

    /// Runs `work` again and again, killed on the way into its first system call, then on the way
    /// out, and so on until it gets to its end. False if this system lets no process be traced.
    template <class Before, class Work, class After>
    static bool kill_at_each_call(Before before, Work work, After after) {
        for (int stops = 0;; ++stops) {
            before();
            const pid_t child = test::start_child([&] {
                if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) return 1;
                (void)raise(SIGSTOP);
                work();
                return 0;
            });
            int status = 0;
            waitpid(child, &status, 0);
            if (!WIFSTOPPED(status)) return false;
            for (int i = 0; i < stops && WIFSTOPPED(status); ++i) {
                ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
                waitpid(child, &status, 0);
            }
            if (WIFSTOPPED(status)) {
                kill(child, SIGKILL);
                test::wait_for(child);
            }
            after();
            if (WIFSTOPPED(status)) continue;
            EXPECT_EQ(status, 0);
            EXPECT_GT(stops, 20);
            return true;
        }
    }

    test::Scratch scratch;
    std::filesystem::path file = scratch / "moth/save";
};

}  // namespace

TEST_F(SaveFile, AMissingOneIsAFreshStartAndAnOlderOneIsRead) {
    const LoadedSave fresh = load_save(file);
    EXPECT_TRUE(!fresh.bytes && fresh.writable && fresh.problems.empty());
    const std::string bytes("a\0\r\n\xff", 5);
    write_save(file, bytes, 2);
    EXPECT_EQ(load_save(file, 3).bytes, bytes);
    EXPECT_EQ(load_save(file, 3).version, 2U);
    write_save(file, "", 3);
    EXPECT_EQ(load_save(file, 3).bytes, "");
}

TEST_F(SaveFile, AnyDamageIsSetAsideUnderANewNameAndTheBackupIsUsed) {
    start_with({"old", "new"});
    const std::string whole = read_file(file);
    std::vector<std::string> damaged;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        damaged.push_back(whole.substr(0, i));
        damaged.push_back(whole);
        damaged.back()[i] ^= 0x40;
    }
    for (const std::string& bytes : damaged) {
        scratch.write("moth/save", bytes);
        const LoadedSave loaded = load_save(file);
        EXPECT_EQ(loaded.bytes, "old");
        ASSERT_EQ(loaded.problems.size(), 1U);
        EXPECT_THAT(loaded.problems[0].cause, testing::HasSubstr("set aside as \"save.damaged-"));
    }
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        EXPECT_EQ(read_file(scratch / ("moth/save.damaged-" + std::to_string(i + 1))), damaged[i]);
    }
    EXPECT_EQ(load_save(file).bytes, "old");
    EXPECT_TRUE(load_save(file).problems.empty());
}

TEST_F(SaveFile, WithNoWholeCopyPlayStartsAfreshAndBothAreKept) {
    scratch.write("moth/save", "junk");
    scratch.write("moth/save.bak", "more junk");
    const LoadedSave loaded = load_save(file);
    EXPECT_TRUE(!loaded.bytes && loaded.writable);
    EXPECT_THAT(loaded.problems.at(0).cause, testing::HasSubstr("starts afresh"));
    write_save(file, "one");
    EXPECT_EQ(write_save(file, "two").size(), 1U);
    EXPECT_EQ(read_file(scratch / "moth/save.damaged-1"), "junk");
    EXPECT_EQ(read_file(scratch / "moth/save.bak.damaged-1"), "more junk");
}

TEST_F(SaveFile, DamageDuringPlayDoesNotReachTheBackup) {
    start_with({"old", "new", "new"});
    scratch.write("moth/save", "junk");
    EXPECT_EQ(write_save(file, "newest").size(), 1U);
    EXPECT_EQ(read_file(scratch / "moth/save.damaged-1"), "junk");
    EXPECT_EQ(load_save(scratch / "moth/save.bak").bytes, "old");
}

TEST_F(SaveFile, ANewerOrUnreadableOneIsLeftAlone) {
    write_save(file, "future", 2);
    const LoadedSave loaded = load_save(file, 1);
    EXPECT_TRUE(!loaded.bytes && !loaded.writable);
    EXPECT_THAT(loaded.problems.at(0).cause, testing::HasSubstr("newer version"));
    EXPECT_THAT(test::error_of([&] { return write_save(file, "past", 1); }),
                testing::HasSubstr("newer version"));
    EXPECT_EQ(load_save(file, 2).bytes, "future");
    EXPECT_EQ(names(), Names{"save"});
    EXPECT_FALSE(load_save(file.parent_path()).writable);
}

TEST_F(SaveFile, TheDraftOfARunningGameIsKept) {
    const std::string draft = "save." + std::to_string(getpid()) + ".tmp";
    scratch.write("moth/" + draft, "");
    scratch.write("moth/save.notes.tmp", "");
    EXPECT_FALSE(load_save(file).bytes);
    EXPECT_EQ(names(), (Names{draft, "save.notes.tmp"}));
}

TEST_F(SaveFile, AKillAtAnySystemCallLeavesTheOldOrTheNew) {
    Names outcomes;
    if (!kill_at_each_call(
            [&] {
                start_with({"older", "old"});
            },
            [&] { write_save(file, "new"); }, [&] { outcomes.insert(load_cleanly()); })) {
        GTEST_SKIP() << "this system does not allow ptrace";
    }
    EXPECT_EQ(outcomes, (Names{"old", "new"}));
}

TEST_F(SaveFile, AKillAtAnySystemCallOfARecoveryLosesNothing) {
    const auto damage = [&] {
        start_with({"old", "new"});
        scratch.write("moth/save", "junk");
    };
    const auto check = [&] {
        EXPECT_EQ(load_save(file).bytes, "old");
        EXPECT_EQ(read_file(scratch / "moth/save.damaged-1"), "junk");
    };
    if (!kill_at_each_call(
            damage, [&] { (void)load_save(file); }, check)) {
        GTEST_SKIP() << "this system does not allow ptrace";
    }
}

TEST_F(SaveFile, AKillOrAFullDiskAtAnyByteLeavesTheOld) {
    const std::string longer(20, 'n');
    start_with({longer.c_str()});
    const std::size_t needed = std::filesystem::file_size(file);
    for (const auto then : {test::AtTheLimit::writes_fail, test::AtTheLimit::process_dies}) {
        start_with({"older", "old"});
        for (std::size_t room = 0; room <= needed; ++room) {
            const int status = test::wait_for(test::start_child([&] {
                test::limit_files(room, then);
                const std::string error = test::error_of([&] { return write_save(file, longer); });
                return error.find("cannot write the file") != std::string::npos ? 1 : 0;
            }));
            const int failure = then == test::AtTheLimit::writes_fail ? 1 : -SIGKILL;
            EXPECT_EQ(status, room < needed ? failure : 0);
            EXPECT_EQ(load_cleanly(), room < needed ? "old" : longer);
        }
    }
}

TEST_F(SaveFile, TheBackupIsUsedEvenOnAFullDisk) {
    start_with({"old", "new"});
    scratch.write("moth/save", "junk");
    const pid_t child = test::start_child([&] {
        test::limit_files(0, test::AtTheLimit::writes_fail);
        return load_save(file).bytes == "old" ? 0 : 1;
    });
    EXPECT_EQ(test::wait_for(child), 0);
    EXPECT_EQ(read_file(file), "junk");
}

}  // namespace sw
