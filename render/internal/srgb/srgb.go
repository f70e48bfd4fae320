// Package srgb converts the linear colours of files to sRGB, in which everything is drawn.
package srgb

import "math"

// FromLinear converts one channel.
func FromLinear(linear float32) float32 {
	if linear <= 0.0031308 {
		return 12.92 * linear
	}
	return float32(1.055*math.Pow(float64(linear), 1/2.4) - 0.055)
}

// Color converts red, green and blue.
func Color(linear [3]float32) [3]float32 {
	return [3]float32{FromLinear(linear[0]), FromLinear(linear[1]), FromLinear(linear[2])}
}
