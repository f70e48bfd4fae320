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
