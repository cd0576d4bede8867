#include "scrollwork/image/image.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "core/bulk_memory.hpp"
#include "image/limits.hpp"

namespace sw {

void check_image_size(Point size, const Place& place) {
    if (size.x < 0 || size.y < 0) {
        throw Error(place, fmt::format("an image cannot be {} x {} pixels", size.x, size.y));
    }
    if (std::max(size.x, size.y) > max_image_side ||
        std::int64_t{size.x} * size.y > max_image_pixels) {
        throw Error(place, fmt::format("the image is {} x {} pixels, and the limit is {} a side "
                                       "and {} in all; scale it down or cut it up",
                                       size.x, size.y, max_image_side, max_image_pixels));
    }
}

Image::Image(Point size, Color fill) : size_(size) {
    check_image_size(size, {});
    pixels_.reserve(offset(0, size.y));
    prefer_huge_pages(pixels_.data(), pixels_.capacity() * sizeof(Color));
    pixels_.assign(offset(0, size.y), fill);
}

void clear_color(Image& image, Color key) {
    key.a = 255;
    std::replace(image.pixels().begin(), image.pixels().end(), key, Color::transparent());
}

}  // namespace sw
