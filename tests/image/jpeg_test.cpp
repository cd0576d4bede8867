#include <cstdio>
#include <cstdlib>

#include <gmock/gmock.h>
#include <jpeglib.h>

#include "image/samples.hpp"

namespace sw {
namespace {

struct JpegRecipe {
    J_COLOR_SPACE given = JCS_RGB;
    J_COLOR_SPACE stored = JCS_YCbCr;
    std::vector<JSAMPLE> pixel{200, 100, 50};
    bool progressive = false;
    unsigned comment_bytes = 0;
};

constexpr Point jpeg_size{40, 24};

std::string make_jpeg(const JpegRecipe& recipe) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    std::vector<unsigned char> buffer(1 << 17);
    unsigned char* start = buffer.data();
    unsigned long size = buffer.size();
    jpeg_mem_dest(&jpeg, &start, &size);
    jpeg.image_width = jpeg_size.x;
    jpeg.image_height = jpeg_size.y;
    jpeg.input_components = static_cast<int>(recipe.pixel.size());
    jpeg.in_color_space = recipe.given;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, recipe.stored);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (recipe.progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    const std::vector<JOCTET> comment(recipe.comment_bytes, 'x');
    jpeg_write_marker(&jpeg, JPEG_COM, comment.data(), recipe.comment_bytes);
    std::vector<JSAMPLE> row;
    for (int x = 0; x < jpeg_size.x; ++x) {
        row.insert(row.end(), recipe.pixel.begin(), recipe.pixel.end());
    }
    JSAMPLE* samples = row.data();
    for (int y = 0; y < jpeg_size.y; ++y) jpeg_write_scanlines(&jpeg, &samples, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return {start, start + size};
}

/// The furthest that any channel of any pixel is from `color`.
int distance_from(Color color, const Image& image) {
    EXPECT_EQ(image.size(), jpeg_size);
    int worst = 0;
    for (const Color pixel : image.pixels()) {
        worst = std::max({worst, std::abs(pixel.r - color.r), std::abs(pixel.g - color.g),
                          std::abs(pixel.b - color.b), std::abs(pixel.a - color.a)});
    }
    return worst;
}

}  // namespace

TEST(Jpeg, BaselineAndProgressiveKeepTheirColour) {
    for (const bool progressive : {false, true}) {
        const Image image = decode_image(make_jpeg({.progressive = progressive}), {});
        EXPECT_LE(distance_from({200, 100, 50}, image), 1);
    }
}

TEST(Jpeg, GreyFillsAllChannels) {
    const Image image = decode_image(make_jpeg({JCS_GRAYSCALE, JCS_GRAYSCALE, {90}}), {});
    EXPECT_EQ(distance_from({90, 90, 90}, image), 0);
}

TEST(Jpeg, InksBecomeLight) {
    for (const J_COLOR_SPACE stored : {JCS_CMYK, JCS_YCCK}) {
        const Image image = decode_image(make_jpeg({JCS_CMYK, stored, {255, 100, 0, 204}}), {});
        EXPECT_LE(distance_from({204, 80, 0}, image), 1);
    }
}

TEST(Jpeg, ALongCommentIsSkippedInAFileAndInMemory) {
    test::Scratch scratch;
    const std::string jpeg = make_jpeg({.comment_bytes = 60000});
    const auto file = scratch.write("photo.png", jpeg);
    EXPECT_EQ(image_size(file), jpeg_size);
    EXPECT_EQ(image_size(jpeg, {}), jpeg_size);
    EXPECT_LE(distance_from({200, 100, 50}, load_image(file)), 1);
}

TEST(Jpeg, EveryCutBeforeTheLastPixelIsAnError) {
    for (const bool progressive : {false, true}) {
        const std::string jpeg = make_jpeg({.progressive = progressive});
        for (std::size_t size = 3; size < jpeg.size() - 2; ++size) {
            ASSERT_EQ(decoding_error(jpeg.substr(0, size)),
                      "art: the JPEG image is cut short; copy or save it again");
        }
    }
}

TEST(Jpeg, AMissingEndMarkerIsForgivenWhenNoPixelIsLost) {
    const std::string jpeg = make_jpeg({});
    EXPECT_EQ(decode_image(jpeg.substr(0, jpeg.size() - 2), {}), decode_image(jpeg, {}));
}

TEST(Jpeg, DamageThatLosesPixelsIsAnErrorAndStrayBytesAreNot) {
    for (const bool progressive : {false, true}) {
        const std::string jpeg = make_jpeg({.progressive = progressive});
        const std::size_t scan = jpeg.find("\xFF\xDA");
        EXPECT_THAT(decoding_error(std::string(jpeg).replace(scan + 16, 2, "\xFF\xD3")),
                    testing::HasSubstr("premature end of data segment"));
        EXPECT_EQ(decode_image(std::string(jpeg).insert(scan, "stray"), {}),
                  decode_image(jpeg, {}));
    }
}

TEST(Jpeg, ABadHeaderIsExplained) {
    std::string jpeg = make_jpeg({});
    jpeg[jpeg.find("\xFF\xC0") + 4] = 12;
    EXPECT_THAT(decoding_error(jpeg),
                testing::HasSubstr("the JPEG image (Unsupported JPEG data precision 12)"));
}

}  // namespace sw
