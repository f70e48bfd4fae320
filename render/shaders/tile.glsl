// A cell's verdict: a green square, a red cross, a pink diamond, or a tint all over.

between vec3 spot; // where in the cell, from -1 to 1, and the state
flat between vec3 tint;
uniform float size;
uniform float lift; // metres toward the eye

#ifdef VERTEX
layout(location = 0) in vec3 center;
layout(location = 1) in vec4 corner;
layout(location = 2) in vec4 cellTint;

void main() {
    spot = vec3(corner.xy, corner.z * 127.0);
    tint = cellTint.rgb;
    vec3 offset = center - eye.xyz + vec3(corner.x, 0.0, corner.y) * 0.5 * size;
    gl_Position = center.y > limits.z ? nowhere : projectNearer(offset, lift);
}
#else
void main() {
    vec2 from = abs(spot.xy);
    bool walkable = spot.z < 0.5, blocked = spot.z < 1.5;
    float inside = walkable ? 0.84 - max(from.x, from.y)
                 : blocked  ? 0.3 - abs(from.x - from.y)
                            : 0.36 - abs(from.x + from.y - 0.64);
    vec4 color = walkable ? vec4(0.16, 0.72, 0.3, 0.42)
               : blocked  ? vec4(1.0, 0.2, 0.16, 0.95)
                          : vec4(1.0, 0.5, 0.85, 0.9);
    // Cells too small to show a shape melt into an even wash, which does not shimmer.
    float perPixel = max(fwidth(spot.x), fwidth(spot.y));
    float cover = mix(saturate(0.5 + inside / perPixel), 0.7, saturate(2.5 * perPixel - 0.9));
    pixel = vec4(color.rgb, 1.0) * color.a * cover;
    if (spot.z > 2.5) pixel = vec4(tint, 1.0) * 0.85;
}
#endif
