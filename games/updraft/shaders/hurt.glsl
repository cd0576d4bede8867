// The ship after a blow: red hot at first, then shimmering for as long as nothing can hurt it.
// `amount` falls from 1 to 0 over that time.
vec4 shade(Pixel pixel) {
    float shock = smoothstep(0.75, 1.0, pixel.amount);
    vec4 color = nearby(vec2(sin(pixel.uv.y * 40.0 + pixel.time * 70.0) * 4.0 * shock, 0.0));
    float bands = 0.5 + 0.5 * sin(pixel.uv.x * 14.0 + pixel.time * 26.0);
    // Its dark outline stays, or it would be lost against the clouds.
    vec3 hot = vec3(0.45, 0.0, 0.0) + color.r * vec3(1.0, 0.75, 0.3) * (0.4 + 0.9 * bands);
    float heat = max(shock, bands * min(pixel.amount * 3.0, 0.85));
    return vec4(mix(color.rgb, min(hot, 1.0), heat), color.a);
}
