#include "kit/silhouette.hpp"

namespace sw {
namespace {

Rect pixels_centred_in(Box box) {
    const Point first = nearest_pixel(box.min);
    const Point size = nearest_pixel(box.max) - first;
    return {first.x, first.y, std::max(size.x, 1), std::max(size.y, 1)};
}

}  // namespace

Silhouette::Silhouette(Box box) : area_(pixels_centred_in(box)) {}

Silhouette::Silhouette(const PixelMask& mask, const Transform& placed)
    : mask_(&mask), warped_(true) {
    if (mask.solid_area().empty() || !(std::abs(cross(placed.x_axis, placed.y_axis)) > 0)) return;
    area_ = pixels_centred_in(placed(to_box(mask.solid_area())));
    to_mask_ = placed.inverse();
}

bool overlaps(const Silhouette& a, const Silhouette& b) {
    if (a.upright_mask() != nullptr && b.upright_mask() != nullptr) {
        return overlaps(*a.upright_mask(), a.corner(), *b.upright_mask(), b.corner());
    }
    return a.any_run(b.area(), [&](Rect run) { return b.any_run(run, [](Rect) { return true; }); });
}

}  // namespace sw
