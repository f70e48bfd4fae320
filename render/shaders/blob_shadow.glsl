// An actor's shadow as one point: a software driver draws that in a fraction of the time of a mesh.
#include actor

flat between vec2 squash;

#ifdef VERTEX
void main() {
    vec3 offset = feet() + onFloor(vec3(0.0, measures.y + layer(), 0.0));
    gl_Position = projectNearer(offset, measures.w + 0.1);
    gl_PointSize = 1.35 * measures.w * saturate(4.0 - 4.0 * progress.y) * screen.z / project(offset).w;
    squash = vec2(2.0, min(2.0 * length(offset) / max(abs(offset.y), 1e-3), 6.0));
}
#else
void main() {
    vec2 away = (gl_PointCoord - 0.5) * squash;
    pixel = shadowColor * saturate(3.0 - 3.0 * dot(away, away));
}
#endif
