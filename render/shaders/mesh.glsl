// An instance of a model, animated and lit a vertex at a time.

flat between vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 sway;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec4 surface; // colour and glow
layout(location = 4) in vec2 role;    // takes the actor's colour; is a shadow

layout(location = 5) in vec3 origin;
layout(location = 6) in vec3 stance; // scale, lift and roll
layout(location = 7) in vec4 tint;   // colour and glow
layout(location = 8) in vec2 facing;
layout(location = 9) in vec2 rhythm; // phase and strength

uniform float beat; // from 0 to 1

vec3 turn(vec3 v, vec2 roll) {
    v.xy = vec2(v.x * roll.x - v.y * roll.y, v.x * roll.y + v.y * roll.x);
    return vec3(v.x * facing.y + v.z * facing.x, v.y, v.z * facing.y - v.x * facing.x);
}

void main() {
    float solid = 1.0 - role.y;
    float swing = sin(tau * (beat + rhythm.x)) * rhythm.y;
    vec2 roll = vec2(cos(stance.z * solid), sin(stance.z * solid));
    vec3 offset = origin - eye.xyz + turn(position + sway * swing, roll) * stance.x;
    offset.y += mix(0.04, stance.y, solid);
    gl_Position = project(offset);

    // A wing tilts as it beats, and so catches the moon.
    vec3 outward = turn(normal - vec3(sign(position.x) * sway.y * swing * normal.y, 0.0, 0.0), roll);
    outward = normalize(dot(outward, offset) > 0.0 ? -outward : outward);
    float moon = saturate(dot(outward, toMoon));

    vec3 base = surface.rgb * mix(vec3(1.0), tint.rgb, role.x);
    vec3 lit = base * lightingAt(offset, moon) + vec3(0.04, 0.05, 0.08) * moon * moon;
    lit = mix(lit, base * 1.15, max(surface.a, tint.a * role.x));
    lit = mix(lit, fogColor, 0.8 * fogAt(gl_Position.w));
    color = mix(vec4(0.0, 0.0, 0.0, 0.3), vec4(lit, 1.0), solid);
}
#else
void main() { pixel = color; }
#endif
