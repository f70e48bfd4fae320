// The sign of an actor's state: a flame, a snowflake or a block of ice, and a bubble.
#include actor

between vec2 spot; // from -1 to 1
flat between vec4 has;
flat between float flicker;

#ifdef VERTEX
void main() {
    spot = quadCorner();
    has = looks();
    has.x *= 1.0 - has.z;
    has.y *= 1.0 - max(has.x, has.z);
    flicker = tau * (now.y * 3.0 + state.z);
    float radius = 1.15 * measures.w;
    vec3 offset = feet() + vec3(0.0, measures.y + layer(), 0.0) + (right.xyz * spot.x + up.xyz * spot.y) * radius;
    gl_Position = projectNearer(offset, radius);
}
#else
void main() {
    vec2 tongue = vec2(spot.x + 0.16 * spot.y * sin(flicker + 5.0 * spot.y), 1.55 * spot.y - 0.5);
    float heat = saturate(1.0 - length(vec2(2.9 * tongue.x / (1.0 - 0.62 * min(tongue.y, 1.4)), tongue.y)));
    vec4 flame = vec4(mix(vec3(1.0, 0.26, 0.04), vec3(1.3, 1.05, 0.4), heat * heat), 0.7) * saturate(3.5 * heat);

    vec2 flake = abs(spot - vec2(0.0, 0.5)) * 3.0;
    float arms = min(flake.x, abs(0.5 * flake.x - 0.87 * flake.y));
    vec4 snow = vec4(0.65, 0.8, 0.9, 0.9) * saturate(2.0 - 9.0 * arms) * saturate(6.0 - 6.0 * dot(flake, flake));

    float edge = 1.0 - max(1.45 * abs(spot.x), 0.75 * abs(spot.x) + 1.08 * abs(spot.y));
    float facet = 0.42 - 0.12 * sign(spot.x + 0.3 * spot.y) + 0.1 * sign(spot.y) + 0.4 * saturate(1.0 - 7.0 * edge);
    vec4 ice = vec4(0.4, 0.72, 0.95, 1.0) * facet * saturate(14.0 * edge);

    float radius = length(spot), shine = saturate(1.0 - 5.0 * length(spot - vec2(-0.35, 0.5)));
    vec4 bubble = vec4(shieldColor, 0.5) * (0.07 + 0.6 * smoothstep(0.7, 0.95, radius) + shine) * saturate(16.0 * (1.0 - radius));

    pixel = flame * has.x + snow * has.y + ice * has.z + bubble * has.w;
}
#endif
