// Unlit triangles whose colours blend between their corners.

between vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 tint;

void main() {
    color = tint;
    gl_Position = projectNearer(position - eye.xyz, 0.3);
}
#else
void main() { pixel = color; }
#endif
