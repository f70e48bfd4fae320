package nav

import (
	"math"
	"slices"

	"swarmlab/sim/geom"
)

// Signature hashes what a bake depends on: the objects that take part, and the
// settings that say how to bake. A map whose own signature differs is stale.
func Signature(objects []Object, s Settings) uint64 {
	hash := geom.Random(0).WithText(string(appendSettings(nil, &s)))
	for i := range objects {
		o := &objects[i]
		if !s.includes(o) {
			continue
		}
		hash = hash.WithText(o.Name).With(uint64(len(o.Name))).WithText(o.Layer)
		hash = hash.With(uint64(len(o.Vertices))).With(uint64(len(o.Indices)))
		sum := uint64(hash)
		for _, v := range o.Vertices {
			sum = mixHash(mixHash(sum, packFloats(v.X, v.Z)), packFloats(v.Y, 0))
		}
		for _, index := range o.Indices {
			sum = mixHash(sum, uint64(index))
		}
		hash = hash.With(sum)
	}
	return uint64(hash)
}

// Signature returns that of the objects and settings that the map was baked from.
// Obstacles do not change it.
func (m *Map) Signature() uint64 { return m.signature }

// mixHash is a quick hash step for long runs of words.
func mixHash(sum, word uint64) uint64 { return (sum<<29 | sum>>35 ^ word) * 0x9e3779b97f4a7c15 }

func packFloats(p, q float32) uint64 {
	return uint64(math.Float32bits(p))<<32 | uint64(math.Float32bits(q))
}

// copyIncluded returns the objects that take part in a bake, sharing no memory with the caller's.
func copyIncluded(objects []Object, s Settings) (level []Object) {
	for _, o := range objects {
		if s.includes(&o) {
			o.Vertices, o.Indices = slices.Clone(o.Vertices), slices.Clone(o.Indices)
			level = append(level, o)
		}
	}
	return level
}
