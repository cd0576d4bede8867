#pragma once

#include <deque>
#include <optional>

#include "level/svg/layers.hpp"

namespace sw::svg {

struct LineGroup {
    std::optional<Object> polygon;  ///< With its label and its lines' stroke, but no name yet.
    bool nearly_closes = false;
};

/// Looks at what a group made, from `first` on. If its own `line` elements close up, it removes
/// them and the texts that label them.
[[nodiscard]] LineGroup take_line_group(std::deque<Placed>& placed, std::size_t first,
                                        const Element& group);

}  // namespace sw::svg
