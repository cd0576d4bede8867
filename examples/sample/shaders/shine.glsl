// For sprites: a band of light sweeps across the world.
vec4 shade(Pixel pixel) {
    float wave = sin((pixel.world.x + pixel.world.y) * 0.08 - pixel.time * 5.0);
    return vec4(pixel.color.rgb + smoothstep(0.7, 1.0, wave) * pixel.amount, pixel.color.a);
}
