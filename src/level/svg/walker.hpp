#pragma once

#include <deque>
#include <span>

#include "level/svg/context.hpp"
#include "level/svg/layers.hpp"

namespace sw::svg {

/// The objects of a drawing, in its order. `root` is already inside the root's viewport. A bad
/// element is an error in `findings`, and the walk goes on; at a limit it throws.
[[nodiscard]] std::deque<Placed> walk(const Document& document, const Context& root, Styles& styles,
                                      std::span<const RoleName> more_names, Findings& findings);

}  // namespace sw::svg
