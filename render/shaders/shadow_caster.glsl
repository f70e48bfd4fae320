// The level's depth, as the moon sees it.

#ifdef VERTEX
layout(location = 0) in vec3 position;

uniform mat4 toLightSpace;
uniform float cut;

void main() {
    gl_ClipDistance[0] = cut - position.y;
    gl_Position = toLightSpace * vec4(position, 1.0);
}
#else
void main() { pixel = vec4(1.0); }
#endif
