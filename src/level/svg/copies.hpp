#pragma once

#include "level/svg/document.hpp"

namespace sw::svg {

/// Works out what the `use` elements would expand to, without expanding them. Throws if one holds
/// itself, or if they pass the limits.
void check_copies(const Document& document);

}  // namespace sw::svg
