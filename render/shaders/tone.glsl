// The finished picture: the scene with its bloom and flash, darker at the corners, and eased into white.

between vec2 uv;

#ifdef VERTEX
void main() {
    uv = screenCorner() * 0.5 + 0.5;
    gl_Position = vec4(screenCorner(), 0.0, 1.0);
}
#else
uniform sampler2D scene, glow;
uniform float bloom;
uniform vec3 flash;

const float shoulder = 0.75; // where the curve leaves the straight

void main() {
    vec3 color = texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
    vec2 away = uv - 0.5;
    color = color * (1.12 - 0.75 * bloom * dot(away, away) + flash) + 0.25 * flash + bloom * textureLod(glow, uv, 0.0).rgb;
    // What is over white in one channel spills into the others, as on film.
    color += 0.18 * max(max(color.r, max(color.g, color.b)) - 1.0, 0.0);
    vec3 over = max(color - shoulder, 0.0);
    pixel = vec4(min(color, shoulder) + over / (1.0 + over * 3.0), 1.0);
}
#endif
