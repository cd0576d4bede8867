#include "view/shape_painter.hpp"

#include <algorithm>

namespace sw {
namespace {

constexpr int fade_texels = 8;

Vec2 left_normal(Vec2 from, Vec2 to) {
    const Vec2 along = normalized(to - from);
    return {along.y, -along.x};
}

Box box_of_points(std::span<const Vec2> points) {
    Box box = Box::none();
    for (const Vec2 point : points) box = merged(box, point);
    return box;
}

bool runs_clockwise(const std::vector<Vec2>& ring) {
    double area = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        area += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    return area > 0;
}

bool ring_holds(const std::vector<Vec2>& ring, Vec2 point) {
    bool inside = false;
    Vec2 a = ring.back();
    for (const Vec2 b : ring) {
        const bool spans = (a.y > point.y) != (b.y > point.y);
        if (spans && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
        a = b;
    }
    return inside;
}

/// Where the side of a stroke passes a corner, from the normals of the segments that meet there.
/// Nothing if the point would be over SVG's usual limit of 4 times as far out.
std::optional<Vec2> mitre(Vec2 before, Vec2 after) {
    const double agreement = 1 + dot(before, after);
    return agreement > 2.0 / 16 ? std::optional((before + after) / agreement) : std::nullopt;
}

void add_flat_triangle(DrawList& list, Vec2 a, Vec2 b, Vec2 c, Color color) {
    list.add(list.atlas().white(), {b - a, c - a, a}, color, a, Quad::triangle);
}

}  // namespace

Image ShapePainter::fade_image() {
    Image image({fade_texels, 1}, Color{});
    for (int x = 0; x < fade_texels; ++x)
        image.at(x, 0) = Color{}.faded(1 - (x + 0.5) / fade_texels);
    return image;
}

void ShapePainter::note(const Patch& like, std::size_t index, Box bounds) {
    constexpr std::size_t things_a_patch = 64;
    if ((index - like.first) % things_a_patch == 0) patches_.emplace_back(like).first = index;
    Patch& patch = patches_.back();
    ++patch.count;
    patch.bounds = merged(patch.bounds, bounds);
}

void ShapePainter::fill(std::span<const std::vector<Vec2>> paths, std::span<const Triangle> inside,
                        Color color) {
    if (color.a == 0 || inside.empty()) return;
    const Patch like{Kind::triangles, color, 0, triangles_.size()};
    for (const Triangle& triangle : inside) {
        note(like, triangles_.size(), box_of_points(triangle));
        triangles_.push_back(triangle);
    }
    add_rims(paths, color);
}

void ShapePainter::add_rims(std::span<const std::vector<Vec2>> paths, Color color) {
    constexpr std::size_t most_rings = 1024;  // Telling holes from islands takes every pair.
    if (paths.size() > most_rings) return;
    std::vector<Box> boxes(paths.size());
    std::transform(paths.begin(), paths.end(), boxes.begin(), box_of_points);
    const Patch like{Kind::rims, color, 0, rims_.size()};
    for (const std::vector<Vec2>& ring : paths) {
        if (ring.size() < 3) continue;
        const Vec2 sample = (ring[0] + ring[1]) / 2;
        bool forwards = runs_clockwise(ring);
        for (std::size_t i = 0; i < paths.size(); ++i) {
            if (&paths[i] != &ring && boxes[i].contains(sample) && ring_holds(paths[i], sample)) {
                forwards = !forwards;
            }
        }
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            if (a.x == b.x || a.y == b.y) continue;  // It has no steps, and stays sharp.
            note(like, rims_.size(), merged(Box{a, a}, b));
            rims_.push_back(forwards ? Rim{a, b} : Rim{b, a});
        }
    }
}

void ShapePainter::stroke(std::span<const Vec2> path, bool closed, Color color, double width) {
    const std::size_t size = path.size();
    if (color.a == 0 || size < 2) return;
    const Patch like{Kind::bands, color, width, bands_.size()};
    const auto add = [&](const Band& band) {
        const double reach = std::max(length(band.from_side), length(band.to_side)) * width / 2;
        note(like, bands_.size(), merged(Box{band.from, band.from}, band.to).grown({reach, reach}));
        bands_.push_back(band);
    };
    const std::size_t segments = closed ? size : size - 1;
    const auto normal_of = [&](std::size_t i) {
        return left_normal(path[i], path[(i + 1) % size]);
    };
    for (std::size_t i = 0; i < segments; ++i) {
        const Vec2 own = normal_of(i);
        const Vec2 before = closed || i > 0 ? normal_of((i + size - 1) % size) : own;
        const Vec2 after = closed || i + 1 < segments ? normal_of((i + 1) % size) : own;
        add({path[i], path[(i + 1) % size], mitre(before, own).value_or(own),
             mitre(own, after).value_or(own)});
    }
}

void ShapePainter::draw(DrawList& list, std::size_t patch, Vec2 offset, Color tint) const {
    const auto& [kind, own_color, width, first, count, bounds] = patches_[patch];
    const Color color = own_color * tint;
    for (std::size_t i = first; i < first + count; ++i) {
        if (kind == Kind::triangles) {
            const auto& [a, b, c] = triangles_[i];
            add_flat_triangle(list, a + offset, b + offset, c + offset, color);
        } else if (kind == Kind::rims) {
            draw_rim(list, {rims_[i].from + offset, rims_[i].to + offset}, color);
        } else {
            const Band& band = bands_[i];
            draw_band(list, {band.from + offset, band.to + offset, band.from_side, band.to_side},
                      width, color);
        }
    }
}

void ShapePainter::draw_rim(DrawList& list, Rim rim, Color color) const {
    if (list.frame().display.pixel_art) return;
    const Vec2 outwards = left_normal(rim.from, rim.to) * (list.pixel_size() / fade_texels);
    list.add(fade_, {outwards, rim.to - rim.from, rim.from}, color, rim.from);
}

void ShapePainter::draw_band(DrawList& list, const Band& band, double width, Color color) const {
    // The two rims weigh a pixel together, so a thinner line is fainter instead.
    const double pixel = list.pixel_size();
    const bool sharp = list.frame().display.pixel_art;
    const double half = (sharp ? std::max(width, pixel) : std::max(width - pixel, 0.0)) / 2;
    if (!sharp) color = color.faded(width / pixel);
    const Rim left{band.from + band.from_side * half, band.to + band.to_side * half};
    const Rim right{band.to - band.to_side * half, band.from - band.from_side * half};
    if (half > 0) {
        add_flat_triangle(list, left.from, left.to, right.to, color);
        add_flat_triangle(list, right.from, right.to, left.to, color);
    }
    draw_rim(list, left, color);
    draw_rim(list, right, color);
}

}  // namespace sw
