#include "scrollwork/image/baked.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "scrollwork/core/random.hpp"

#include "image/bake.hpp"
#include "image/tile_store.hpp"
#include "support/paintings.hpp"
#include "support/scratch.hpp"

namespace sw::test {
namespace {

using testing::HasSubstr;

Color speckled(int x, int y) {
    const std::uint64_t bits = mix_bits(std::uint64_t{1} + x + (std::uint64_t{1} << 20) * y);
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    if (x < 300) return {byte(0), byte(8), byte(16), 255};
    return byte(24) == 0 ? Color::transparent() : Color{byte(0), byte(8), byte(16), byte(24)};
}

/// The obvious way to make the next level.
Image slowly_halved(const Image& image) {
    const auto [width, height] = image.size();
    return painting({0, 0, (width + 1) / 2, (height + 1) / 2}, [&, w = width, h = height](int x,
                                                                                          int y) {
        std::array<int, 4> sums{};
        for (int i = 0; i < 4; ++i) {
            const Color c =
                image.at(std::min(2 * x + i % 2, w - 1), std::min(2 * y + i / 2, h - 1));
            sums = {sums[0] + c.r * c.a, sums[1] + c.g * c.a, sums[2] + c.b * c.a, sums[3] + c.a};
        }
        const auto mean = [&](int i) {
            return static_cast<std::uint8_t>((2 * sums[i] + sums[3]) / (2 * sums[3]));
        };
        if (sums[3] < 2) return Color::transparent();
        return Color{mean(0), mean(1), mean(2), static_cast<std::uint8_t>((sums[3] + 2) / 4)};
    });
}

Image whole_level(const BakedImage& baked, int level = 0) {
    return baked.read({0, 0, baked.size(level).x, baked.size(level).y}, level);
}

std::ptrdiff_t files_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

struct Baking : testing::Test {
    Scratch scratch;
    std::filesystem::path file = scratch / "picture.swb";
};

TEST_F(Baking, KeepsEveryPixelAndHalvesEachLevel) {
    for (const Point size : {Point{1, 1}, {256, 257}, {513, 70}, {3, 2309}, {601, 515}}) {
        SCOPED_TRACE(fmt::format("{} x {}", size.x, size.y));
        bake_painting(size, speckled, file);
        const BakedImage baked(file);
        Image expected = painting({0, 0, size.x, size.y}, speckled);
        for (int level = 0; level < baked.level_count(); ++level) {
            EXPECT_EQ(greatest_difference(whole_level(baked, level), expected), 0) << level;
            const bool fits = std::max(expected.size().x, expected.size().y) <= 256;
            EXPECT_EQ(fits, level + 1 == baked.level_count());
            expected = slowly_halved(expected);
        }
    }
}

TEST_F(Baking, HalvesAnImageInMemoryTheSameWay) {
    const Image image = painting({280, 0, 41, 33}, speckled);
    EXPECT_EQ(greatest_difference(halved(image), slowly_halved(image)), 0);
}

TEST_F(Baking, ReadsAnyPartAndLeavesTheOutsideTransparent) {
    bake_painting({600, 300}, painted, file);
    const BakedImage baked(file);
    const auto within = [](int x, int y) {
        return Rect{0, 0, 600, 300}.contains({x, y}) ? painted(x, y) : Color::transparent();
    };
    for (const Rect area :
         {Rect{250, 250, 12, 12}, {-5, 290, 30, 30}, {512, 0, 99, 3}, {900, 0, 4, 4}}) {
        EXPECT_EQ(greatest_difference(baked.read(area), painting(area, within)), 0) << area.x;
    }
    EXPECT_THAT(error_of([&] { return baked.read({0, 0, 1, 1}, 3); }), HasSubstr("0 to 2, not 3"));
}

TEST_F(Baking, GivesEachTileItsNeighboursPixelsAsABorder) {
    bake_painting({520, 520}, painted, file);
    const TileStore store(open_byte_store(file), {file});
    TileDecoder decoder;
    const auto pixels = std::make_unique<TilePixels>();
    for (const Point at : {Point{0, 0}, {1, 1}, {2, 2}}) {
        ASSERT_TRUE(store.read({0, at}, decoder, *pixels));
        const auto stored = [&](int x, int y) { return pixels->row(y)[x]; };
        const auto clamped = [](int x, int y) {
            return painted(std::clamp(x, 0, 519), std::clamp(y, 0, 519));
        };
        EXPECT_EQ(
            greatest_difference(painting({0, 0, 258, 258}, stored),
                                painting({256 * at.x - 1, 256 * at.y - 1, 258, 258}, clamped)),
            0);
    }
}

TEST_F(Baking, StoresIdenticalTilesOnceAndBlankOnesNotAtAll) {
    const auto half_red = [](int x, int) {
        return x < 1000 ? Color{255, 0, 0} : Color{9, 9, 9, 0};
    };
    const BakeReport report = bake_painting({2048, 8}, half_red, file);
    EXPECT_EQ(report.tiles, 8 + 4 + 2 + 1);
    EXPECT_EQ(report.stored_tiles, 1 + 4);  // All red, and the edge at each level.
    EXPECT_EQ(report.bytes, file_size(file));
    EXPECT_EQ(BakedImage(file).read({2000, 0, 1, 1}).at(0, 0), Color::transparent());
}

TEST_F(Baking, GivesTheSameBytesEachTime) {
    bake_painting({900, 300}, painted, file);
    bake_painting({900, 300}, painted, scratch / "again.swb");
    EXPECT_TRUE(read_file(file) == read_file(scratch / "again.swb"));
}

TEST_F(Baking, IsLossyOnlyWhenAskedAndNeverWhereThereIsAlpha) {
    const auto grainy = [](int x, int y) {
        const auto gray = static_cast<std::uint8_t>(x / 4 + speckled(x % 300, y).r % 8);
        return Color{gray, 90, static_cast<std::uint8_t>(y / 2),
                     x < 400 ? std::uint8_t{255} : gray};
    };
    const std::uint64_t lossless = bake_painting({512, 256}, grainy, file).bytes;
    EXPECT_LT(bake_painting({512, 256}, grainy, file, {.quality = 85}).bytes, lossless);
    const auto error_in = [&](Rect area) {
        return greatest_difference(BakedImage(file).read(area), painting(area, grainy));
    };
    EXPECT_THAT(error_in({0, 0, 256, 256}), testing::AllOf(testing::Gt(0), testing::Lt(16)));
    EXPECT_EQ(error_in({256, 0, 256, 256}), 0);
    EXPECT_THAT(error_of([&] {
                    return bake_painting({1, 1}, grainy, file, {.quality = 0});
                }),
                HasSubstr("from 1 to 100, not 0"));
}

TEST_F(Baking, TellsRisingProgressThatEndsWithTheFile) {
    std::vector<double> told;
    bake_painting({10, 1500}, painted, file, {.on_progress = [&](double done) {
                      EXPECT_EQ(exists(file), done == 1);
                      told.push_back(done);
                  }});
    EXPECT_GT(told.size(), 5U);
    EXPECT_TRUE(std::is_sorted(told.begin(), told.end()));
    EXPECT_EQ(told.back(), 1);
}

TEST_F(Baking, ThatIsStoppedLeavesTheOldFileAndNothingElse) {
    bake_painting({4, 4}, painted, file);
    const std::string old = read_file(file);
    const auto stop = [&](double done) {
        EXPECT_EQ(files_in(scratch.folder()), 1);  // So a kill leaves no more.
        if (done > 0.5) throw Error("stopped");
    };
    EXPECT_EQ(error_of([&] {
                  return bake_painting({9, 1500}, painted, file, {.on_progress = stop});
              }),
              "stopped");
    EXPECT_EQ(read_file(file), old);
    EXPECT_EQ(files_in(scratch.folder()), 1);
}

TEST_F(Baking, RefusesWhatWouldLoseAFileOrCannotWork) {
    const std::filesystem::path source = scratch / "a.png";
    save_png(Image({4, 4}), source);
    const auto baking_to = [&](const std::filesystem::path& to) {
        return error_of([&] { return bake_image(source, to); });
    };
    EXPECT_THAT(baking_to(source), HasSubstr("would replace its own source"));
    EXPECT_THAT(baking_to(scratch.folder()), HasSubstr("it is not a plain file"));
    EXPECT_THAT(baking_to(scratch / "no/such.swb"), HasSubstr("such.swb: cannot write the file"));
    EXPECT_THAT(error_of([&] {
                    return bake_painting({max_baked_side + 1, 1}, painted, file);
                }),
                HasSubstr("262145 x 1 pixels"));
}

TEST_F(Baking, MakesAFileThatLoadsAsAnyImageDoes) {
    bake_painting({300, 270}, painted, file);
    const Image expected = painting({0, 0, 300, 270}, painted);
    EXPECT_EQ(greatest_difference(load_image(file), expected), 0);
    EXPECT_EQ(greatest_difference(decode_image(read_file(file), {}), expected), 0);
}

TEST_F(Baking, JoinsAFolderOfTiles) {
    const std::filesystem::path folder = scratch.write("tiles/notes_1_1.txt", "").parent_path();
    scratch.write("tiles/._1_1.png", "what macOS leaves");
    const auto name = [&](Point at) {
        return folder / fmt::format("map-{:02}_{}.PNG", at.x + 1, at.y + 1);
    };
    for_each_point({0, 0, 11, 3}, [&](Point at) {
        const Rect area = intersection({at.x * 30, at.y * 100, 30, 100}, {0, 0, 310, 270});
        save_png(painting(area, painted), name(at));
    });
    bake_image(folder, file);
    EXPECT_EQ(greatest_difference(load_image(file), painting({0, 0, 310, 270}, painted)), 0);

    const auto failure = [&] { return error_of([&] { return bake_image(folder, file); }); };
    save_png(Image({30, 99}), name({4, 1}));
    EXPECT_THAT(
        failure(),
        HasSubstr("map-05_2.PNG: the tile is 30 x 99 pixels, but its place needs 30 x 100"));
    std::filesystem::rename(name({4, 1}), folder / "6_2.png");
    EXPECT_THAT(failure(), HasSubstr("is also column 6, row 2"));
    std::filesystem::remove(folder / "6_2.png");
    EXPECT_THAT(failure(), HasSubstr("there is no tile for column 5, row 2"));
    EXPECT_THAT(error_of([&] { return bake_image(scratch.folder(), file); }),
                HasSubstr("has no tiles"));
}

TEST_F(Baking, NoticesAChangeToAnyByteAndACutAnywhere) {
    bake_painting({2, 2}, painted, file);
    const std::string sound = read_file(file);
    for (std::size_t i = 0; i < sound.size(); ++i) {
        std::string changed = sound;
        changed[i] ^= 0x10;
        EXPECT_NE(error_of([&] { return decode_image(changed, {}); }), "no error") << i;
        EXPECT_NE(error_of([&] { return decode_image(sound.substr(0, i), {}); }), "no error") << i;
    }
}

TEST_F(Baking, SaysWhatIsWrongWithAFile) {
    const auto after_flipping = [&](std::uint64_t offset) {
        bake_painting({300, 9}, painted, file);
        flip_byte(file, offset);
        return error_of([&] { return whole_level(BakedImage(file)); });
    };
    EXPECT_THAT(after_flipping(1), HasSubstr("picture.swb: this is not a baked picture"));
    EXPECT_THAT(after_flipping(8), HasSubstr("of version 84, and this engine reads version 1"));
    EXPECT_THAT(after_flipping(13), HasSubstr("header is damaged"));
    EXPECT_THAT(after_flipping(40), HasSubstr("index is damaged"));
    EXPECT_THAT(after_flipping(file_size(file) - 1),
                HasSubstr("tile at 256, 0 of level 0 is damaged"));
}

TEST(TileCodec, RefusesNonsenseThatHasARightChecksum) {
    TileDecoder decoder;
    const auto pixels = std::make_unique<TilePixels>();
    std::string bytes = TileEncoder().encode(*pixels, {});
    EXPECT_TRUE(decoder.decode(bytes, *pixels, {}));
    EXPECT_FALSE(decoder.decode(std::span(bytes).first(bytes.size() - 1), *pixels, {}));
    for (const int kind : {0, 1, 2, 4, 5, -1}) {
        bytes[0] = static_cast<char>(kind);
        EXPECT_FALSE(decoder.decode(bytes, *pixels, {})) << kind;
    }
}

// Never make this file again: it stands for those that games have shipped.
TEST(BakedFile, OfVersionOneStillReads) {
    const BakedImage baked(SW_SOURCE_DIR "/tests/image/version1.swb");
    ASSERT_EQ(baked.size(), (Point{1100, 2}));
    const auto expected = [](int x, int y) {
        if (x >= 700) return Color::transparent();
        Color color = painted(x, y);
        if (x >= 600) color.a = 77;
        return color;
    };
    EXPECT_EQ(greatest_difference(whole_level(baked), painting({0, 0, 1100, 2}, expected)), 0);
    EXPECT_EQ(baked.read({1, 0, 1, 1}, 1).at(0, 0), (Color{3, 1, 0, 255}));
}

}  // namespace
}  // namespace sw::test
