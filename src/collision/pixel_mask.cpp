#include "scrollwork/collision/pixel_mask.hpp"

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

namespace sw {

PixelMask::PixelMask(Point size) : size_(size) {
    if (size.x < 0 || size.y < 0) {
        throw Error(fmt::format("a pixel mask cannot be {} x {}", size.x, size.y));
    }
    stride_ = (static_cast<std::size_t>(size.x) + 63) / 64 + 1;
    words_.resize(stride_ * size.y);
}

PixelMask::PixelMask(std::span<const Color> pixels, int width, Rect area, int min_alpha)
    : PixelMask(area.size()) {
    const int height = width > 0 ? static_cast<int>(pixels.size() / width) : 0;
    const Rect known = intersection(area, {0, 0, width, height});
    for (int y = known.y; y < known.bottom(); ++y) {
        const auto row = pixels.subspan(static_cast<std::size_t>(y) * width);
        for (int x = known.x; x < known.right(); ++x) {
            if (row[x].a >= min_alpha) set(Point{x, y} - area.corner());
        }
    }
}

void PixelMask::set(Point pixel) {
    if (!Rect{0, 0, size_.x, size_.y}.contains(pixel)) return;
    words_[word_of(pixel)] |= std::uint64_t{1} << (pixel.x & 63);
    solid_ = merged(solid_, {pixel.x, pixel.y, 1, 1});
}

PixelMask PixelMask::flipped(bool horizontally, bool vertically) const {
    PixelMask result(size_);
    for (int y = solid_.y; y < solid_.bottom(); ++y) {
        for (int x = solid_.x; x < solid_.right(); ++x) {
            if (!at({x, y})) continue;
            result.set({horizontally ? size_.x - 1 - x : x, vertically ? size_.y - 1 - y : y});
        }
    }
    return result;
}

inline std::uint64_t PixelMask::run_from(Point pixel) const {
    const std::size_t word = word_of(pixel);
    const int shift = pixel.x & 63;
    return words_[word] >> shift | words_[word + 1] << 1 << (63 - shift);
}

bool PixelMask::any(Rect area) const {
    area = intersection(area, solid_);
    for (int x = area.x; x < area.right(); x += 64) {
        const int beyond = std::max(x + 64 - area.right(), 0);
        for (int y = area.y; y < area.bottom(); ++y) {
            if (run_from({x, y}) << beyond != 0) return true;
        }
    }
    return false;
}

bool overlaps(const PixelMask& a, Point a_corner, const PixelMask& b, Point b_corner) {
    const Point offset = b_corner - a_corner;
    const Point corner = b.solid_.corner() + offset;
    const Rect both = intersection(a.solid_, {corner.x, corner.y, b.solid_.width, b.solid_.height});
    if (both.empty()) return false;
    if (a.stride_ == 2 && b.stride_ == 2) {  // Each row is one word, as in most sprites.
        const std::uint64_t* rows_a = &a.words_[a.word_of(both.corner())];
        const std::uint64_t* rows_b = &b.words_[b.word_of(both.corner() - offset)];
        if (offset.x < 0) std::swap(rows_a, rows_b);
        const int shift = std::abs(offset.x);
        std::uint64_t shared = 0;
        for (int at = 0; at < 2 * both.height; at += 2) shared |= rows_a[at] >> shift & rows_b[at];
        return shared != 0;
    }
    // A run may reach past `both`, but one of the two masks is clear out there.
    for (int x = both.x; x < both.right(); x += 64) {
        for (int y = both.y; y < both.bottom(); ++y) {
            if ((a.run_from({x, y}) & b.run_from(Point{x, y} - offset)) != 0) return true;
        }
    }
    return false;
}

}  // namespace sw
