#include "kit/vicinity.hpp"

namespace sw {

void BoxSieve::assign(std::span<const Box> boxes, Vicinity vicinity) {
    corner_ = vicinity.corner;
    words_ = words_for(boxes.size());
    bits_.assign(2 * strips * words_, 0);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Rect under = strips_under(boxes[i].grown(to_vec({vicinity.slack, vicinity.slack})));
        const auto mark = [&](int strip) {
            bits_[strip * words_ + i / 64] |= std::uint64_t{1} << i % 64;
        };
        for (int x = under.x; x < under.right(); ++x) mark(x);
        for (int y = under.y; y < under.bottom(); ++y) mark(strips + y);
    }
}

Rect BoxSieve::strips_under(Box box) const {
    const auto strip = [](double at) {
        return std::clamp(floor_to_int(at) >> strip_bits, 0, strips - 1);
    };
    box = box + -corner_;
    const Point first{strip(box.min.x), strip(box.min.y)};
    return {first.x, first.y, strip(box.max.x) - first.x + 1, strip(box.max.y) - first.y + 1};
}

std::uint64_t BoxSieve::word_within(Rect under, std::size_t at) const {
    std::uint64_t across = 0;
    std::uint64_t down = 0;
    for (int x = under.x; x < under.right(); ++x) across |= column(x)[at];
    for (int y = under.y; across != 0 && y < under.bottom(); ++y) down |= row(y)[at];
    return across & down;
}

}  // namespace sw
