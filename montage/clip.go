package montage

import (
	"math"
	"sort"
)

// Clip is keyed motion for a skeleton. It starts at time 0, and each track holds
// its first key until that key's time. It never changes once it has been read.
type Clip struct {
	Name     string
	Duration float64 // seconds, up to its last key; 0 for a still pose
	Tracks   []Track
}

// Property is the part of a Transform that a track moves.
type Property uint8

// The properties.
const (
	Translation Property = iota
	Rotation
	Scale
)

// Width returns how many numbers one value of the property has.
func (p Property) Width() int {
	if p == Rotation {
		return 4
	}
	return 3
}

// Interpolation is how a track goes from key to key, as glTF 2.0 defines it.
type Interpolation uint8

// The interpolations.
const (
	Linear Interpolation = iota // spherical for a rotation
	Step
	CubicSpline
)

// Track moves one property of one joint.
type Track struct {
	Joint         int
	Property      Property
	Interpolation Interpolation
	Times         []float32 // seconds: at least one, and none less than the one before
	Values        []float32 // a value for each key; for a cubic spline an in-tangent, a value and an out-tangent
}

// Sample sets what the clip moves, at a time in seconds, and leaves the rest of the pose as it is.
func (c *Clip) Sample(pose []Transform, seconds float64) {
	for i := range c.Tracks {
		track := &c.Tracks[i]
		value := track.at(seconds)
		joint := &pose[track.Joint]
		switch track.Property {
		case Translation:
			joint.Translation = [3]float32(value[:3])
		case Rotation:
			joint.Rotation = unit(value)
		case Scale:
			joint.Scale = [3]float32(value[:3])
		}
	}
}

// at samples the track. Translations become root motion, so their products are wrapped against fusing.
func (t *Track) at(seconds float64) (value [4]float32) {
	next := sort.Search(len(t.Times), func(i int) bool { return t.Times[i] > float32(seconds) })
	if next == 0 || next == len(t.Times) || t.Interpolation == Step {
		return t.key(max(next-1, 0))
	}
	span := t.Times[next] - t.Times[next-1]
	u := (float32(seconds) - t.Times[next-1]) / span
	from, to := t.key(next-1), t.key(next)
	switch {
	case t.Interpolation == CubicSpline:
		leaving, arriving := t.element(3*next-1), t.element(3*next)
		rest := 1 - u
		eased := float32(u * u * (3 - float32(2*u)))
		for i := range value {
			value[i] = lerp(from[i], to[i], eased) + float32(span*u*rest*rest*leaving[i]) - float32(span*u*u*rest*arriving[i])
		}
	case t.Property == Rotation:
		return slerp(from, to, u)
	default:
		for i := range value {
			value[i] = lerp(from[i], to[i], u)
		}
	}
	return value
}

func (t *Track) key(index int) [4]float32 {
	if t.Interpolation == CubicSpline {
		index = 3*index + 1
	}
	return t.element(index)
}

func (t *Track) element(index int) (value [4]float32) {
	width := t.Property.Width()
	copy(value[:], t.Values[index*width:][:width])
	return value
}

func lerp(a, b, u float32) float32 { return a + float32((b-a)*u) }

func dot(a, b [4]float32) float32 {
	return float32(a[0]*b[0]) + float32(a[1]*b[1]) + float32(a[2]*b[2]) + float32(a[3]*b[3])
}

// unit normalises a quaternion. One with no direction becomes no rotation.
func unit(q [4]float32) [4]float32 {
	length := float32(math.Sqrt(float64(dot(q, q))))
	if !(length > 0 && length < math.MaxFloat32) {
		return [4]float32{3: 1}
	}
	return [4]float32{q[0] / length, q[1] / length, q[2] / length, q[3] / length}
}

// slerp turns from a toward b by the shorter way.
func slerp(a, b [4]float32, u float32) [4]float32 {
	const nearlyParallel = 0.9995 // the cosine above which the sines below lose their precision
	cos := float64(dot(a, b))
	ofA := 1 - u
	ofB := u
	if math.Abs(cos) < nearlyParallel {
		angle := math.Acos(math.Abs(cos))
		sin := math.Sin(angle)
		ofA = float32(math.Sin(angle*float64(ofA)) / sin)
		ofB = float32(math.Sin(angle*float64(ofB)) / sin)
	}
	if cos < 0 {
		ofB = -ofB
	}
	for i := range a {
		a[i] = a[i]*ofA + b[i]*ofB
	}
	return unit(a)
}
