#pragma once

#include <span>
#include <vector>

#include "scrollwork/core/triangulate.hpp"
#include "scrollwork/level/object.hpp"

#include "gfx/draw_list.hpp"

namespace sw {

/// Draws shapes in flat colours, with soft edges. Each is kept in small patches, numbered in
/// drawing order, so that a hillside as long as the level costs only what is in view.
class ShapePainter {
public:
    /// `fade` is a picture of `fade_image`.
    explicit ShapePainter(Picture fade) : fade_(fade) {}

    /// White that fades out from left to right.
    [[nodiscard]] static Image fade_image();

    /// `inside` covers closed paths.
    void fill(std::span<const std::vector<Vec2>> paths, std::span<const Triangle> inside,
              Color color);
    void stroke(std::span<const Vec2> path, bool closed, Color color, double width);

    [[nodiscard]] std::size_t patch_count() const { return patches_.size(); }
    [[nodiscard]] Box bounds(std::size_t patch) const { return patches_[patch].bounds; }
    void draw(DrawList& list, std::size_t patch, Vec2 offset, Color tint) const;

private:
    /// A part of a stroke. Its sides lie half the width along these vectors from its ends, which
    /// lean where it is mitred to a neighbour.
    struct Band {
        Vec2 from;
        Vec2 to;
        Vec2 from_side;
        Vec2 to_side;
    };
    /// An edge with the outside on its left, as the screen shows it.
    struct Rim {
        Vec2 from;
        Vec2 to;
    };
    enum class Kind : std::uint8_t { triangles, rims, bands };
    struct Patch {
        Kind kind;
        Color color;
        double width = 0;
        std::size_t first = 0;
        std::size_t count = 0;
        Box bounds = Box::none();
    };

    /// Adds the newest thing of its kind to a patch, which is a new one if `like` starts with it.
    void note(const Patch& like, std::size_t index, Box bounds);
    void add_rims(std::span<const std::vector<Vec2>> paths, Color color);
    void draw_rim(DrawList& list, Rim rim, Color color) const;
    void draw_band(DrawList& list, const Band& band, double width, Color color) const;

    Picture fade_;
    std::vector<Triangle> triangles_;
    std::vector<Rim> rims_;
    std::vector<Band> bands_;
    std::vector<Patch> patches_;
};

}  // namespace sw
