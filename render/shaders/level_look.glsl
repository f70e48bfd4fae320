// Level geometry in its own materials. The light is white, and leaves a floor in the open at the colour that its file gives.
// SHADOWED looks up what the light reaches.
#include material

between vec3 offset;
between vec2 uv;
between vec4 tint;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;

void main() {
    offset = position - eye.xyz;
    uv = texel;
    tint = color;
    gl_ClipDistance[0] = limits.z - position.y;
    gl_Position = project(offset);
}
#else
uniform sampler2DShadow shadowMap;
uniform mat4 toLightSpace; // from offsets to that map
uniform float shadowTexel; // metres
uniform vec3 finish;       // the exposure; 1 under the cell gizmos; 1 if alpha is the share that may bloom

void main() {
    vec3 normal = cross(dFdx(offset), dFdy(offset));
    normal *= inversesqrt(max(dot(normal, normal), 1e-36));
    vec3 emitted = emittedAt(uv);
    vec3 color = colorAt(uv, tint.a) * tint.rgb;
    float direct = dot(normal, toLight);
#ifdef SHADOWED
    vec3 seen = (toLightSpace * vec4(offset + (2.0 * normal + toLight) * shadowTexel, 1.0)).xyz;
    direct = min(direct, direct * textureLod(shadowMap, seen * 0.5 + 0.5, 0.0));
#endif
    // Sides that face away from the light still differ, so that their corners show.
    color *= 0.68 + 0.1 * normal.y + max(0.275 * direct, 0.12 * direct);
#ifdef RICH
    color = sqrt(color * color + emitted * emitted); // light adds up before it is encoded
#endif
    color *= finish.x;
    color = mix(color, vec3(0.08) + 0.2 * color + 0.22 * dot(color, vec3(0.3, 0.59, 0.11)), finish.y);
    float blooms = max(emitted.r, max(emitted.g, emitted.b));
    pixel = vec4(mix(color, fogColor, 0.8 * fogAt(1.0 / gl_FragCoord.w)), mix(1.0, blooms, finish.z));
}
#endif
