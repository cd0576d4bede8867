#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/core/color.hpp"
#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Which pixels of a picture are solid, one bit each.
class PixelMask {
public:
    /// Pixels with at least this much alpha are solid.
    static constexpr int solid_alpha = 128;

    PixelMask() = default;
    /// With nothing solid. Throws if the size is negative.
    explicit PixelMask(Point size);
    /// From the part `area` of a picture whose rows are `width` long. Beyond the picture is clear.
    PixelMask(std::span<const Color> pixels, int width, Rect area, int min_alpha = solid_alpha);

    [[nodiscard]] Point size() const { return size_; }
    /// False outside the mask.
    [[nodiscard]] bool at(Point pixel) const {
        return solid_.contains(pixel) && (words_[word_of(pixel)] >> (pixel.x & 63) & 1) != 0;
    }
    /// Whether any pixel in `area` is solid.
    [[nodiscard]] bool any(Rect area) const;
    /// Makes a pixel solid. One outside the mask is ignored.
    void set(Point pixel);
    /// The smallest rectangle around all that is solid.
    [[nodiscard]] Rect solid_area() const { return solid_; }
    /// The mask of a sprite that is drawn mirrored.
    [[nodiscard]] PixelMask flipped(bool horizontally, bool vertically) const;

    friend bool overlaps(const PixelMask& a, Point a_corner, const PixelMask& b, Point b_corner);

private:
    [[nodiscard]] std::size_t word_of(Point pixel) const {
        return static_cast<std::size_t>(pixel.y) * stride_ + (pixel.x >> 6);
    }
    [[nodiscard]] std::uint64_t run_from(Point pixel) const;

    Point size_;
    Rect solid_;
    std::size_t stride_ = 0;  // Each row ends in a clear word, so that a run may start anywhere.
    std::vector<std::uint64_t> words_;
};

/// Whether two masks, with their top left corners at those places, share a solid pixel.
[[nodiscard]] bool overlaps(const PixelMask& a, Point a_corner, const PixelMask& b, Point b_corner);

}  // namespace sw
