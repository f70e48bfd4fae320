// A letter of a damage number, with a dark outline.

between vec2 uv;
flat between vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 glyph; // its middle and its height in pixels, and its cell
layout(location = 1) in vec4 tint;

void main() {
    vec2 corner = quadCorner() * vec2(0.4, 0.5);
    uv = vec2((glyph.w + 0.5 + corner.x) / 16.0, 0.5 - corner.y);
    color = tint;
    gl_Position = vec4((glyph.xy + corner * glyph.z) / screen.xy * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D atlas;

void main() {
    vec4 cover = texture(atlas, uv, -0.5);
    pixel = vec4(color.rgb * cover.r, color.a * max(cover.r, 0.9 * cover.a));
}
#endif
