#pragma once

#include <string_view>

#include "gfx/device.hpp"

namespace sw {

/// Compiles two shaders, which lack only their `#version`, and leaves their program in use with its
/// samplers `table` and `records` set. Throws, with the driver's words, if they are refused.
[[nodiscard]] unsigned link_program(Device& device, std::string_view vertex_code,
                                    std::string_view fragment_code);

}  // namespace sw
