// What game.toml and a level say about the terrain. Mistakes throw, naming `file`.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "scrollwork/level/property.hpp"
#include "scrollwork/terrain/material.hpp"

namespace sw {

inline constexpr std::array<std::string_view, 3> terrain_keys{"pixel_size", "walled", "budget_mb"};

/// Takes in a property that has one of those names.
void set_terrain_key(TerrainSettings& settings, const Property& value,
                     const std::filesystem::path& file);

/// Takes in those of the properties that are `materials.NAME.KEY`, be that one name or nested ones.
void read_materials(TerrainSettings& settings, const Properties& properties,
                    const std::filesystem::path& file);

/// For settings that were made in code.
void check_terrain_settings(const TerrainSettings& settings);

}  // namespace sw
