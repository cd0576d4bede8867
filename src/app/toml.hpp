#pragma once

#include <filesystem>

#include "scrollwork/level/property.hpp"

namespace sw {

/// A TOML file as properties, sorted by name. Tables become members, and arrays lists. Throws if
/// it is not TOML, or holds a date, a time or a number that is not finite.
[[nodiscard]] Properties read_toml(const std::filesystem::path& file);

}  // namespace sw
