// Sorts the visible actors into each kind's lists, and writes the commands that draw them.
// It decides as crowd_lod.go does. Stage 0 counts, stage 1 lays the lists out, and stage 2 fills them.

layout(local_size_x = 256) in;

struct Actor { uvec4 low, high; }; // a view.Actor
struct Kind { float radius, middle, reach; uint corners[2]; };

layout(std430, binding = 0) readonly buffer Actors { Actor actors[]; };
layout(std430, binding = 1) readonly buffer Kinds { Kind kinds[]; };
layout(std430, binding = 2) buffer Counts { uint counts[]; }; // after stage 1, each list's next place
layout(std430, binding = 3) writeonly buffer Commands { uint commands[]; };
layout(std430, binding = 4) writeonly buffer Lists { Actor lists[]; };

uniform int stage;
uniform uint actorCount, kindCount;
uniform float blend;
uniform vec2 slope;
uniform vec3 minPixels; // the radius in pixels that earns a full mesh, a simple one and a badge

const uint fullList = 0u, simpleList = 1u, pointList = 2u, badgeList = 3u, listsPerKind = 4u, shadowDraw = 4u, drawsPerKind = 5u;

void command(uint kind, uint draw, uvec4 first, uint last) {
    uint at = 5u * (kind * drawsPerKind + draw);
    for (uint i = 0u; i < 4u; i++) commands[at + i] = first[i];
    commands[at + 4u] = last;
}

void layOut() {
    uint next = 0u;
    for (uint kind = 0u; kind < kindCount; kind++) {
        uvec4 count, first;
        for (uint list = 0u; list < listsPerKind; list++) {
            count[list] = counts[kind * listsPerKind + list];
            first[list] = counts[kind * listsPerKind + list] = next;
            next += count[list];
        }
        command(kind, fullList, uvec4(kinds[kind].corners[0], count.x, 0u, 0u), first.x);
        command(kind, simpleList, uvec4(kinds[kind].corners[1], count.y, 0u, 0u), first.y);
        command(kind, pointList, uvec4(count.z, 1u, first.z, 0u), 0u);
        command(kind, badgeList, uvec4(4u, count.w, 0u, first.w), 0u);
        command(kind, shadowDraw, uvec4(kinds[kind].corners[1], count.x + count.y, 0u, 0u), first.x);
    }
}

void add(Actor actor, uint kind, uint list) {
    uint place = atomicAdd(counts[kind * listsPerKind + list], 1u);
    if (stage == 2) lists[place] = actor;
}

void main() {
    uint row = gl_GlobalInvocationID.x;
    if (stage == 1) {
        if (row == 0u) layOut();
        return;
    }
    if (row >= actorCount) return;
    Actor actor = actors[row];
    uint index = actor.high.y >> 16, looks = actor.high.z & 255u, phase = actor.high.z >> 16 & 255u;
    bool alive = (actor.high.w >> 8 & 255u) == 0u;
    if (index >= kindCount) return;

    vec3 moved = vec3(uintBitsToFloat(actor.low.w) * blend, kinds[index].middle, uintBitsToFloat(actor.high.x) * blend);
    vec3 offset = uintBitsToFloat(actor.low.xyz) + moved - eye.xyz;
    float depth = dot(offset, forward.xyz);
    vec2 aside = abs(vec2(dot(offset, right.xyz), dot(offset, up.xyz)));
    if (!(depth > 0.01 && all(lessThan(aside, depth * slope + kinds[index].reach)))) return;

    float size = kinds[index].radius * screen.z * (0.85 + 0.3 / 255.0 * float(phase * 73u & 255u));
    if (alive && (looks & 15u) != 0u && size >= minPixels.z * depth) add(actor, index, badgeList);
    if (size >= minPixels.y * depth && kinds[index].corners[0] > 0u) {
        add(actor, index, size < minPixels.x * depth ? simpleList : fullList);
    } else if (alive) {
        add(actor, index, pointList);
    }
}
