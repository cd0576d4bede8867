// Painting shapes into a small image, on the processor. Coordinates are its pixels.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "scrollwork/image/image.hpp"

namespace sw {

/// The pixels whose middles the paths enclose, by the even-odd rule.
void paint_inside(Image& image, std::span<const std::vector<Vec2>> paths, Color color);

/// A line one pixel wide.
void paint_path(Image& image, std::span<const Vec2> path, bool closed, Color color);

/// Where `quad` takes the unit square. `color_at` is given points of that square.
void paint_quad(Image& image, const Transform& quad, const std::function<Color(Vec2)>& color_at);

}  // namespace sw
