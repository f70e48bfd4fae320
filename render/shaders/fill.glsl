// A see-through debug triangle, which wins against the floor that it lies on.

between vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 look; // the colour, and the opacity

void main() {
    color = look;
    gl_Position = projectNearer(position - eye.xyz, 0.4);
}
#else
uniform float backing; // how much more of the floor it hides than its opacity says

void main() { pixel = vec4(color.rgb * color.a, saturate(color.a + backing * color.a * (1.0 - color.a))); }
#endif
