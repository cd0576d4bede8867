#pragma once

#include <algorithm>

#include "scrollwork/collision/pixel_mask.hpp"

namespace sw {

/// The solid pixels of something that is placed in the world.
class Silhouette {
public:
    /// The pixels whose middles are in the box, and at least one.
    explicit Silhouette(Box box);
    /// The mask must outlive it.
    Silhouette(const PixelMask& mask, Point corner)
        : mask_(&mask), corner_(corner), area_(mask.solid_area()) {
        area_.x += corner.x;
        area_.y += corner.y;
    }
    /// `placed` maps the mask's pixels to the world.
    Silhouette(const PixelMask& mask, const Transform& placed);

    /// Around all of its pixels.
    [[nodiscard]] Rect area() const { return area_; }
    /// Null unless it is just that mask, moved to `corner`.
    [[nodiscard]] const PixelMask* upright_mask() const { return warped_ ? nullptr : mask_; }
    [[nodiscard]] Point corner() const { return corner_; }

    /// Stops, and gives true, at the first run of solid pixels in `within` that `test` accepts.
    template <class Test>
    bool any_run(Rect within, Test&& test) const {
        within = intersection(within, area_);
        if (mask_ == nullptr) return !within.empty() && test(within);
        for (int y = within.y; y < within.bottom(); ++y) {
            for (int x = within.x; x < within.right(); ++x) {
                const int first = x;
                while (x < within.right() && at({x, y})) ++x;
                if (x > first && test(Rect{first, y, x - first, 1})) return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] bool at(Point pixel) const {
        if (!warped_) return mask_->at(pixel - corner_);
        return mask_->at(floor_to_point(to_mask_(to_vec(pixel) + Vec2{0.5, 0.5})));
    }

    const PixelMask* mask_ = nullptr;  // Null for a full rectangle.
    Point corner_;
    Rect area_;
    bool warped_ = false;
    Transform to_mask_;
};

[[nodiscard]] bool overlaps(const Silhouette& a, const Silhouette& b);

/// The pixel at which a picture's corner is drawn.
[[nodiscard]] inline Point nearest_pixel(Vec2 corner) {
    return floor_to_point(corner + Vec2{0.5, 0.5});
}

}  // namespace sw
