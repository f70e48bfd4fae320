// Small pictures that face the camera: a glow, a puff of fire or smoke, a star or a rock.

between vec2 spot; // from -1 to 1
flat between vec4 color;
flat between vec2 shape; // which, and a seed

#ifdef VERTEX
layout(location = 0) in vec4 place; // centre and radius
layout(location = 1) in vec4 tint;
layout(location = 2) in float spriteShape; // its fraction is the seed

void main() {
    spot = quadCorner();
    color = tint;
    shape = vec2(floor(spriteShape), fract(spriteShape));
    vec2 turn = vec2(cos(tau * shape.y), sin(tau * shape.y));
    vec2 corner = vec2(spot.x * turn.x - spot.y * turn.y, spot.x * turn.y + spot.y * turn.x);
    vec3 offset = place.xyz - eye.xyz + (right.xyz * corner.x + up.xyz * corner.y) * place.w;
    gl_Position = projectNearer(offset, place.w + 0.3);
}
#else
void main() {
    float radius = length(spot), within = saturate(1.0 - radius);
    if (shape.x < 0.5) {
        pixel = color * within * within * (3.0 - 1.6 * within);
    } else if (shape.x < 1.5) {
        vec2 ripple = abs(fract(spot * 0.9 + shape.y + 0.35 * spot.yx) - 0.5);
        float lumps = within - 1.6 * ripple.x * ripple.y;
        pixel = color * saturate(3.0 * lumps);
        pixel.rgb *= 0.62 + 0.55 * saturate(lumps);
    } else if (shape.x < 2.5) {
        pixel = color * saturate(1.6 * within - 14.0 * abs(spot.x * spot.y) + within * within);
    } else {
        float edge = max(radius, 0.78 * (abs(spot.x + 0.2 * spot.y) + abs(spot.y)));
        float ember = smoothstep(0.4, 1.0, edge + 0.3 * (spot.x - spot.y));
        pixel = mix(vec4(0.16, 0.1, 0.09, 1.0) * color.a, color, ember) * saturate(12.0 * (1.0 - edge));
    }
}
#endif
