package spatial

import "swarmlab/sim/geom"

// This file adds to a probe's answer the bodies of the layers that it is not in.
// Whether one is near cannot be predicted, so the lists here are filled by counting, with no branch.

// visit is a probe that has something of another layer near it.
type visit struct {
	near  mark
	probe int32
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (g *Grid) sumLayers(probes []Probe) {
	var room, bodyRoom [Batch + 1]visit
	count := 0
	for from := 0; from < len(probes); {
		l := &g.layers[g.layerOf[probes[from].Kind]]
		end := from + l.leading(probes[from:])
		g.sumOwn(l, probes[from:end])
		count += g.listVisits(l, probes[:end], from, room[count:])
		from = end
	}
	bodies, searches := g.splitVisits(probes, room[:count], &bodyRoom)
	for _, v := range bodies {
		g.addBody(&g.layers[v.near.firstLayer()], &probes[v.probe], v.near.place())
	}
	all := mark(0)
	for _, v := range searches {
		all |= v.near
	}
	for ; all != 0; all &= all - 1 {
		g.addLayer(all.firstLayer(), probes, searches)
	}
}

// leading returns how many probes at the start of a list are in the layer.
func (l *layer) leading(probes []Probe) int {
	first, cells := l.first, uint32(l.cells)
	for i := range probes {
		if uint32(probes[i].Key-first) >= cells {
			return i
		}
	}
	return len(probes)
}

// listVisits writes the visits of the probes from one on, which are all in one layer, and returns how many they are.
//
//go:noinline
func (g *Grid) listVisits(l *layer, probes []Probe, from int, visits []visit) (count int) {
	marks, always, keep := g.marks, mark(l.always), ^mark(0)
	if always != 0 {
		keep = layerBits
	}
	for i := from; i < len(probes); i++ {
		near := marks[probes[i].Key]&keep | always
		visits[count] = visit{near, int32(i)}
		count += oneIf(near != 0)
	}
	return count
}

// splitVisits returns the visits to a single body that is in reach, and, in the memory of visits, those that need a search.
func (g *Grid) splitVisits(probes []Probe, visits []visit, room *[Batch + 1]visit) (bodies, searches []visit) {
	bodyCount, searchCount := 0, 0
	for _, v := range visits {
		p := &probes[v.probe]
		place := max(v.near.place(), 0)
		single := oneIf(v.near > layerBits)
		x := p.At.X - g.x[place]
		z := p.At.Z - g.z[place]
		widest := g.layers[v.near.firstLayer()].pairs[p.Kind].widest
		room[bodyCount], visits[searchCount] = v, v
		bodyCount += single & oneIf(x*x+z*z <= 1.001*widest*widest)
		searchCount += 1 - single
	}
	return room[:bodyCount], visits[:searchCount]
}

// addBody adds one actor of another layer to a probe's answer.
func (g *Grid) addBody(l *layer, p *Probe, place int32) {
	var found Sums
	pair := &l.pairs[p.Kind]
	g.weigh(&found, l, p, place, geom.Vec2{X: p.At.X - g.x[place], Z: p.At.Z - g.z[place]})
	found.scale(pair.scale)
	p.add(&found, pair)
}

// addLayer searches one layer for the visits that have its bit.
func (g *Grid) addLayer(number int, probes []Probe, visits []visit) {
	// Few probes come here, so they go in small groups, whose memory takes less clearing.
	const group = 8
	var (
		copies [group]Probe
		areas  [group]area
		owners [group]*Probe
	)
	l := &g.layers[number]
	for len(visits) > 0 {
		count := 0
		for ; count < group && len(visits) > 0; visits = visits[1:] {
			if visits[0].near>>number&1 != 0 {
				p := &probes[visits[0].probe]
				copies[count].At = p.At
				copies[count].Heading = p.Heading
				copies[count].Kind = p.Kind
				areas[count], owners[count] = l.around(p.At, l.pairs[p.Kind].widest), p
				count++
			}
		}
		if g.vector {
			sumKernel(g, l, copies[:count], &areas[0])
		}
		for n := range count {
			found := &copies[n]
			if !g.vector || found.closeness < 0 {
				g.sum(l, found, areas[n])
			}
			owners[n].add(&found.Sums, &l.pairs[found.Kind])
		}
	}
}
