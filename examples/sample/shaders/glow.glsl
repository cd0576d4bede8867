// For the screen, coarse and added: bright things spill their light.
uniform vec3 warmth;

vec3 bright(vec2 offset) { return max(nearby(offset).rgb - 0.7, 0.0); }

vec4 shade(Pixel pixel) {
    vec3 light = 2.0 * bright(vec2(0.0)) + bright(vec2(-5.0, -2.0)) + bright(vec2(2.0, -5.0)) +
                 bright(vec2(5.0, 2.0)) + bright(vec2(-2.0, 5.0));
    return vec4(light * warmth * pixel.amount / 6.0, 1.0);
}
