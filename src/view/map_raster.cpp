#include "view/map_raster.hpp"

#include "core/chunk_window.hpp"
#include "view/color_mix.hpp"

namespace sw {
namespace {

void paint_pixel(Image& image, Point at, Color color) {
    if (image.area().contains(at)) image.at(at.x, at.y) = laid_over(color, image.at(at.x, at.y));
}

/// The first pixel whose middle is at or beyond `edge`, held to those of a side that long.
int first_beyond(double edge, int side) {
    return std::clamp(-floor_to_int(0.5 - edge), 0, side);
}

}  // namespace

void paint_inside(Image& image, std::span<const std::vector<Vec2>> paths, Color color) {
    if (color.a == 0) return;
    std::vector<std::pair<int, int>> crossings;  // Row and column.
    for (const std::vector<Vec2>& path : paths) {
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Vec2 a = path[i];
            const Vec2 b = path[(i + 1) % path.size()];
            const int end = first_beyond(std::max(a.y, b.y), image.size().y);
            for (int y = first_beyond(std::min(a.y, b.y), image.size().y); y < end; ++y) {
                const double x = lerp(a, b, (y + 0.5 - a.y) / (b.y - a.y)).x;
                crossings.emplace_back(y, first_beyond(x, image.size().x));
            }
        }
    }
    std::sort(crossings.begin(), crossings.end());
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        const auto [y, from] = crossings[i];
        for (int x = from; x < crossings[i + 1].second; ++x) paint_pixel(image, {x, y}, color);
    }
}

void paint_path(Image& image, std::span<const Vec2> path, bool closed, Color color) {
    if (color.a == 0 || path.size() < 2) return;
    constexpr int most_steps = 1 << 14;  // A side that is longer lies mostly outside the image.
    Point last = image.size();
    for (std::size_t i = 0; i < path.size() - (closed ? 0 : 1); ++i) {
        const Vec2 a = path[i];
        const Vec2 b = path[(i + 1) % path.size()];
        const int steps = std::min(floor_to_int(length(b - a)) + 1, most_steps);
        for (int step = 0; step <= steps; ++step) {
            const Point at = floor_to_point(lerp(a, b, static_cast<double>(step) / steps));
            if (at != last) paint_pixel(image, last = at, color);
        }
    }
}

void paint_quad(Image& image, const Transform& quad, const std::function<Color(Vec2)>& color_at) {
    if (cross(quad.x_axis, quad.y_axis) == 0) return;
    constexpr Box square{{}, {1, 1}};
    const Transform back = quad.inverse();
    for_each_point(intersection(chunks_touching(quad(square), {1, 1}), image.area()),
                   [&](Point at) {
                       const Vec2 within = back(to_vec(at) + Vec2{0.5, 0.5});
                       if (square.contains(within)) paint_pixel(image, at, color_at(within));
                   });
}

}  // namespace sw
