#pragma once

#include <optional>

#include "level/svg/context.hpp"

namespace sw::svg {

/// A `text` or a `flowRoot` as one object, in the style of its first letter and at its anchor.
/// Nothing if it has no words. Errors carry no place.
[[nodiscard]] std::optional<Object> read_text(const Context& context, const Document& document,
                                              Styles& styles);

}  // namespace sw::svg
