// Level geometry in its own materials. The light is white, and leaves a floor in the open at the colour that its file gives.
// SHADOWED looks up what the light reaches. All that can be is worked out for each vertex, since pixels cost a software driver most.
#include material

between vec2 uv;
between vec3 tint;
flat between vec2 light; // what reaches the triangle everywhere, and what a shadow takes away
#ifdef SHADOWED
between vec3 seen; // its place in the shadow map
#endif
#ifdef RICH
between float alpha;
#endif

uniform vec3 finish; // the exposure; 1 under the cell gizmos; 1 if alpha is the share that may bloom

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 faceNormal;

uniform mat4 toLightSpace; // from offsets to the shadow map
uniform float shadowTexel; // metres
uniform bool doubleSided;

void main() {
    vec3 offset = position - eye.xyz;
    vec3 normal = doubleSided && dot(faceNormal.xyz, offset) > 0.0 ? -faceNormal.xyz : faceNormal.xyz;
    float direct = dot(normal, toLight);
    // Sides that face away from the light still differ, so that their corners show.
    light = finish.x * vec2(0.68 + 0.1 * normal.y + 0.12 * min(direct, 0.0), 0.275 * max(direct, 0.0));
    uv = texel;
    tint = color.rgb;
#ifdef SHADOWED
    seen = 0.5 + 0.5 * (toLightSpace * vec4(offset + (2.0 * normal + toLight) * shadowTexel, 1.0)).xyz;
#endif
#ifdef RICH
    alpha = color.a;
#endif
    gl_ClipDistance[0] = limits.z - position.y;
    gl_Position = project(offset);
}
#else
uniform sampler2DShadow shadowMap;

void main() {
#ifdef SHADOWED
    vec3 lit = tint * (light.x + light.y * textureLod(shadowMap, seen, 0.0));
#else
    vec3 lit = tint * (light.x + light.y);
#endif
    vec3 emitted = emittedAt(uv);
#ifdef RICH
    lit *= colorAt(uv, alpha);
    lit = sqrt(lit * lit + emitted * emitted * finish.x * finish.x); // light adds up before it is encoded
#else
    lit *= colorAt(uv, 1.0);
#endif
    lit = mix(lit, vec3(0.08) + 0.2 * lit + 0.22 * dot(lit, vec3(0.3, 0.59, 0.11)), finish.y);
    float blooms = max(emitted.r, max(emitted.g, emitted.b));
    pixel = vec4(mix(lit, fogColor, 0.8 * fogAt(1.0 / gl_FragCoord.w)), mix(1.0, blooms, finish.z));
}
#endif
