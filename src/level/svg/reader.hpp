// The way in to the SVG reader.
#pragma once

#include <filesystem>
#include <string_view>

#include "scrollwork/level/level.hpp"

#include "level/findings.hpp"

namespace sw::svg {

/// By its root element; or by its name, if it is not a map of Tiled's either.
[[nodiscard]] bool is_drawing(const std::filesystem::path& file, std::string_view text);

/// Throws at what stops it; other errors go to `findings`.
[[nodiscard]] Level read_drawing(const std::filesystem::path& file, std::string_view text,
                                 const LoadSettings& settings, Findings& findings);

/// Adds the layers of the drawing that a map's property `geometry` names, if it has one.
void add_geometry(Level& map, const LoadSettings& settings, Findings& findings);

}  // namespace sw::svg
