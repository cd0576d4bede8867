#include <gmock/gmock.h>
#include <png.h>

#include "scrollwork/core/files.hpp"

#include "image/row_reader.hpp"
#include "image/samples.hpp"

namespace sw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct PngRecipe {
    Point size;
    int type = PNG_COLOR_TYPE_RGBA;
    int depth = 8;
    std::string samples;  ///< If empty, the file ends where its pixels would begin.
    bool interlaced = false;
    void (*add_chunks)(png_structp, png_infop) = nullptr;
};

std::string make_png(PngRecipe recipe) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
    };
    png_set_write_fn(png, &bytes, append, nullptr);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, recipe.size.x, recipe.size.y, recipe.depth, recipe.type,
                 recipe.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    if (recipe.add_chunks != nullptr) recipe.add_chunks(png, info);
    png_write_info(png, info);
    if (recipe.samples.empty()) {
        bytes += bytes_of({0, 0, 1, 0}) + "IDAT";
    } else {
        std::vector<png_bytep> rows(recipe.size.y);
        for (std::size_t y = 0; y < rows.size(); ++y) {
            rows[y] = reinterpret_cast<png_bytep>(&recipe.samples[y * png_get_rowbytes(png, info)]);
        }
        png_write_image(png, rows.data());
        png_write_end(png, info);
    }
    png_destroy_write_struct(&png, &info);
    return bytes;
}

std::string png_of(const Image& image, bool interlaced = false) {
    const std::string samples(reinterpret_cast<const char*>(image.pixels().data()),
                              image.pixels().size_bytes());
    return make_png({.size = image.size(), .samples = samples, .interlaced = interlaced});
}

}  // namespace

TEST(Png, PlainAndInterlacedRgbaAreExact) {
    for (const Point size : {Point{1, 1}, Point{3, 2}, Point{37, 21}}) {
        const Image image = noise_image(size);
        EXPECT_EQ(decode_image(png_of(image), {}), image);
        EXPECT_EQ(decode_image(png_of(image, true), {}), image);
    }
}

TEST(Png, GreyOfEveryDepthSpansBlackToWhite) {
    const auto grey = [](int depth, const std::string& samples) {
        return decoded_pixels(make_png({{2, 1}, PNG_COLOR_TYPE_GRAY, depth, samples}));
    };
    EXPECT_THAT(grey(1, bytes_of({0x40})), ElementsAre(Color::rgb(0), Color{}));
    EXPECT_THAT(grey(2, bytes_of({0x70})), ElementsAre(Color::rgb(0x555555), Color{}));
    EXPECT_THAT(grey(4, bytes_of({0x2F})), ElementsAre(Color::rgb(0x222222), Color{}));
    EXPECT_THAT(grey(8, bytes_of({9, 255})), ElementsAre(Color::rgb(0x090909), Color{}));
    EXPECT_THAT(grey(16, bytes_of({0, 255, 255, 255})), ElementsAre(Color::rgb(0x010101), Color{}));
}

TEST(Png, GreyKeepsItsAlpha) {
    EXPECT_THAT(decoded_pixels(make_png({{1, 1}, PNG_COLOR_TYPE_GA, 8, bytes_of({7, 9})})),
                ElementsAre(Color{7, 7, 7, 9}));
}

TEST(Png, SixteenBitsRoundToEight) {
    const std::string samples = bytes_of({0x12, 0x12, 0x00, 0xFF, 0xFF, 0x00, 0x80, 0x80});
    EXPECT_THAT(decoded_pixels(make_png({{1, 1}, PNG_COLOR_TYPE_RGBA, 16, samples})),
                ElementsAre(Color{0x12, 1, 254, 0x80}));
}

TEST(Png, APaletteTakesAlphaFromAShorterList) {
    const auto chunks = [](png_structp png, png_infop info) {
        const std::vector<png_color> palette{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
        const std::vector<png_byte> alphas{0, 128};
        png_set_PLTE(png, info, palette.data(), 3);
        png_set_tRNS(png, info, alphas.data(), 2, nullptr);
    };
    for (const bool interlaced : {false, true}) {
        EXPECT_THAT(
            decoded_pixels(make_png(
                {{3, 1}, PNG_COLOR_TYPE_PALETTE, 2, bytes_of({0b00011000}), interlaced, chunks})),
            ElementsAre(Color{1, 2, 3, 0}, Color{4, 5, 6, 128}, Color{7, 8, 9, 255}));
    }
}

TEST(Png, AKeyColourIsTransparent) {
    const auto chunks = [](png_structp png, png_infop info) {
        const png_color_16 key{0, 1, 2, 3, 0};
        png_set_tRNS(png, info, nullptr, 0, &key);
    };
    EXPECT_THAT(decoded_pixels(make_png(
                    {{2, 1}, PNG_COLOR_TYPE_RGB, 8, bytes_of({1, 2, 3, 1, 2, 4}), false, chunks})),
                ElementsAre(Color{1, 2, 3, 0}, Color{1, 2, 4, 255}));
}

TEST(Png, GammaIsIgnoredEvenWithABadChecksum) {
    const auto chunks = [](png_structp png, png_infop info) { png_set_gAMA(png, info, 1.0); };
    std::string png = make_png({{1, 1}, PNG_COLOR_TYPE_GRAY, 8, bytes_of({64}), false, chunks});
    EXPECT_THAT(decoded_pixels(png), ElementsAre(Color::rgb(0x404040)));
    ++png[png.find("gAMA") + 8];
    EXPECT_THAT(decoded_pixels(png), ElementsAre(Color::rgb(0x404040)));
}

TEST(Png, EveryCutBeforeTheLastPixelIsAnError) {
    for (const bool interlaced : {false, true}) {
        const std::string png = png_of(noise_image({5, 4}), interlaced);
        for (std::size_t size = 4; size < png.size() - 12; ++size) {
            ASSERT_EQ(decoding_error(png.substr(0, size)),
                      "art: the PNG image is cut short; copy or save it again");
        }
    }
}

TEST(Png, DamagedPixelsAreAnError) {
    std::string png = png_of(noise_image({16, 16}));
    ++png[png.size() / 2];
    EXPECT_THAT(decoding_error(png), HasSubstr("art: cannot decode the PNG image (IDAT"));
}

TEST(Png, TheLimitsAreCheckedFromTheHeader) {
    EXPECT_EQ(image_size(make_png({{16384, 16384}}), {}), (Point{16384, 16384}));
    EXPECT_EQ(image_size(make_png({{65536, 1}}), {}), (Point{65536, 1}));
    EXPECT_THAT(decoding_error(make_png({{16385, 16384}})), HasSubstr("is 16385 x 16384 pixels"));
    EXPECT_THAT(decoding_error(make_png({{1, 65537}})), HasSubstr("the limit is 65536 a side"));
    EXPECT_THAT(decoding_error(make_png({{2000000000, 2000000000}})), HasSubstr("the limit is"));
}

TEST(Png, RowsOfAnImageOverTheLimitsCanStillBeStreamed) {
    const Point size{70000, 2};
    const std::string png = make_png({size, PNG_COLOR_TYPE_GRAY, 8, std::string(140000, 5)});
    ByteSource source(png, {});
    const auto reader = open_rows(source);
    ASSERT_EQ(reader->size(), size);
    std::vector<Color> row(size.x);
    reader->read_row(row);
    EXPECT_EQ(row.back(), Color::rgb(0x050505));
}

TEST(Png, WhatIsSavedLoadsUnchanged) {
    const test::Scratch scratch;
    for (const Image& image :
         {noise_image({1, 1}), noise_image({301, 77}), Image({200, 100}, Color{1, 2, 3, 0})}) {
        save_png(image, scratch / "forêt.jpg");
        EXPECT_EQ(load_image(scratch / "forêt.jpg"), image);
        EXPECT_EQ(image_size(scratch / "forêt.jpg"), image.size());
        EXPECT_TRUE(read_file(scratch / "forêt.jpg").ends_with("IEND\xAE\x42\x60\x82"));
    }
}

TEST(Png, AnEmptyImageCannotBeSaved) {
    const test::Scratch scratch;
    EXPECT_THAT(test::error_of([&] { save_png({}, scratch / "a.png"); }),
                HasSubstr("a.png: cannot save an image that has no pixels"));
}

}  // namespace sw
