// The GLSL that only flashes and a game's own shaders need. shaders.cpp has the rest.
#include "gfx/shaders.hpp"

namespace sw::shaders {

// One quad over the whole screen, which shows a copy of it. The copy's rows go upwards.
constexpr std::string_view screen = R"glsl(
#define FIRST floats[2].xy
#define LOGICAL_SIZE floats[2].zw
#define ACROSS floats[3].xy
#define DOWN floats[3].zw

vec2 place_corner(int quad, vec2 corner, inout bool shown) {
    vec2 texels = 1.0 / TEXEL_SIZE;
    uv = vec2(corner.x, 1.0 - corner.y) * texels;
    tint = vec4(1.0);
#if EFFECTS
    sw_stored = vec4(0.0, 0.0, texels);
    sw_picture = vec4(0.0, texels.y, texels.x, -texels.y);
    sw_step = sw_picture.zw / LOGICAL_SIZE;
#endif
    return FIRST + corner.x * ACROSS + corner.y * DOWN;
}
)glsl";

// A game's code follows this, so every name that it need not know starts with sw_.
constexpr std::string_view effect_fragment = R"glsl(
precision highp float;
precision highp int;
uniform highp sampler2D sw_colors;
in vec2 sw_uv;
in vec4 sw_tint;
flat in vec4 sw_flash;
out vec4 sw_color;

#if OWN_SHADER
uniform vec4 sw_frame[2];  // Time, amount and the view's centre; from clip space to the screen.
flat in vec4 sw_stored;
flat in vec4 sw_picture;
flat in vec2 sw_step;
flat in vec2 sw_own;
in vec4 sw_place;

struct Pixel {
    vec4 color;
    vec2 uv;
    vec2 size;
    vec2 screen;
    vec2 world;
    float amount;
    float time;
};

vec4 shade(Pixel pixel);

vec4 sw_straight(vec4 color) { return vec4(color.rgb / max(color.a, 1e-6), color.a); }

vec4 nearby(vec2 offset) {
    vec2 at = clamp(sw_uv + offset * sw_step, sw_stored.xy, sw_stored.zw);
    return sw_straight(texture(sw_colors, at) * sw_tint);
}
#endif

void main() {
    vec4 color = texture(sw_colors, sw_uv) * clamp(sw_tint, 0.0, 1.0);
#if OWN_SHADER
    if (sw_own.y == 0.0) {
        color = shade(Pixel(sw_straight(color), (sw_uv - sw_picture.xy) / sw_picture.zw,
                            sw_picture.zw / sw_step, sw_place.zw * sw_frame[1].xy + sw_frame[1].zw,
                            sw_place.xy + sw_frame[0].zw, sw_own.x * sw_frame[0].y, sw_frame[0].x));
        color = clamp(color, 0.0, 1.0);
        color.rgb *= color.a;
    }
#endif
    sw_color = vec4(mix(color.rgb, sw_flash.rgb * color.a, sw_flash.a), color.a);
}
#line 1
)glsl";

}  // namespace sw::shaders
