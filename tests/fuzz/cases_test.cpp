#include <gtest/gtest.h>

#include "scrollwork/core/files.hpp"

#include "fuzz/parsers.hpp"
#include "fuzz/seals.hpp"
#include "stored/stored_game.hpp"

namespace sw::test {

TEST(Fuzzing, EachAwkwardFileIsReadOrRefused) {
    int count = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(SW_SOURCE_DIR "/tests/fuzz/cases")) {
        const std::filesystem::path& file = entry.path();
        SCOPED_TRACE(file);
        EXPECT_TRUE(feed_parser(to_utf8(file.extension()).substr(1), read_file(file)));
        ++count;
    }
    EXPECT_GT(count, 0);
}

TEST(Fuzzing, SealingMendsChecksumsAndNothingElse) {
    const auto mends = [](std::string (*seal)(std::string), const char* name, int place) {
        const std::string whole = read_file(stored_folder / "1" / name);
        std::string damaged = whole;
        damaged[place < 0 ? whole.size() + place : place] ^= 1;
        return seal(damaged) == whole;
    };
    EXPECT_TRUE(mends(sealed_save, "saves/level.save", -6));
    EXPECT_TRUE(mends(sealed_replay, "run.replay", 18));
    EXPECT_TRUE(mends(sealed_baked_picture, "lossy.swb", 49));
}

}  // namespace sw::test
