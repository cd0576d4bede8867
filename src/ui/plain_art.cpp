#include "ui/plain_art.hpp"

namespace sw::ui {

Image paint_plain(PlainShape shape, int radius, int line, bool hard) {
    // How far a texel's centre is inside the edge.
    const auto depth = [&](int x, int y) {
        const auto from_middle = [&](int at) { return std::max(std::abs(at - radius) - 0.5, 0.0); };
        return radius - length({from_middle(x), from_middle(y)});
    };
    const auto cover = [&](double inside) {
        return hard ? (inside > 0.2 ? 1.0 : 0.0) : std::clamp(inside + 0.5, 0.0, 1.0);
    };
    const int lip = std::max(line, radius / 3);

    Image image(Point{1, 1} * (2 * radius + 1));
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            double alpha = cover(depth(x, y));
            double light = 1;
            if (shape == PlainShape::raised) {
                light -= 0.08 * cover(depth(x, std::min(y - line, radius)));
                light -= 0.28 * (1 - cover(depth(x, std::max(y + lip, radius))));
            } else if (shape == PlainShape::rim) {
                alpha -= cover(depth(x, y) - line);
            } else if (shape == PlainShape::blur) {
                const double share = std::max(depth(x, y), 0.0) / radius;
                alpha = share * share * (3 - 2 * share);
            }
            const auto grey = static_cast<std::uint8_t>(255 * light);
            image.at(x, y) = Color{grey, grey, grey}.faded(alpha);
        }
    }
    return image;
}

}  // namespace sw::ui
