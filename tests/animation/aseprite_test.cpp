#include <fmt/format.h>
#include <gmock/gmock.h>

#include "scrollwork/animation/sheet.hpp"

#include "support/scratch.hpp"

namespace sw {

using testing::ElementsAre;
using testing::HasSubstr;

class Aseprite : public testing::Test {
protected:
    Sheet load(const std::string& json) { return load_sheet(scratch.write("hero.json", json)); }

    std::string error_in(const std::string& json) {
        return test::error_of([&] { return load(json); });
    }

    /// Five frames on lines 1 to 5, and `meta` on line 6.
    static std::string with_meta(const std::string& meta) {
        std::string json = R"({"frames": [)";
        for (int i = 0; i < 5; ++i) {
            json +=
                fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": {}}})",
                            i * 8, 10 + i);
            json += i < 4 ? ",\n" : "],\n";
        }
        return json + R"("meta": {)" + meta + "}}";
    }

    static std::string with_tag(const std::string& fields) {
        return with_meta(R"("frameTags": [{"name": "run", )" + fields + "}]");
    }

    std::vector<int> order(const char* direction, int repeat, int to = 3) {
        const Sheet sheet = load(with_tag(fmt::format(
            R"("from": 1, "to": {}, "direction": "{}", "repeat": "{}")", to, direction, repeat)));
        EXPECT_EQ(sheet.clip("run").loops, repeat == 0);
        std::vector<int> frames;
        for (const Clip::Step step : sheet.clip("run").steps) {
            EXPECT_EQ(step.duration_ms, 10 + step.frame);
            frames.push_back(step.frame);
        }
        return frames;
    }

    test::Scratch scratch;
};

TEST_F(Aseprite, TheHashFormKeepsItsOrderAndItsTrimming) {
    const Sheet sheet = load("\xEF\xBB\xBF" + std::string(R"({"frames": {
        "hero 9": {"frame": {"x": 1, "y": 2, "w": 3, "h": 4}, "rotated": false, "trimmed": true,
                   "spriteSourceSize": {"x": 5, "y": 6, "w": 3, "h": 4},
                   "sourceSize": {"w": 16, "h": 24}, "duration": 80},
        "hero 10": {"frame": {"x": 9, "y": 0, "w": 7, "h": 8}}},
        "meta": {"image": "art\\héros.png", "frameTags": []}})"));
    EXPECT_EQ(sheet.image, scratch / "art/héros.png");
    ASSERT_EQ(sheet.frames.size(), 2U);
    EXPECT_EQ(sheet.frames[0].area, (Rect{1, 2, 3, 4}));
    EXPECT_EQ(sheet.frames[0].trim, (Point{5, 6}));
    EXPECT_EQ(sheet.frames[0].full_size, (Point{16, 24}));
    EXPECT_EQ(sheet.frames[1].full_size, (Point{7, 8}));
    EXPECT_DOUBLE_EQ(sheet.clip("all").duration_seconds(), 0.18);
}

TEST_F(Aseprite, EndlessTagsGiveOneCycle) {
    EXPECT_THAT(order("forward", 0), ElementsAre(1, 2, 3));
    EXPECT_THAT(order("reverse", 0), ElementsAre(3, 2, 1));
    EXPECT_THAT(order("pingpong", 0), ElementsAre(1, 2, 3, 2));
    EXPECT_THAT(order("pingpong_reverse", 0), ElementsAre(3, 2, 1, 2));
    EXPECT_THAT(order("pingpong", 0, 2), ElementsAre(1, 2));
    EXPECT_THAT(order("pingpong", 0, 1), ElementsAre(1));
    EXPECT_TRUE(load(with_tag(R"("from": 0, "to": 4)")).clip("run").loops);
}

TEST_F(Aseprite, EachWayOfAPingPongIsOneRepeat) {
    EXPECT_THAT(order("reverse", 2), ElementsAre(3, 2, 1, 3, 2, 1));
    EXPECT_THAT(order("pingpong", 1), ElementsAre(1, 2, 3));
    EXPECT_THAT(order("pingpong", 2), ElementsAre(1, 2, 3, 2, 1));
    EXPECT_THAT(order("pingpong_reverse", 3), ElementsAre(3, 2, 1, 2, 3, 2, 1));
    EXPECT_THAT(order("pingpong", 2, 1), ElementsAre(1, 1));
}

TEST_F(Aseprite, AnImageThatIsNotWhereItWasIsLookedForBesideTheJson) {
    const auto beside = scratch.write("sheet.png", "");
    EXPECT_EQ(load(with_meta(R"("image": "C:\\art\\sheet.png")")).image, beside);
    EXPECT_EQ(load(with_meta("")).image, scratch / "hero.png");
}

TEST_F(Aseprite, BadTagsAreNamedWithTheirLine) {
    EXPECT_THAT(
        error_in(with_tag("\"from\": 2,\r\n\"to\": 5\n")),
        HasSubstr(R"(hero.json:7: tag "run": "to" must be a whole number from 2 to 4, not 5)"));
    EXPECT_THAT(error_in(with_tag(R"("from": 0)")), HasSubstr(R"(:6: tag "run": "to" is missing)"));
    EXPECT_THAT(error_in(with_tag(R"("from": 0, "to": 1, "direction": "up")")),
                HasSubstr(R"(:6: tag "run": the direction is "up", but must be forward)"));
    const std::string long_tag = R"({"name": "a", "from": 0, "to": 4, "repeat": 65535})";
    EXPECT_THAT(error_in(with_meta(fmt::format(R"("frameTags": [{0}, {0}, {0}, {0}])", long_tag))),
                HasSubstr("lower their repeat counts"));
}

TEST_F(Aseprite, BadFramesAreNamedWithTheirLine) {
    EXPECT_THAT(error_in(with_meta(R"("size": {"w": 30, "h": 8})")),
                HasSubstr(":4: frame 3: it reaches 32, 8, outside the image of 30 x 8"));
    EXPECT_THAT(error_in(R"({"frames": [{"rotated": true}]})"),
                HasSubstr("frame 0: it is rotated"));
    EXPECT_THAT(error_in(R"({"frames": [{"frame": {"x": 0.5}}]})"), HasSubstr("65536, not 0.5"));
    EXPECT_THAT(error_in(R"({"frames": [7]})"), HasSubstr(R"(frame 0: "frame" is missing)"));
}

TEST_F(Aseprite, OtherFilesAreRefused) {
    EXPECT_THAT(error_in("[1, 2]"), HasSubstr(R"(:1: there are no "frames")"));
    EXPECT_THAT(error_in("{\n\"a\": 1,\n}"),
                HasSubstr(":3: the JSON is malformed: expected a name"));
    EXPECT_THAT(error_in("[1e999]"), HasSubstr("expected a value, but found \"1e999"));
    EXPECT_THAT(error_in(std::string(100'000, '[')), HasSubstr("nested more than 64 deep"));
    const std::string whole = with_tag(R"("from": 0, "to": 4)");
    for (std::size_t size = 0; size < whole.size(); size += 7) {
        ASSERT_THAT(error_in(whole.substr(0, size)), HasSubstr(": the JSON is "));
    }
}

}  // namespace sw
