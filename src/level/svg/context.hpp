#pragma once

#include <optional>
#include <string>

#include "scrollwork/core/error.hpp"

#include "level/svg/style.hpp"

namespace sw::svg {

/// An element, with all that its place in the drawing gives it.
struct Context {
    const Element* element = nullptr;
    Style style;
    Transform to_world;
    Vec2 viewport;  ///< What percentages are of.

    /// What a percentage is of where it is neither a width nor a height.
    [[nodiscard]] double diagonal() const { return std::sqrt(dot(viewport, viewport) / 2); }
    /// How much lengths grow on their way to the world, on average.
    [[nodiscard]] double scale() const {
        return std::sqrt(std::abs(cross(to_world.x_axis, to_world.y_axis)));
    }
    /// An attribute in user units; nothing if it is absent or `auto`. Errors carry no place.
    [[nodiscard]] std::optional<double> length(const char* name, double whole) const;
    /// The same, which must not be negative.
    [[nodiscard]] std::optional<double> extent(const char* name, double whole) const;
    /// A horizontal and a vertical attribute, 0 if they are absent.
    [[nodiscard]] Vec2 point(const char* x, const char* y) const;
    /// `width` and `height`.
    [[nodiscard]] Vec2 size(Vec2 otherwise) const;
};

/// Calls `parse`, and puts the name of an attribute before what it complains of.
template <class Parse>
auto in_attribute(const char* name, Parse parse) {
    try {
        return parse();
    } catch (const Error& error) {
        throw Error(std::string(name) + " " + error.problem().cause);
    }
}

/// The element's own transform, about its `transform-origin`.
[[nodiscard]] Transform own_transform(const Context& context);

/// The element's `viewBox`.
[[nodiscard]] std::optional<Box> view_box_of(const Element& element);

/// Makes `port` the viewport, and maps the element's `viewBox` into it.
void enter_viewport(Context& context, Box port);

}  // namespace sw::svg
