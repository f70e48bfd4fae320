// One step of the bloom: a blur into a surface of another size. BRIGHT keeps only what is bright enough to bloom,
// by the share in its alpha. ONE_TAP only enlarges.

between vec2 uv;

#ifdef VERTEX
void main() {
    uv = screenCorner() * 0.5 + 0.5;
    gl_Position = vec4(screenCorner(), 0.0, 1.0);
}
#else
uniform sampler2D source;
uniform float keep; // the share of what is there already, when it is blended

vec3 tap(vec2 texels) {
    vec4 texel = textureLod(source, uv + texels / vec2(textureSize(source, 0)), 0.0);
    vec3 color = texel.rgb;
#ifdef BRIGHT
    color = texel.a * min(color, 3.0) * saturate(3.0 * (0.7 * max(color.r, max(color.g, color.b)) + 0.3 * color.g - 0.68));
#endif
    return color;
}

void main() {
#ifdef ONE_TAP
    vec3 mean = tap(vec2(0.0));
#else
    vec3 mean = 0.25 * (tap(vec2(-0.9, -0.9)) + tap(vec2(0.9, -0.9)) + tap(vec2(-0.9, 0.9)) + tap(vec2(0.9, 0.9)));
#endif
    pixel = vec4(mean, 1.0) * (1.0 - keep);
}
#endif
