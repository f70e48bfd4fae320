package spatial

import (
	"math/bits"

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

func (g *Grid) sumLayers(probes []Probe) {
	var wanted [Batch]uint8
	all := uint8(0)
	for from := 0; from < len(probes); {
		own, end := g.layerOf[probes[from].Kind], from
		l := &g.layers[own]
		for ; end < len(probes) && g.layerOf[probes[end].Kind] == own; end++ {
			wanted[end] = l.always | g.near[probes[end].Key]
			all |= wanted[end]
		}
		g.sumOwn(l, probes[from:end])
		from = end
	}
	for ; all != 0; all &= all - 1 {
		g.addLayer(bits.TrailingZeros8(all), probes, &wanted)
	}
}

// addLayer adds one layer to the answers of the probes that have its bit.
func (g *Grid) addLayer(number int, probes []Probe, wanted *[Batch]uint8) {
	var (
		chosen [Batch + 1]uint8
		copies [Batch]Probe
		areas  [Batch]area
	)
	l, count := &g.layers[number], 0
	for i := range probes {
		chosen[count] = uint8(i)
		count += int(wanted[i] >> number & 1) // with no branch, which could not be predicted
	}
	for n, i := range chosen[:count] {
		p := &probes[i]
		copies[n].At, copies[n].Heading, copies[n].Kind, areas[n] = p.At, p.Heading, p.Kind, l.around(p.At, l.pairs[p.Kind].widest)
	}
	if g.vector {
		sumKernel(g, l, copies[:count], &areas[0])
	}
	for n, i := range chosen[:count] {
		p, found := &probes[i], &copies[n]
		if !g.vector || found.closeness < 0 {
			g.sum(l, found, areas[n])
		}
		p.Push, p.Ahead, p.Oncoming = p.Push.Add(found.Push), p.Ahead+found.Ahead, p.Oncoming+found.Oncoming
		p.Coincident = p.Coincident || found.Coincident
		if pair, squared := &l.pairs[p.Kind], found.Push.Dot(found.Push); squared > pair.touch*pair.touch && pair.depth > 0 {
			p.Overlap = p.Overlap.Add(found.Push.Scale(float32(1-pair.touch/geom.Sqrt(squared)) * pair.depth))
		}
	}
}

// laneSums is Sums as the kernel keeps them.
type laneSums struct{ pushX, pushZ, ahead, closeness, oncoming [simd.Lanes]float32 }

// sum is the portable twin of sumKernel, for one probe.
func (g *Grid) sum(l *layer, p *Probe, a area) {
	var s laneSums
	for line := range a.lines {
		first, wrapped := g.runs(l, a, line)
		g.sumRun(&s, l, p, first, a.span)
		if wrapped.to > wrapped.from {
			g.sumRun(&s, l, p, wrapped, a.span)
		}
	}
	pair := &l.pairs[p.Kind]
	p.Push = geom.Vec2{X: simd.Sum(&s.pushX), Z: simd.Sum(&s.pushZ)}.Scale(pair.scale)
	p.Ahead, p.Oncoming, p.closeness = simd.Sum(&s.ahead)*pair.scale, simd.Sum(&s.oncoming)*pair.scale, simd.Sum(&s.closeness)
	p.Coincident, p.Overlap = p.closeness > pair.alone, geom.Vec2{}
}

func (g *Grid) sumRun(s *laneSums, l *layer, p *Probe, r run, cells int32) {
	pair, count, hop := &l.pairs[p.Kind], r.to-r.from, int32(simd.Lanes)
	if count > cells*MaxPerCell {
		count, hop = sampled, (count-simd.Lanes)/8
	}
	for n := range count {
		i, lane := r.from+n/simd.Lanes*hop+n%simd.Lanes, uint32(n)%simd.Lanes
		away := geom.Vec2{X: p.At.X - g.x[i], Z: p.At.Z - g.z[i]}
		squared, reach, height := away.Dot(away), pair.reach, l.body.Height
		if l.mixed {
			reach, height = reach+g.radii[i], g.heights[i]
		}
		if squared > 1.001*reach*reach || !g.flat && (p.At.Y-g.y[i] >= height || g.y[i]-p.At.Y >= pair.height) {
			continue
		}
		distance := geom.Sqrt(max(squared, leastSquared))
		taken, divisor := reach-distance, distance
		if l.mixed {
			taken, divisor = taken*g.masses[i], distance*(pair.mass+g.masses[i])
		}
		weight := max(taken, 0) / divisor
		s.pushX[lane] += float32(away.X * weight)
		s.pushZ[lane] += float32(away.Z * weight)
		s.closeness[lane] += weight
		along := away.Dot(p.Heading)
		if along >= 0 {
			continue
		}
		against := float32(along * weight)
		if !g.hasHeadings {
			s.ahead[lane] -= against
		} else if other := unpackHeading(g.headings[i]); other.Dot(p.Heading) < opposed {
			s.oncoming[lane] -= against
		} else if along+away.Dot(other) < 0 {
			// Of two agents, only the one that is behind along their mean heading gives way. Were both to, they would stand in an arch across a door.
			s.ahead[lane] -= against
		}
	}
}
