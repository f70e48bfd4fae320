// What lies behind a level.

between vec3 color;

#ifdef VERTEX
void main() {
    color = fogColor * (1.15 + 0.4 * screenCorner().y);
    gl_Position = vec4(screenCorner(), 0.0, 1.0);
}
#else
void main() { pixel = vec4(color, 1.0); }
#endif
