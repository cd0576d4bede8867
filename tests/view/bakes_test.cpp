#include <gmock/gmock.h>

#include "painted_level.hpp"

namespace sw::test {
namespace {

using testing::HasSubstr;

/// A level whose one layer is a PNG that is just large enough to be streamed.
struct FirstUse : PaintedLevel, testing::Test {
    static constexpr Rect area{0, 0, 2049, 20};

    FirstUse() {
        add_layer<ImageLayer>().image = link(painting(area, painted));
        display.size = {300, 20};
        settings.wait = true;
        settings.on_baking = [this](const ImageLink&, double done) { bakes += done == 1 ? 1 : 0; };
    }

    ImageLink& image() { return std::get<ImageLayer>(level.layers[0].content).image; }
    bool shows_the_painting() {
        open();
        return greatest_difference(show_at({1749, 0}), expected_at({1749, 0}, painted)) == 0;
    }
    [[nodiscard]] std::vector<std::filesystem::path> kept() const {
        return {std::filesystem::directory_iterator(settings.bake_folder), {}};
    }

    int bakes = 0;
};

TEST_F(FirstUse, BakesOnceAndAgainWhenTheImageChanges) {
    EXPECT_TRUE(shows_the_painting());
    EXPECT_TRUE(shows_the_painting());
    EXPECT_EQ(bakes, 1);
    const auto time = last_write_time(image().file);
    save_png(Image(area.size(), red), image().file);
    last_write_time(image().file, time);
    open();
    EXPECT_EQ(show_at({0, 0}).at(5, 5), red);
    EXPECT_EQ(bakes, 2);
    EXPECT_EQ(kept().size(), 1U);
}

TEST_F(FirstUse, HoldsASmallImageOrOneWithARoleWhole) {
    level.layers[0].name = "collision";
    add_layer<ImageLayer>({.offset = {0, 50}}).image = link(Image({2048, 2}, red));
    EXPECT_TRUE(shows_the_painting());
    EXPECT_EQ(bakes, 0);
    EXPECT_EQ(counts().capacity, 0);
}

TEST_F(FirstUse, BakesAnEmbeddedImageAndAppliesAColourKey) {
    image().embedded = read_file(image().file);
    image().file.clear();
    EXPECT_TRUE(shows_the_painting());
    image().color_key = painted(3, 4);
    open();
    const Image shown = show_at({0, 0});
    EXPECT_EQ(shown.at(3, 4).a, 0);
    EXPECT_EQ(shown.at(4, 4), painted(4, 4));
}

TEST_F(FirstUse, RemovesBakesThatHaveLongGoneUnusedAndNothingElse) {
    const auto long_ago =
        std::filesystem::file_time_type::clock::now() - std::chrono::hours(40 * 24);
    const auto old = scratch.write("bakes/0123456789abcdef-0123456789abcdef.swb", "");
    const auto recent = scratch.write("bakes/1123456789abcdef-0123456789abcdef.swb", "");
    const auto foreign = scratch.write("bakes/mine.swb", "");
    last_write_time(old, long_ago);
    last_write_time(foreign, long_ago);
    open();
    EXPECT_FALSE(exists(old));
    EXPECT_TRUE(exists(recent) && exists(foreign));
}

TEST_F(FirstUse, MakesABakeAgainThatWasCutShortOrDamaged) {
    open();
    resize_file(kept().at(0), file_size(kept().at(0)) - 1);
    EXPECT_TRUE(shows_the_painting());
    EXPECT_EQ(bakes, 2);

    flip_byte(kept().at(0), entry_of(kept().at(0), {0, {7, 0}}).offset);
    EXPECT_FALSE(shows_the_painting());
    EXPECT_THAT(view->take_problems().at(0).cause, HasSubstr("is made again at its next use"));
    EXPECT_TRUE(shows_the_painting());
}

TEST_F(FirstUse, StillShowsItAndSaysWhatToDoIfTheCacheCannotBeWritten) {
    settings.bake_folder = scratch.write("a file", "") / "bakes";
    EXPECT_TRUE(shows_the_painting());
    const std::vector<Problem> problems = view->take_problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].cause, HasSubstr("set XDG_CACHE_HOME"));
}

TEST_F(FirstUse, NamesTheLinkOfADamagedImageAndKeepsNothing) {
    image().place = {"level.tmx", 4};
    resize_file(image().file, file_size(image().file) / 2);
    EXPECT_THAT(error_of([&] { return &open(); }),
                HasSubstr(R"(level.tmx:4: image "1.png": the PNG image is cut short)"));
    EXPECT_TRUE(kept().empty());
}

TEST_F(FirstUse, GivesAnOverviewFromOneCoarseLevel) {
    open();
    disk.reads = 0;
    const Image overview = load_overview(image(), 200, settings);
    EXPECT_EQ(overview.size(), (Point{257, 3}));
    EXPECT_EQ(overview.at(33, 0), (Color{12, 4, 16}));
    EXPECT_LE(disk.reads, 4 + 2);  // To open it, and two tiles.
    EXPECT_EQ(load_overview(image(), 30, settings).size(), (Point{33, 1}));
    EXPECT_EQ(load_overview(link(Image({90, 9}, red)), 20), Image({23, 3}, red));
}

TEST_F(FirstUse, GivesACoarserOverviewIfThatLevelIsDamaged) {
    open();
    flip_byte(kept().at(0), entry_of(kept().at(0), {3, {1, 0}}).offset);
    EXPECT_EQ(load_overview(image(), 200, settings).size(), (Point{129, 2}));
}

TEST_F(FirstUse, StreamsAScaledAndTurnedImageOfADrawing) {
    level = load_level(scratch.write("level.svg", R"svg(
        <svg xmlns="http://www.w3.org/2000/svg" width="5000" height="5000">
          <image href="1.png" x="10" y="4" width="4098" height="40"/>
          <image href="1.png" transform="translate(20 100) rotate(90)"/>
        </svg>)svg"));
    open();
    const auto doubled = [](int x, int y) { return painted((x - 10) / 2, (y - 4) / 2); };
    EXPECT_EQ(greatest_difference(show_at({3000, 10}), expected_at({3000, 10}, doubled)), 0);
    EXPECT_EQ(show_at({0, 1100}).at(2, 5), painted(1005, 17));
    EXPECT_EQ(bakes, 1);
}

}  // namespace
}  // namespace sw::test
