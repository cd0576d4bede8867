#include "app/file_watcher.hpp"

#include <gtest/gtest.h>

#include "scrollwork/core/files.hpp"

#include "support/allocations.hpp"
#include "support/scratch.hpp"

namespace sw {
namespace {

class WatchedFiles : public testing::Test {
protected:
    WatchedFiles() { watcher.watch(files); }

    /// The names that each look reports, with a dot after each look.
    std::string look(int times) {
        std::string names;
        for (int i = 0; i < times; ++i) {
            for (const auto* file : watcher.poll(now += 0.25)) names += file->filename();
            names += '.';
        }
        return names;
    }

    test::Scratch scratch;
    std::vector<std::filesystem::path> files{scratch.write("b", "1"), scratch.write("a", "1"),
                                             scratch / "a", scratch / "c"};
    FileWatcher watcher;
    double now = 0;
};

}  // namespace

TEST_F(WatchedFiles, SeveralWritesAreReportedOnceWhenTheyStop) {
    EXPECT_EQ(look(2), "..");
    for (const char* part : {"", "12", "123"}) {
        scratch.write("a", part);
        EXPECT_EQ(look(1), ".");
        EXPECT_TRUE(watcher.poll(now + 0.01).empty());
    }
    EXPECT_EQ(look(3), "a...");
}

TEST_F(WatchedFiles, ARemovedOrMissingFileIsReportedWhenItAppears) {
    std::filesystem::remove(scratch / "b");
    EXPECT_EQ(look(3), "...");
    write_file(scratch / "b", "22");
    write_file(scratch / "c", "");
    EXPECT_EQ(look(3), ".bc..");
}

TEST_F(WatchedFiles, AnOlderFileOfTheSameSizeIsAChangeEvenAcrossANewList) {
    const auto time = std::filesystem::last_write_time(scratch / "b");
    std::filesystem::last_write_time(scratch / "b", time - std::chrono::hours(1));
    files.push_back(scratch.write("aa", "new to the list"));
    watcher.watch(files);
    EXPECT_EQ(look(3), ".b..");
}

TEST_F(WatchedFiles, PollingAllocatesNothing) {
    scratch.write("a", "22");
    std::size_t changes = 0;
    const auto poll = [&] {
        for (int i = 0; i < 3; ++i) changes += watcher.poll(i).size();
    };
    EXPECT_EQ(test::allocations_in(poll), 0U);
    EXPECT_EQ(changes, 1U);
}

}  // namespace sw
