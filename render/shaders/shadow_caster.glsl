// The level's depth, as the moon sees it. RICH leaves out a material's cut-outs.
#include material

#ifdef RICH
between vec3 surface; // the texture's coordinates, and the vertex's alpha
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
#ifdef RICH
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
#endif

uniform mat4 toLightSpace;
uniform float cut;

void main() {
#ifdef RICH
    surface = vec3(texel, color.a);
#endif
    gl_ClipDistance[0] = cut - position.y;
    gl_Position = toLightSpace * vec4(position, 1.0);
}
#elif defined(RICH)
void main() { pixel = vec4(colorAt(surface.xy, surface.z), 1.0); }
#else
void main() { pixel = vec4(1.0); }
#endif
