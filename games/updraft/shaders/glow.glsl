// Turns the faint halo that is painted around a power-up into turning rays, and runs a glint
// across the thing itself.
vec4 shade(Pixel pixel) {
    vec2 from_middle = pixel.uv - 0.5;
    float solid = smoothstep(0.45, 0.9, pixel.color.a);

    float rays = sin(atan(from_middle.y, from_middle.x + 0.0001) * 7.0 + pixel.time * 4.0);
    float pulse = 1.3 + 0.3 * sin(pixel.time * 6.0);
    vec4 halo = vec4(mix(pixel.color.rgb, vec3(1.0), 0.3 + 0.3 * rays),
                     pixel.color.a * (pulse + 0.7 * rays));

    float sweep = fract(pixel.time * 0.7) * 3.0 - 1.5;
    float glint = 1.0 - smoothstep(0.0, 0.1, abs(from_middle.x + from_middle.y - sweep));
    vec4 thing = vec4(pixel.color.rgb + 0.5 * glint, pixel.color.a);
    return clamp(mix(halo, thing, solid), 0.0, 1.0);
}
