// Paths and basic shapes as objects. They have no names yet, and errors carry no place.
#pragma once

#include <cstdint>
#include <vector>

#include "level/svg/context.hpp"
#include "level/svg/limits.hpp"
#include "level/svg/pen.hpp"

namespace sw::svg {

/// What the shapes of one drawing may still cost.
struct ShapeBudget {
    std::size_t points = most::points;
    std::int64_t sweep_steps = most::sweep_steps;
};

struct Shapes {
    /// Its closed parts make one and its open parts another. An empty shape makes none.
    std::vector<Object> objects;
    bool too_tangled = false;  ///< So it is filled even-odd, whatever its rule.
};

[[nodiscard]] Shapes read_shape(const Context& context, ShapeBudget& budget);

/// An object that has these paths, of which there is at least one, in the world.
[[nodiscard]] Object object_with(Shape shape, std::vector<Path> paths);

[[nodiscard]] ObjectPaint paint_of(const Context& context);

}  // namespace sw::svg
