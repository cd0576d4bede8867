#pragma once

#include "scrollwork/animation/sheet.hpp"

namespace sw {

/// Reads Aseprite's JSON, or else takes an image as a sheet of one frame.
[[nodiscard]] Sheet load_sheet_or_image(const std::filesystem::path& file);

}  // namespace sw
