// Level geometry: flat shaded, with floors lighter than walls and ruled in metres.
// SHADOWED looks up what the moon reaches.

between vec3 offset;
flat between int role;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in float meshRole;

void main() {
    offset = position - eye.xyz;
    role = int(meshRole);
    gl_ClipDistance[0] = limits.z - position.y;
    gl_Position = project(offset);
}
#else
uniform sampler2DShadow shadowMap;
uniform mat4 toLightSpace; // from offsets to that map
uniform float shadowTexel; // metres

void main() {
    vec3 across = dFdx(offset), above = dFdy(offset);
    vec3 normal = cross(across, above);
    normal *= inversesqrt(max(dot(normal, normal), 1e-36));
    vec3 place = eye.xyz + offset;
    float level = saturate(4.0 * normal.y - 2.2);

    // Floors lighten as they rise, in cycles, so that a top can be told from the floor below it.
    float storey = abs(fract(place.y / 11.0) * 2.0 - 1.0);
    vec3 floorColor = mix(vec3(0.6, 0.62, 0.63), vec3(0.28, 0.34, 0.47), storey * storey);
    vec3 color = mix(vec3(0.37, 0.38, 0.5), floorColor, level);
    color = vec3[](color, vec3(0.5, 0.4, 0.38), vec3(0.9, 0.58, 0.2), vec3(0.26, 0.33, 0.3))[role];
    float moon = dot(normal, toLight);
#ifdef SHADOWED
    vec3 seen = (toLightSpace * vec4(offset + (2.0 * normal + toLight) * shadowTexel, 1.0)).xyz;
    moon = min(moon, moon * textureLod(shadowMap, seen * 0.5 + 0.5, 0.0));
#endif
    color *= 0.6 + 0.33 * moon + 0.1 * normal.y;
    color *= 1.0 - 0.16 * level * gridLines(place.xz, abs(across.xz) + abs(above.xz) + 1e-6);

    float warmth = lampAt(offset);
    color += 0.24 * lampColor * warmth * warmth;
    pixel = vec4(mix(color, fogColor, 0.5 * fogAt(1.0 / gl_FragCoord.w)), 1.0);
}
#endif
