package montage

// Transform is a joint's place under its parent.
type Transform struct {
	Translation [3]float32
	Rotation    [4]float32 // a unit quaternion: x, y, z, w
	Scale       [3]float32
}

// Skeleton is a tree of joints. A parent comes before its children.
type Skeleton struct {
	Names   []string
	Parents []int // -1 for none
	Rest    []Transform
}

// Toward returns t moved a share of the way, from 0 to 1, to another transform.
func (t Transform) Toward(to Transform, share float32) Transform {
	if share >= 1 {
		return to
	}
	for i := range 3 {
		t.Translation[i] = lerp(t.Translation[i], to.Translation[i], share)
		t.Scale[i] = lerp(t.Scale[i], to.Scale[i], share)
	}
	t.Rotation = slerp(t.Rotation, to.Rotation, share)
	return t
}

// scaleAndRotate applies the transform's scale and then its rotation to an offset. Every product is
// wrapped in a conversion, so that the compiler cannot fuse it with a sum.
func (t *Transform) scaleAndRotate(v [3]float64) [3]float64 {
	cross := func(a, b [3]float64) (c [3]float64) {
		for i := range c {
			j, k := (i+1)%3, (i+2)%3
			c[i] = float64(a[j]*b[k]) - float64(a[k]*b[j])
		}
		return c
	}
	var axis [3]float64
	for i := range v {
		v[i] = float64(v[i] * float64(t.Scale[i]))
		axis[i] = float64(t.Rotation[i])
	}
	once := cross(axis, v)
	twice := cross(axis, once)
	for i := range v {
		v[i] += float64(2 * (float64(float64(t.Rotation[3])*once[i]) + twice[i]))
	}
	return v
}
