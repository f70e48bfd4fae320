// The start of every shader. An "offset" is a position relative to the eye.

layout(std140) uniform Frame {
    mat4 viewProjection; // of offsets
    vec4 eye, right, up, forward;
    vec4 lamp;   // the offset of the hero's feet, and 1 if he is there
    vec4 screen; // width, height, and the pixels that a metre covers one metre away
    vec4 limits; // the depth where fog starts, one over its thickness, the height of the cut, and 1 in a level with materials
};

const float tau = 6.2831853;
const vec3 toLight = vec3(-0.45, 0.8, 0.4);
const vec3 fogColor = vec3(0.035, 0.048, 0.095);
const vec3 lampColor = vec3(1.0, 0.68, 0.36);
const vec4 shadowColor = vec4(0.0, 0.0, 0.008, 0.4);

float saturate(float x) { return clamp(x, 0.0, 1.0); }

vec4 project(vec3 offset) { return viewProjection * vec4(offset, 1.0); }

// Projects to the same pixel but nearer, so that the surface underneath does not cut in.
vec4 projectNearer(vec3 offset, float metres) {
    return project(offset * max(1.0 - metres * inversesqrt(dot(offset, offset)), 0.5));
}

// Where the moon casts the shadow of a point, both being relative to an actor's feet.
vec3 onFloor(vec3 local) { return local - toLight * (local.y / toLight.y); }

// A level with materials has white light and thin fog, so that colours are those of the files.
float daylight() { return limits.w; }

float fogAt(float depth) {
    float clear = 1.0 - saturate((depth - limits.x) * limits.y);
    return (1.0 - clear * clear) * (1.0 - 0.7 * daylight());
}

// The strength of the warm light that the hero carries.
float lampAt(vec3 offset) {
    vec3 away = offset - lamp.xyz;
    return lamp.w / (1.0 + 0.03 * dot(away, away));
}

// The light on an actor's surface, given how squarely it faces the moon.
vec3 lightingAt(vec3 offset, float moon) {
    vec3 night = vec3(0.4, 0.4, 0.52) + vec3(0.7, 0.72, 0.72) * moon + 0.5 * lampColor * lampAt(offset);
    return mix(night, vec3(0.55 + 0.45 * moon), daylight());
}

vec4 foggy(vec3 color, float depth) { return vec4(mix(color, fogColor, 0.8 * fogAt(depth)), 1.0); }

// Lines a pixel wide at whole coordinates, which fade before they get dense enough to shimmer.
float gridLines(vec2 place, vec2 perPixel) {
    vec2 line = clamp(1.0 - abs(fract(place + 0.5) - 0.5) / perPixel, 0.0, 1.0);
    return max(line.x, line.y) * saturate(1.2 - 7.0 * max(perPixel.x, perPixel.y));
}

#ifdef VERTEX
const vec4 nowhere = vec4(2.0, 2.0, 2.0, 1.0);

// A corner of the one triangle that covers the screen.
vec2 screenCorner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0; }

// A corner, from -1 to 1, of a quad drawn as a strip.
vec2 quadCorner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }

// The offset that is seen at a place on the screen, at a depth of one metre.
vec3 rayThrough(vec2 corner) {
    vec2 slope = corner * screen.xy * 0.5 / screen.z;
    return forward.xyz + right.xyz * slope.x + up.xyz * slope.y;
}
#define between out
#endif

#ifdef FRAGMENT
#define between in
out vec4 pixel;
#endif
