package spatial

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/simd"
	"swarmlab/sim/rules"
)

// MaxPerCell bounds the work in a pile-up. Of a run that has more for each of its cells, only
// nine vectors are looked at: its first, its last and seven evenly between, which favours no direction.
const MaxPerCell, sampled = 128, 9 * simd.Lanes

// leastDistance is the nearest that two centres count as being, in metres.
const leastDistance, leastSquared = 1e-4, leastDistance * leastDistance

// opposed is the cosine of the angle between two headings beyond which they are oncoming.
const opposed = -0.5

// Batch is the most probes that Sum takes at once.
const Batch = 64

// Probe asks how crowded one agent is.
type Probe struct {
	At      geom.Vec3
	Heading geom.Vec2
	Key     int32 // its cell
	Kind    rules.Index

	// Coincident is set when another actor stands on its very point, and so cannot push it.
	Coincident bool
	Sums
	// Overlap is how far the agent must move to be out of heavier bodies, in metres.
	Overlap geom.Vec2
}

// Sums adds up the neighbours inside an agent's personal space, each by how far in it is.
// sumKernel depends on the order of its fields.
type Sums struct {
	Push      geom.Vec2
	Ahead     float32 // how much of the push is against its heading, from those that it must give way to
	closeness float32 // huge for each actor on its own point; negative if the kernel left the probe
	Oncoming  float32 // the same as Ahead, from those that head the other way
}

// Sum answers a batch of probes.
func (g *Grid) Sum(probes []Probe) {
	if len(g.layers) > 1 {
		g.sumLayers(probes)
		return
	}
	g.sumOwn(&g.layers[0], probes)
}

// sumOwn answers probes from the layer that they are all in.
func (g *Grid) sumOwn(l *layer, probes []Probe) {
	if g.vector && !sumKernel(g, l, probes, nil) {
		return
	}
	for i := range probes {
		if p := &probes[i]; !g.vector || p.closeness < 0 {
			window := l.pairs[p.Kind].window
			g.sum(l, p, area{p.Key - l.first - window*(l.width+1), 2*window + 1, 2*window + 1})
		}
	}
}

// add takes in what was found in another layer.
func (p *Probe) add(found *Sums, pair *pair) {
	p.Push = p.Push.Add(found.Push)
	p.Ahead += found.Ahead
	p.Oncoming += found.Oncoming
	if found.closeness > pair.alone {
		p.Coincident = true
	}
	if squared := found.Push.Dot(found.Push); squared > pair.touch*pair.touch && pair.depth > 0 {
		p.Overlap = p.Overlap.Add(found.Push.Scale(float32(1-pair.touch/geom.Sqrt(squared)) * pair.depth))
	}
}

func (s *Sums) scale(by float32) {
	s.Push = s.Push.Scale(by)
	s.Ahead = float32(s.Ahead * by)
	s.Oncoming = float32(s.Oncoming * by)
}

// sum is the portable twin of sumKernel, for one probe.
func (g *Grid) sum(l *layer, p *Probe, a area) {
	var s [simd.Lanes]Sums
	for line := range a.lines {
		first, wrapped := g.runs(l, a, line)
		g.sumRun(&s, l, p, first, a.span)
		if wrapped.to > wrapped.from {
			g.sumRun(&s, l, p, wrapped, a.span)
		}
	}
	// In the order that the kernel adds its lanes.
	for step := 1; step < simd.Lanes; step *= 2 {
		for lane := 0; lane < simd.Lanes; lane += 2 * step {
			own, other := &s[lane], &s[lane+step]
			own.Push, own.Ahead = own.Push.Add(other.Push), own.Ahead+other.Ahead
			own.closeness += other.closeness
			own.Oncoming += other.Oncoming
		}
	}
	pair := &l.pairs[p.Kind]
	s[0].scale(pair.scale)
	p.Sums, p.Coincident, p.Overlap = s[0], s[0].closeness > pair.alone, geom.Vec2{}
}

func (g *Grid) sumRun(s *[simd.Lanes]Sums, l *layer, p *Probe, r run, cells int32) {
	widest, count, hop := l.pairs[p.Kind].widest, r.to-r.from, int32(simd.Lanes)
	if count > cells*MaxPerCell {
		count, hop = sampled, (count-simd.Lanes)/8
	}
	for n := range uint32(count) {
		i := r.from + int32(n/simd.Lanes)*hop + int32(n%simd.Lanes)
		if away := (geom.Vec2{X: p.At.X - g.x[i], Z: p.At.Z - g.z[i]}); away.Dot(away) <= 1.001*widest*widest {
			g.weigh(&s[n%simd.Lanes], l, p, i, away)
		}
	}
}

// weigh adds the actor in one place to some sums. away leads from it to the probe.
func (g *Grid) weigh(s *Sums, l *layer, p *Probe, i int32, away geom.Vec2) {
	pair, squared := &l.pairs[p.Kind], away.Dot(away)
	if squared < leastSquared {
		squared = leastSquared
	}
	distance := geom.Sqrt(squared)
	taken, divisor, height := pair.reach-distance, distance, l.body.Height
	if l.mixed {
		taken = (pair.reach + g.radii[i] - distance) * g.masses[i]
		divisor = distance * (pair.mass + g.masses[i])
		height = g.heights[i]
	}
	if taken <= 0 || !g.flat && (p.At.Y-g.y[i] >= height || g.y[i]-p.At.Y >= pair.height) {
		return
	}
	weight, along := taken/divisor, away.Dot(p.Heading)
	s.Push, s.closeness = s.Push.Add(away.Scale(weight)), s.closeness+weight
	// This is the lesser of along and 0, with no branch.
	against := float32(float32((along-geom.Abs(along))*0.5) * weight)
	if !g.hasHeadings {
		s.Ahead -= against
	} else if other := unpackHeading(g.headings[i]); other.Dot(p.Heading) < opposed {
		s.Oncoming -= against
	} else if along+away.Dot(other) < 0 {
		// Of two agents, only the one that is behind along their mean heading gives way. Were both to, they would stand in an arch across a door.
		s.Ahead -= against
	}
}
