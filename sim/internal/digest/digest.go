// Package digest sums up simulation state. Each package that owns state writes its part to one Hasher.
package digest

import (
	"swarmlab/montage"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/rules"

	"encoding/binary"
	"math"

	"github.com/cespare/xxhash/v2"

	"swarmlab/sim/geom"
)

// Hasher gathers small values into large writes.
type Hasher struct {
	digest  *xxhash.Digest
	pending []byte
	// Rules names the definitions. An index depends on past edits, so it is never hashed.
	Rules *rules.Set
}

// New returns an empty Hasher.
func New(set *rules.Set) *Hasher { return &Hasher{digest: xxhash.New(), Rules: set} }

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

// Doubles adds the bits of some numbers.
func (h *Hasher) Doubles(values ...float64) {
	for _, v := range values {
		h.pending = binary.LittleEndian.AppendUint64(h.pending, math.Float64bits(v))
	}
}

// Times adds times.
func (h *Hasher) Times(values ...montage.Time) {
	for _, v := range values {
		h.Ints(int(v))
	}
}

// Bools adds flags.
func (h *Hasher) Bools(values ...bool) {
	for _, v := range values {
		var bit byte
		if v {
			bit = 1
		}
		h.pending = append(h.pending, bit)
	}
}

// Bytes adds a few bytes.
func (h *Hasher) Bytes(values ...byte) { h.pending = append(h.pending, values...) }

// Player adds a place in a montage.
func (h *Hasher) Player(p *montage.Player) { h.pending = p.AppendState(h.pending) }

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

// Column adds a slice whose elements have no padding, no pointers and no indexes of definitions.
func Column[T any](h *Hasher, values []T) {
	h.Ints(len(values))
	h.Write(buffer.Bytes(values))
}
