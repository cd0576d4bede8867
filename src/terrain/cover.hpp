#pragma once

#include "terrain/zone.hpp"

namespace sw {

/// Where the ground's pixels lie in the world.
struct GroundFrame {
    Vec2 origin;
    int pixel_size = 1;

    [[nodiscard]] Vec2 to_ground(Vec2 world) const { return (world - origin) / pixel_size; }
    [[nodiscard]] Vec2 to_world(Vec2 ground) const { return origin + ground * pixel_size; }
    [[nodiscard]] Vec2 middle_of(Point pixel) const {
        return to_world(to_vec(pixel) + Vec2{0.5, 0.5});
    }
};

/// The ground pixels whose middles lie in a shape.
class Cover {
public:
    /// The most that `rows` fills in at once.
    static constexpr int most_rows = 2 * zone_side;

    /// The shape must outlive it. One with a coordinate that is not finite covers nothing.
    Cover(const TerrainShape& shape, const GroundFrame& frame);

    /// None lies outside this.
    [[nodiscard]] Rect area() const { return area_; }
    /// False if it is sure to miss those pixels.
    [[nodiscard]] bool may_reach(Rect pixels) const;
    /// Fills in one word for each row, from `corner` down and to the right.
    void rows(Point corner, std::span<RowBits> bits) const;
    /// What a stamp shows at a pixel that it covers. Empty for other shapes.
    [[nodiscard]] std::optional<Color> color_at(Point pixel) const;

private:
    void polygon_rows(std::span<const Vec2> corners, Point corner, std::span<RowBits> bits) const;

    const TerrainShape& shape_;
    GroundFrame frame_;
    Stroke round_;  // A circle or a stroke, in ground pixels.
    Rect area_;
};

}  // namespace sw
