// Package digest sums up simulation state. Each package that owns state writes its part to one Hasher.
package digest

import (
	"encoding/binary"
	"math"

	"github.com/cespare/xxhash/v2"

	"swarmlab/sim/geom"
)

// Hasher gathers small values into large writes.
type Hasher struct {
	digest  *xxhash.Digest
	pending []byte
}

// New returns an empty Hasher.
func New() *Hasher { return &Hasher{digest: xxhash.New()} }

// Ints adds whole numbers.
func (h *Hasher) Ints(values ...int) {
	for _, v := range values {
		h.pending = binary.LittleEndian.AppendUint64(h.pending, uint64(v))
	}
	if len(h.pending) > 1<<16 {
		h.Write(nil)
	}
}

// Floats adds the bits of some numbers.
func (h *Hasher) Floats(values ...float32) {
	for _, v := range values {
		h.pending = binary.LittleEndian.AppendUint32(h.pending, math.Float32bits(v))
	}
}

// Point adds a position.
func (h *Hasher) Point(p geom.Vec3) { h.Floats(p.X, p.Y, p.Z) }

// Text adds a name.
func (h *Hasher) Text(s string) { h.pending = append(append(h.pending, s...), 0) }

// Write adds bytes.
func (h *Hasher) Write(b []byte) {
	_, _ = h.digest.Write(h.pending) // it cannot fail
	_, _ = h.digest.Write(b)
	h.pending = h.pending[:0]
}

// Sum returns the hash of all that has been added.
func (h *Hasher) Sum() uint64 {
	h.Write(nil)
	return h.digest.Sum64()
}
