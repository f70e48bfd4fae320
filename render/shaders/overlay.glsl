// What tone.glsl does, for a picture with nothing over white: it is blended over the scene,
// which spares a software driver from reading every pixel as a texture.
// SHADE gives half of what the scene is multiplied by. Without it, tiles add the bloom where there is any.

between vec2 uv;

uniform sampler2D glow, wideGlow;
uniform float bloom;
uniform vec3 flash;

#if defined(VERTEX) && defined(SHADE)
void main() {
    uv = screenCorner() * 0.5 + 0.5;
    gl_Position = vec4(screenCorner(), 0.0, 1.0);
}
#elif defined(VERTEX)
const int tileTexels = 2; // of wideGlow, each way

void main() {
    ivec2 size = textureSize(wideGlow, 0), tiles = (size + tileTexels - 1) / tileTexels;
    ivec2 first = ivec2(gl_InstanceID % tiles.x, gl_InstanceID / tiles.x) * tileTexels;
    vec3 most = flash;
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(first + ivec2(i & 1, i >> 1) * tileTexels);
        most = max(most, bloom * textureLod(wideGlow, corner / vec2(size), 0.0).rgb);
    }
    uv = (vec2(first) + (quadCorner() * 0.5 + 0.5) * float(tileTexels)) / vec2(size);
    gl_Position = most.r + most.g + most.b > 0.004 ? vec4(uv * 2.0 - 1.0, 0.0, 1.0) : nowhere;
}
#elif defined(SHADE)
void main() {
    vec2 away = uv - 0.5;
    pixel = vec4(0.5 * (1.14 - 0.75 * bloom * dot(away, away) + flash), 1.0);
}
#else
void main() { pixel = vec4(0.25 * flash + bloom * textureLod(glow, uv, 0.0).rgb, 1.0); }
#endif
