#include <gmock/gmock.h>
#include <png.h>

#include "scrollwork/core/files.hpp"

#include "image/row_reader.hpp"
#include "image/samples.hpp"
#include "support/scratch.hpp"

namespace sw {
namespace {

std::string filtered_png(Image image, int filters, int type = PNG_COLOR_TYPE_RGBA) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + count);
    };
    png_set_write_fn(png, &bytes, append, nullptr);
    png_set_filter(png, 0, filters);
    png_set_compression_level(png, 1);
    png_set_IHDR(png, info, image.size().x, image.size().y, 8, type, PNG_INTERLACE_NONE, 0, 0);
    png_write_info(png, info);
    for (int y = 0; y < image.size().y; ++y) png_write_row(png, &image.at(0, y).r);
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

TEST(WholePng, EveryFilterIsUndone) {
    test::Scratch scratch;
    for (const int filters : {PNG_FILTER_NONE, PNG_FILTER_SUB, PNG_FILTER_UP, PNG_FILTER_AVG,
                              PNG_FILTER_PAETH, PNG_ALL_FILTERS}) {
        // The large one gives its memory back while it is read.
        const Image image =
            noise_image(filters == PNG_FILTER_PAETH ? Point{801, 700} : Point{37, 21});
        const auto reader = open_whole_png(scratch.write("a.png", filtered_png(image, filters)));
        ASSERT_NE(reader, nullptr);
        Image read(reader->size());
        for (int y = 0; y < read.size().y; ++y) reader->read_row(read.row(y));
        EXPECT_TRUE(read == image) << filters;
    }
}

TEST(WholePng, OtherKindsAndDamagedFilesAreLeftToLibpng) {
    test::Scratch scratch;
    const Image image = noise_image({3, 2});
    const auto opens = [&](std::string_view bytes) {
        return open_whole_png(scratch.write("a.png", bytes)) != nullptr;
    };
    EXPECT_FALSE(opens(filtered_png(image, PNG_FILTER_NONE, PNG_COLOR_TYPE_RGB)));
    const std::string sound = filtered_png(image, PNG_FILTER_NONE);
    for (std::size_t at = 0; at < sound.size(); ++at) {
        std::string damaged = sound;
        damaged[at] ^= 1;
        EXPECT_FALSE(opens(damaged)) << at;
        EXPECT_FALSE(opens(sound.substr(0, at))) << at;
    }
}

}  // namespace
}  // namespace sw
