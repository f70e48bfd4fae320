//go:build cgo

package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"swarmlab/sim/geom"
)

// toLight points toward the scene's directional light, the moon, as in common.glsl.
var toLight = xyz(-0.45, 0.8, 0.4)

func xyz(x, y, z float32) geom.Vec3 { return geom.Vec3{X: x, Y: y, Z: z} }

func vec4(v geom.Vec3, w float32) mgl32.Vec4 { return mgl32.Vec4{v.X, v.Y, v.Z, w} }

func transform(m mgl32.Mat4, p geom.Vec3) geom.Vec3 {
	v := m.Mul4x1(vec4(p, 1))
	return xyz(v[0], v[1], v[2])
}

func lerp3(a, b geom.Vec3, t float32) geom.Vec3 { return a.Add(b.Sub(a).Scale(t)) }

// cycle returns how far, from 0 to 1, something that repeats has got. It stays
// precise however long the world has run.
func cycle(seconds, perSecond float64) float32 { return float32(math.Mod(seconds*perSecond, 1)) }
