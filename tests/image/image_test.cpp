#include <gmock/gmock.h>

#include "image/samples.hpp"

namespace sw {

using testing::HasSubstr;

TEST(Image, RowsAndPixelsAreTheSameMemory) {
    Image image({3, 2}, Color::rgb(0x010203));
    image.at(2, 1) = Color::rgb(0xABCDEF);
    EXPECT_EQ(image.row(1)[2], Color::rgb(0xABCDEF));
    EXPECT_EQ(image.pixels()[5], Color::rgb(0xABCDEF));
    EXPECT_EQ(image.at(0, 0), Color::rgb(0x010203));
}

TEST(Image, ImpossibleSizesAreRefused) {
    EXPECT_EQ(test::error_of([] { return Image({-1, 2}); }), "an image cannot be -1 x 2 pixels");
    EXPECT_THAT(test::error_of([] { return Image({65536, 65536}); }), HasSubstr("the limit is"));
    EXPECT_TRUE(Image({0, 5}).pixels().empty());
}

TEST(Image, OnlyOpaquePixelsOfTheKeyAreCleared) {
    Image image({3, 1}, Color::rgb(0xFF00FF));
    image.at(1, 0).a = 254;
    image.at(2, 0).g = 1;
    clear_color(image, Color::rgb(0xFF00FF));
    EXPECT_EQ(image.at(0, 0), Color::transparent());
    EXPECT_EQ(image.at(1, 0).a, 254);
    EXPECT_EQ(image.at(2, 0).a, 255);
}

TEST(Image, OtherContentIsNamed) {
    EXPECT_EQ(decoding_error("RIFF1234WEBPVP8 "),
              "art: this is a WebP image, which the engine cannot load; export it as PNG");
    EXPECT_THAT(decoding_error("\xEF\xBB\xBF<?xml version=\"1.0\"?>\n<svg>"), HasSubstr("an SVG"));
    EXPECT_THAT(decoding_error("8BPS...."), HasSubstr("Photoshop"));
    EXPECT_THAT(decoding_error("size\xE0\xA5"), HasSubstr("Aseprite"));
    EXPECT_THAT(decoding_error("version https://git-lfs"), HasSubstr("git lfs pull"));
    EXPECT_THAT(decoding_error(""), HasSubstr("is empty"));
    EXPECT_THAT(decoding_error("some words that are no image"), HasSubstr("is not a PNG, JPEG"));
}

TEST(Image, AFileThatCannotBeReadSaysWhy) {
    const test::Scratch scratch;
    EXPECT_THAT(test::error_of([&] { return load_image(scratch / "no.png"); }),
                HasSubstr("no.png: cannot read the file: No such file"));
    EXPECT_THAT(test::error_of([&] { return image_size(scratch.folder()); }),
                HasSubstr("it is a folder"));
}

}  // namespace sw
