// What the tests of all formats share.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "scrollwork/core/random.hpp"
#include "scrollwork/image/image.hpp"

#include "support/scratch.hpp"

namespace sw {

inline Image noise_image(Point size) {
    Random random{7};
    Image image(size);
    for (Color& pixel : image.pixels()) {
        const std::uint64_t bits = random.bits();
        pixel = Color::rgb(static_cast<std::uint32_t>(bits), static_cast<std::uint8_t>(bits >> 32));
    }
    return image;
}

inline std::string bytes_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

inline std::vector<Color> decoded_pixels(std::string_view bytes) {
    const Image image = decode_image(bytes, {"art"});
    return {image.pixels().begin(), image.pixels().end()};
}

inline std::string decoding_error(std::string_view bytes) {
    return test::error_of([&] { return decode_image(bytes, {"art"}); });
}

}  // namespace sw
