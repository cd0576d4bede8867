#include "scrollwork/core/files.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace sw {

TEST(Files, WritingReplacesTheWholeFileAndLeavesNoDraft) {
    test::Scratch scratch;
    const auto file = scratch.write("a.txt", "a longer, older text");
    write_file(file, "new");
    EXPECT_EQ(read_file(file), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}), 1);
}

TEST(Files, WritingThroughALinkKeepsTheLink) {
    test::Scratch scratch;
    const auto file = scratch.write("real.txt", "old");
    std::filesystem::create_symlink(file, scratch / "link.txt");
    write_file(scratch / "link.txt", "new");
    EXPECT_EQ(read_file(file), "new");
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    using testing::EndsWith;
    test::Scratch scratch;
    const auto file = scratch.write("big", "12345");
    EXPECT_THAT(test::error_of([&] { return read_file(file, 4); }),
                EndsWith("big: cannot read the file: it has 5 bytes, and the limit is 4"));
    EXPECT_THAT(test::error_of([&] { return read_file(scratch.folder()); }), EndsWith("a folder"));
    EXPECT_THAT(test::error_of([&] { write_file(scratch / "no/such", ""); }),
                EndsWith("no/such: cannot write the file: No such file or directory"));
}

TEST(Files, LinksTakeEitherSlash) {
    EXPECT_EQ(follow_link("maps/a/one.tmx", "..\\art/forêt.png"), "maps/art/forêt.png");
}

}  // namespace sw
