// The flow's direction at a cell.

between vec2 spot; // across and along the arrow, from -1 to 1
uniform float size;

#ifdef VERTEX
layout(location = 0) in vec3 center;
layout(location = 1) in vec2 direction;

void main() {
    spot = quadCorner() * vec2(0.62, 1.0);
    vec2 level = (vec2(direction.y, -direction.x) * spot.x + direction * spot.y) * 0.43 * size;
    vec3 offset = center - eye.xyz + vec3(level.x, 0.0, level.y);
    gl_Position = center.y > limits.z ? nowhere : projectNearer(offset, 0.2 + size);
}
#else
void main() {
    float side = abs(spot.x);
    float head = min((1.0 - spot.y) * 0.55 - side, spot.y);
    float shaft = min(0.14 - side, 0.3 - spot.y);
    float perPixel = max(length(dFdx(spot)), length(dFdy(spot)));
    pixel = vec4(0.3, 0.95, 1.0, 1.0) * saturate(0.5 + max(head, shaft) / perPixel);
}
#endif
