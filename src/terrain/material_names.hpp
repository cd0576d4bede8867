#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "scrollwork/core/error.hpp"
#include "scrollwork/terrain/material.hpp"

namespace sw {

/// In any letter case.
[[nodiscard]] std::optional<MaterialId> find_material(std::span<const Material> materials,
                                                      std::string_view name);

/// The same, but it throws, naming `place` and the materials that there are.
[[nodiscard]] MaterialId require_material(std::span<const Material> materials,
                                          std::string_view name, const Place& place);

}  // namespace sw
