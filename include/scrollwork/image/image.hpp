#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/error.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw {

/// The limits on an image: 65,536 pixels a side, and as many in all as 16,384 x 16,384.
inline constexpr int max_image_side = 1 << 16;
inline constexpr int max_image_pixels = 1 << 28;

/// Pixels in memory, top row first, with straight alpha.
class Image {
public:
    Image() = default;
    /// Throws if the size is negative or over the limits.
    explicit Image(Point size, Color fill = Color::transparent());

    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] Rect area() const { return {0, 0, size_.x, size_.y}; }
    [[nodiscard]] std::span<Color> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }
    [[nodiscard]] std::span<Color> row(int y) { return pixels().subspan(offset(0, y), size_.x); }
    [[nodiscard]] std::span<const Color> row(int y) const {
        return pixels().subspan(offset(0, y), size_.x);
    }
    [[nodiscard]] Color& at(int x, int y) { return pixels_[offset(x, y)]; }
    [[nodiscard]] Color at(int x, int y) const { return pixels_[offset(x, y)]; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] std::size_t offset(int x, int y) const {
        return static_cast<std::size_t>(y) * size_.x + x;
    }

    Point size_;
    std::vector<Color> pixels_;
};

/// Reads a PNG, JPEG, BMP, TGA or GIF (its first frame), recognised by content.
[[nodiscard]] Image load_image(const std::filesystem::path& file);

/// The same from memory. Errors name `place`.
[[nodiscard]] Image decode_image(std::string_view bytes, const Place& place);

/// The size of an image, from its header alone. Throws if it is over the limits.
[[nodiscard]] Point image_size(const std::filesystem::path& file);

/// The same from memory. Errors name `place`.
[[nodiscard]] Point image_size(std::string_view bytes, const Place& place);

/// Writes 8-bit RGBA, favouring speed over size. Throws if the image is empty.
void save_png(const Image& image, const std::filesystem::path& file);

/// Clears the pixels that are exactly `key` and fully opaque.
void clear_color(Image& image, Color key);

}  // namespace sw
