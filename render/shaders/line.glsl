// A debug line, widened on the screen.

uniform float border; // pixels; above 0, this draws a dark line that much wider on each side

flat between vec3 color;
noperspective between float side; // pixels from the middle

#ifdef VERTEX
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 look; // the colour, and 1 to be on top

const float halfWidth = 1.5; // pixels, with the soft edge

// Moves an end that is behind the near plane along the line until it is just in front.
vec4 clipped(vec4 end, vec4 other) {
    float gap = end.z + end.w, otherGap = other.z + other.w;
    return gap < 0.0 ? mix(end, other, gap / (gap - otherGap)) : end;
}

void main() {
    vec4 a = project(from - eye.xyz), b = project(to - eye.xyz);
    bool unseen = a.z + a.w < 0.0 && b.z + b.w < 0.0;
    vec4 start = clipped(a, b), end = clipped(b, a);
    vec2 along = (end.xy / end.w - start.xy / start.w) * screen.xy;
    along /= max(length(along), 1e-6);

    vec2 corner = quadCorner();
    vec4 position = corner.x < 0.0 ? start : end;
    side = corner.y * (halfWidth + border);
    position.xy += (vec2(-along.y, along.x) * side + along * corner.x * (0.5 + border)) * 2.0 / screen.xy * position.w;
    // A line that lies on a surface wins against it.
    position.z = look.a > 0.5 ? -0.999 * position.w : mix(position.z, -position.w, 2e-4);
    color = look.rgb;
    gl_Position = unseen ? nowhere : position;
}
#else
void main() { pixel = (border > 0.0 ? vec4(0.0, 0.0, 0.0, 0.8) : vec4(color, 1.0)) * saturate(1.5 + border - abs(side)); }
#endif
