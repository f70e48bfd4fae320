// What the programs that draw a file's materials share. They include it.
// RICH adds cut-outs and emitted light.

#ifdef FRAGMENT
uniform sampler2D colorImage, emissiveImage;
uniform vec3 emissive;
uniform float cutoff;

// The texture's colour. Alpha multiplies its opacity.
vec3 colorAt(vec2 uv, float alpha) {
    vec4 texel = texture(colorImage, uv);
#ifdef RICH
    if (texel.a * alpha < cutoff) discard;
#endif
    return texel.rgb;
}

// The light that the surface gives off. Read it before colorAt, since a discard leaves mipmap levels undefined.
vec3 emittedAt(vec2 uv) {
#ifdef RICH
    return emissive * texture(emissiveImage, uv).rgb;
#else
    return vec3(0.0);
#endif
}

// A character's lit colour with the light that it gives off, as the crowd's baked paint has it.
vec3 withGlow(vec3 lit, vec3 emitted) {
#ifdef RICH
    float glow = max(emitted.r, max(emitted.g, emitted.b));
    return mix(lit, 1.5 * emitted, glow * glow) + emitted * glow * (1.0 - glow);
#else
    return lit;
#endif
}
#endif
