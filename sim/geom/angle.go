package geom

import "math"

// Heading returns the unit vector that a yaw faces: X is its sine and Z its cosine.
// It stands in for math.Sincos, whose last bit depends on the target.
func Heading(yaw float32) Vec2 {
	quarters := math.Floor(float64(float64(yaw)/90) + 0.5)
	x := float64((float64(yaw) - float64(quarters*90)) * (math.Pi / 180))
	sin := float32(x * series(x, 1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880))
	cos := float32(series(x, 1, -1.0/2, 1.0/24, -1.0/720, 1.0/40320))
	switch int64(quarters) & 3 {
	case 1:
		return Vec2{cos, -sin}
	case 2:
		return Vec2{-sin, -cos}
	case 3:
		return Vec2{-cos, sin}
	}
	return Vec2{sin, cos}
}

// series sums terms[i] * x^(2i) without fusing.
func series(x float64, terms ...float64) float64 {
	squared, sum := float64(x*x), 0.0
	for i := len(terms) - 1; i >= 0; i-- {
		sum = float64(sum*squared) + terms[i]
	}
	return sum
}

// Yaw returns the angle that a faces, from -180 to 180. It is for display and
// export only: its last bit may depend on the target.
func (a Vec2) Yaw() float32 {
	return float32(math.Atan2(float64(a.X), float64(a.Z)) * (180 / math.Pi))
}
