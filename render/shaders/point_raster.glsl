// The points that the processor plotted, each at its own depth in the scene.

#ifdef VERTEX
void main() { gl_Position = vec4(screenCorner(), 0.0, 1.0); }
#else
uniform usampler2D plot; // a colour's three bytes, and the bits of one over the depth

void main() {
    uvec2 texel = texelFetch(plot, ivec2(gl_FragCoord.xy), 0).xy;
    if (texel.y == 0u) discard;
    float depth = 1.0 / uintBitsToFloat(texel.y);
    vec4 position = project(forward.xyz * depth);
    gl_FragDepth = 0.5 + 0.5 * position.z / position.w;
    pixel = foggy(vec3((uvec3(texel.x) >> uvec3(0u, 8u, 16u)) & 255u) / 255.0, depth);
}
#endif
