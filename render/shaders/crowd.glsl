// An actor's mesh, posed from its baked clips and lit a vertex at a time.
// SMOOTH blends between frames. SHADOW lays the mesh on the actor's floor.
#include actor

#ifdef SMOOTH
between vec3 color;
#elif !defined(SHADOW)
flat between vec3 color;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 paint; // colour, and how much the kind's tints it
layout(location = 1) in vec4 glow;

uniform sampler2D poses;
uniform vec3 clips[5]; // idle, move, attack, flinch, die: the first frame, the steps after it, and how far a loop has got

// The frame to show, with a fraction.
float frame() {
    float frozen = looks().z, acting = now.z * (1.0 - frozen);
    vec3 clip = dot(motion, motion) * acting > 4e-5 ? clips[1] : clips[0];
    clip.z = fract(clip.z * acting + state.z);
    if (progress.x * acting > 0.0) clip = vec3(clips[2].xy, progress.x);
    if (state.y * acting > 0.0) clip = vec3(clips[3].xy, 1.0 - state.y);
    if (progress.y * now.z > 0.0) clip = vec3(clips[4].xy, progress.y * 1.35);
    return clip.x + clip.y * min(clip.z, 0.999);
}

vec4 poseAt(int frame) {
    int texel = frame * int(shape.w) + gl_VertexID;
    return texelFetch(poses, ivec2(texel & 1023, texel >> 10), 0);
}

vec3 turn(vec3 v) {
    vec2 way = dot(facing, facing) > 0.0 ? facing : vec2(0.0, 1.0);
    return vec3(v.x * way.y + v.z * way.x, v.y, v.z * way.y - v.x * way.x);
}

void main() {
    float at = frame();
#ifdef SMOOTH
    vec4 pose = poseAt(int(at));
    pose.xyz = mix(pose.xyz, poseAt(int(at) + 1).xyz, fract(at));
#else
    vec4 pose = poseAt(int(at + 0.5));
#endif
    vec3 local = turn(pose.xyz) * measures.x * saturate(4.0 - 4.0 * progress.y); // a body shrinks away at the last
    local.y += layer();
#ifdef SHADOW
    gl_Position = projectNearer(feet() + onFloor(local), 0.1);
#else
    vec3 offset = feet() + local;
    gl_Position = project(offset);

    vec3 outward = turn(vec3((ivec3(pose.w) >> ivec3(0, 8, 16)) & 255) / 127.5 - 1.0);
    float toEye = -dot(outward, offset) * inversesqrt(dot(offset, offset));
    float moon = saturate(dot(outward, toLight) * sign(toEye)), rim = 1.0 - abs(toEye);
    vec3 base = paint.rgb * mix(vec3(1.0), kindColor, paint.a) * (1.0 - 0.6 * saturate(3.0 * progress.y));
    vec4 shown = withState(base);
    vec3 lit = shown.rgb * lightingAt(offset, moon) + vec3(0.1, 0.14, 0.24) * rim * rim;
    // A pale model by the hero's lamp would burn out, and pass for one that is hit or on fire.
    float luma = dot(lit, vec3(0.3, 0.59, 0.11)) + 1e-3;
    lit *= min(1.0, 0.25 + 0.43 / luma);
    lit = mix(lit, shown.rgb * (0.85 + 0.45 * moon), shown.a);
    lit = mix(lit, base * 1.5, glow.x);
    color = mix(lit, fogColor, 0.8 * fogAt(gl_Position.w));
#endif
}
#elif defined(SHADOW)
void main() { pixel = shadowColor; }
#else
void main() { pixel = vec4(color, 1.0); }
#endif
