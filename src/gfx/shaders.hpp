// GLSL for all that is drawn. A vertex shader is `vertex` and then one of the next four.
#pragma once

#include <string_view>

namespace sw::shaders {

extern const std::string_view vertex;
extern const std::string_view sprites;
extern const std::string_view tiles;
extern const std::string_view patches;
extern const std::string_view screen;
extern const std::string_view fragment;
extern const std::string_view effect_fragment;

}  // namespace sw::shaders
