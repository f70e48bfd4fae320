// Package geom is the simulation's arithmetic: vectors, angles and seeded
// randomness that give the same bits on every processor.
//
// Units are metres and degrees. Y is up, and yaw 0 faces +Z and 90 faces +X.
//
// Go may fuse a*b+c into one instruction that rounds once, on some targets only.
// An explicit float32 conversion forbids that, so every product here, and in any
// code that feeds the state hash, is wrapped in one.
package geom

import (
	"fmt"
	"math"
)

// Vec3 is a point or a direction in the world.
type Vec3 struct{ X, Y, Z float32 }

// Vec2 is a point or a direction on the ground plane.
type Vec2 struct{ X, Z float32 }

// String writes a point as a project's files do.
func (a Vec3) String() string { return fmt.Sprintf("[%v, %v, %v]", a.X, a.Y, a.Z) }

// Add returns a + b.
func (a Vec3) Add(b Vec3) Vec3 { return Vec3{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec3) Sub(b Vec3) Vec3 { return Vec3{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Scale returns a times s.
func (a Vec3) Scale(s float32) Vec3 {
	return Vec3{float32(a.X * s), float32(a.Y * s), float32(a.Z * s)}
}

// Dot returns the scalar product.
func (a Vec3) Dot(b Vec3) float32 { return float32(a.X*b.X) + float32(a.Y*b.Y) + float32(a.Z*b.Z) }

// Cross returns the vector product.
func (a Vec3) Cross(b Vec3) Vec3 {
	return Vec3{
		float32(a.Y*b.Z) - float32(a.Z*b.Y),
		float32(a.Z*b.X) - float32(a.X*b.Z),
		float32(a.X*b.Y) - float32(a.Y*b.X),
	}
}

// Len returns the length.
func (a Vec3) Len() float32 { return Sqrt(a.Dot(a)) }

// Unit returns a at length 1, or the zero vector when a has no direction.
func (a Vec3) Unit() Vec3 {
	if length := a.Len(); length > tiny {
		return a.Scale(1 / length)
	}
	return Vec3{}
}

// Flat drops the height.
func (a Vec3) Flat() Vec2 { return Vec2{a.X, a.Z} }

// Add returns a + b.
func (a Vec2) Add(b Vec2) Vec2 { return Vec2{a.X + b.X, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec2) Sub(b Vec2) Vec2 { return Vec2{a.X - b.X, a.Z - b.Z} }

// Scale returns a times s.
func (a Vec2) Scale(s float32) Vec2 { return Vec2{float32(a.X * s), float32(a.Z * s)} }

// Dot returns the scalar product.
func (a Vec2) Dot(b Vec2) float32 { return float32(a.X*b.X) + float32(a.Z*b.Z) }

// Len returns the length.
func (a Vec2) Len() float32 { return Sqrt(a.Dot(a)) }

// Unit returns a at length 1, or the zero vector when a has no direction.
func (a Vec2) Unit() Vec2 {
	if length := a.Len(); length > tiny {
		return a.Scale(1 / length)
	}
	return Vec2{}
}

// Limit shortens a to at most length.
func (a Vec2) Limit(length float32) Vec2 {
	if squared := a.Dot(a); squared > length*length {
		return a.Scale(length / Sqrt(squared))
	}
	return a
}

// Side returns a turned by a yaw of 90 degrees.
func (a Vec2) Side() Vec2 { return Vec2{a.Z, -a.X} }

// Turn returns a turned by the yaw of the unit vector by.
func (a Vec2) Turn(by Vec2) Vec2 { return a.Scale(by.Z).Add(a.Side().Scale(by.X)) }

// At lifts a to height y.
func (a Vec2) At(y float32) Vec3 { return Vec3{a.X, y, a.Z} }

// tiny is the length, in metres, below which a vector has no direction.
const tiny = 1e-6

// Sqrt is correctly rounded, and so the same everywhere.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs returns the magnitude of x.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Lerp returns a at t = 0 and b at t = 1.
func Lerp(a, b, t float32) float32 { return a + float32((b-a)*t) }

// Clamp limits x to the range from low to high.
func Clamp(x, low, high float32) float32 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
