// GLSL for all that is drawn. A vertex shader is `vertex` followed by `sprites` or `tiles`.
#pragma once

#include <string_view>

namespace sw::shaders {

extern const std::string_view vertex;
extern const std::string_view sprites;
extern const std::string_view tiles;
extern const std::string_view fragment;

}  // namespace sw::shaders
