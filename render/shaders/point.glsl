// An actor as a point.

flat between vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 place; // the centre, and the side in pixels
layout(location = 1) in vec4 tint;

void main() {
    gl_Position = project(place.xyz - eye.xyz);
    gl_PointSize = place.w;
    color = pointColor(tint, gl_Position.w);
}
#else
void main() { pixel = color; }
#endif
