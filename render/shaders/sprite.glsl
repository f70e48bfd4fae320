// Small pictures that face the camera: a glow, a flame, a bubble, a crystal or a rock.

between vec2 spot; // from -1 to 1
flat between vec4 color;
flat between float shape;

#ifdef VERTEX
layout(location = 0) in vec4 place; // centre and radius
layout(location = 1) in vec4 tint;
layout(location = 2) in float spriteShape;

void main() {
    spot = quadCorner();
    color = tint;
    shape = spriteShape;
    vec3 offset = place.xyz - eye.xyz + (right.xyz * spot.x + up.xyz * spot.y) * place.w;
    gl_Position = projectNearer(offset, place.w + 0.3);
}
#else
void main() {
    float radius = length(spot);
    if (shape < 0.5) {
        pixel = color * smoothstep(0.0, 0.85, 1.0 - radius);
    } else if (shape < 1.5) {
        float heat = 1.0 - length(vec2(2.0 * spot.x / (1.05 - 0.75 * spot.y), spot.y));
        pixel = (color + vec4(0.0, 0.7, 0.35, 0.4) * saturate(heat)) * saturate(4.0 * heat);
    } else if (shape < 2.5) {
        pixel = color * (0.12 + 0.88 * smoothstep(0.65, 0.92, radius)) * saturate(12.0 * (1.0 - radius));
    } else if (shape < 3.5) {
        float facet = 0.62 - 0.16 * sign(spot.x) + 0.14 * sign(spot.y);
        pixel = color * facet * saturate(12.0 * (1.0 - 1.2 * abs(spot.x) - abs(spot.y)));
    } else {
        float edge = max(radius, 0.78 * (abs(spot.x + 0.2 * spot.y) + abs(spot.y)));
        float ember = smoothstep(0.4, 1.0, edge + 0.3 * (spot.x - spot.y));
        pixel = mix(vec4(0.16, 0.1, 0.09, 1.0), color, ember) * saturate(12.0 * (1.0 - edge));
    }
}
#endif
