#include "view/color_mix.hpp"

namespace sw {

Image resampled(const Image& image, Rect area, Point size) {
    area = intersection(area, image.area());
    Image result(size);
    if (area.empty()) return result;
    const auto edge = [](int at, int count, int length) {
        return static_cast<int>(std::int64_t{at} * length / count);
    };
    for (int y = 0; y < size.y; ++y) {
        const int top = edge(y, size.y, area.height);
        const int bottom = std::max(edge(y + 1, size.y, area.height), top + 1);
        for (int x = 0; x < size.x; ++x) {
            const int left = edge(x, size.x, area.width);
            const int width = std::max(edge(x + 1, size.x, area.width) - left, 1);
            ColorMean colors;
            for (int row = top; row < bottom; ++row) {
                for (const Color color : image.row(area.y + row).subspan(area.x + left, width)) {
                    colors.add(color);
                }
            }
            result.at(x, y) = colors.mean();
        }
    }
    return result;
}

}  // namespace sw
