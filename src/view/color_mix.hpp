// Averaging and layering colours on the processor, for small pictures of large things.
#pragma once

#include <cstdint>

#include "scrollwork/image/image.hpp"

#include "core/laid_over.hpp"

namespace sw {

/// The mean of some colours, each weighed by its alpha.
class ColorMean {
public:
    void add(Color color) {
        r_ += std::uint64_t{color.r} * color.a;
        g_ += std::uint64_t{color.g} * color.a;
        b_ += std::uint64_t{color.b} * color.a;
        a_ += color.a;
        ++count_;
    }
    [[nodiscard]] Color mean() const {
        if (a_ == 0) return Color::transparent();
        const auto part = [](std::uint64_t sum, std::uint64_t whole) {
            return static_cast<std::uint8_t>((sum + whole / 2) / whole);
        };
        return {part(r_, a_), part(g_, a_), part(b_, a_), part(a_, count_)};
    }

private:
    std::uint64_t r_ = 0;
    std::uint64_t g_ = 0;
    std::uint64_t b_ = 0;
    std::uint64_t a_ = 0;
    std::uint64_t count_ = 0;
};

/// `area` of an image at another size, each pixel the mean of those that it covers.
[[nodiscard]] Image resampled(const Image& image, Rect area, Point size);

}  // namespace sw
