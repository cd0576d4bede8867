#include "scrollwork/core/geometry.hpp"

#include "scrollwork/core/angle.hpp"

namespace sw {

Transform Transform::rotation(double degrees) {
    const Vec2 axis = direction(degrees);
    return {axis, {-axis.y, axis.x}, {}};
}

Box Transform::operator()(Box box) const {
    if (box.empty()) return Box::none();
    Box result = Box::none();
    for (const Vec2 corner :
         {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}}) {
        result = merged(result, (*this)(corner));
    }
    return result;
}

Transform Transform::inverse() const {
    const double area = cross(x_axis, y_axis);
    Transform result{Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area, {}};
    result.origin = -result.linear(origin);
    return result;
}

}  // namespace sw
