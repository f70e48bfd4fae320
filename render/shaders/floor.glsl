// The endless arena: moonlit flagstones, found by following each pixel's ray to height 0.

between vec3 ray;

#ifdef VERTEX
void main() {
    ray = rayThrough(screenCorner());
    gl_Position = vec4(screenCorner(), 0.0, 1.0);
}
#else
const float stoneMetres = 2.0, circleMetres = 6.0;

void main() {
    float depth = eye.y > 0.0 ? eye.y / max(-ray.y, 1e-5) : 1e7;
    vec3 offset = ray * depth;
    vec2 place = (eye.xz + offset.xz) / stoneMetres;
    vec2 perPixel = fwidth(place) + 1e-6;
    float near = saturate(1.0 - 3.0 * perPixel.y);

    // Each stone has its own wear, and tilts a little toward the moon.
    vec2 stone = fract(floor(place) * vec2(0.3183, 0.4671)), within = fract(place) - 0.5;
    float wear = fract(37.0 * (stone.x + 0.7) * (stone.y + 1.3)) - 0.5;
    float brightness = 1.0 + near * (0.2 * wear + 0.09 * (within.y - within.x)) - 0.38 * gridLines(place, perPixel);
    brightness += 0.3 * gridLines(place * 0.1, perPixel * 0.1) * saturate(8.0 * perPixel.x);
    // Two rings are inlaid round the origin.
    float ring = abs(abs(length(place) - circleMetres / stoneMetres) - 0.14);
    brightness += 0.45 * near * saturate((0.035 - ring) / perPixel.y + 0.5);

    float warmth = lampAt(offset);
    vec3 color = brightness * (vec3(0.125, 0.175, 0.265) + vec3(0.36, 0.23, 0.06) * warmth * warmth + 0.05 * warmth);
    vec3 sky = vec3(0.03, 0.05, 0.12) * saturate(3.0 * ray.y);
    pixel = vec4(mix(color, fogColor, fogAt(depth)) + sky, 1.0);
}
#endif
