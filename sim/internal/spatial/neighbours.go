package spatial

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/simd"
)

// maxPerRun bounds the work in a pile-up. Of a longer run, only five vectors are
// looked at: its first, its last and three evenly between, which favours no direction.
const maxPerRun, sampled = 48, 5 * simd.Lanes

// Probe asks how crowded one agent is. The answer sums the neighbours inside
// its personal space, each by how far in it is. crowdingKernel depends on the order of its last three fields.
type Probe struct {
	Key     int32 // its cell
	At      geom.Vec3
	Radius  float32
	Heading geom.Vec2

	Push       geom.Vec2
	Ahead      float32 // how much of the push is against heading
	Coincident int32   // the actors on its very point, itself included
}

// Unfelt in coincident marks a Probe that the kernel left, because its cells wrap round.
const Unfelt = -1

// Sum is the portable twin of crowdingKernel.
func (g *Grid) Sum(p *Probe, yieldsTo func(row int32) bool) {
	at := p.At
	reach, inverse, coincident := p.Radius*p.Radius, 1/p.Radius, 0
	var pushX, pushZ, ahead [simd.Lanes]float32
	for _, r := range g.around(int(p.Key)) {
		xs := g.x[r.from:r.to]
		ys, zs := g.y[r.from:r.to][:len(xs)], g.z[r.from:r.to][:len(xs)]
		count, hop := len(xs), simd.Lanes
		if count > maxPerRun {
			count, hop = sampled, (count-simd.Lanes)/4
		}
		for n := range count {
			i, lane := n/simd.Lanes*hop+n%simd.Lanes, uint(n)%simd.Lanes
			away := geom.Vec2{X: at.X - xs[i], Z: at.Z - zs[i]}
			squared := away.Dot(away)
			if squared >= reach || geom.Abs(at.Y-ys[i]) > actors.Storey {
				continue
			}
			if squared < 1e-8 {
				coincident++
				continue
			}
			own := away.Scale(1/geom.Sqrt(squared) - inverse)
			pushX[lane] += own.X
			pushZ[lane] += own.Z
			if against := own.Dot(p.Heading); against < 0 && (yieldsTo == nil || yieldsTo(g.rows[int(r.from)+i])) {
				ahead[lane] -= against
			}
		}
	}
	p.Push, p.Ahead, p.Coincident = geom.Vec2{X: simd.Sum(&pushX), Z: simd.Sum(&pushZ)}, simd.Sum(&ahead), int32(coincident)
}

// SumAll answers most probes at once, with the kernel.
func (g *Grid) SumAll(probes []Probe) { crowdingKernel(g, probes) }
