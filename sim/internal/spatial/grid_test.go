package spatial

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/simd"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/work"
)

// crowd is some actors, and the grid that holds them.
type crowd struct {
	Grid
	Columns
	members []Member
}

// randomCrowd has up to twelve sizes from 0.05 to 10 m, on up to twelve storeys, in clumps within some metres of the origin.
// A clump is at most a few times as dense as a settled crowd.
func randomCrowd(random *rand.Rand, spread float32) *crowd {
	c, storeys := new(crowd), []int{1, 1, 3, 12}[random.IntN(4)]
	within := func(metres float32) geom.Vec3 {
		return geom.Vec3{X: random.Float32() - 0.5, Z: random.Float32() - 0.5}.Scale(2 * metres)
	}
	clumps := []geom.Vec3{within(spread), within(spread), within(spread)}
	radius := float32(0.35)
	for kind := range rules.Index(1 + random.IntN(12)) {
		radius *= 1.1
		if random.IntN(3) > 0 {
			radius = 0.05 * float32(math.Pow(200, random.Float64()))
		}
		body := rules.Body{Body: nav.Body{Radius: radius, Height: radius * (3 + 3*random.Float32())}, Mass: radius * radius * radius, Space: radius * (2.56 + random.Float32())}
		count := []int{1, 10, 100, 300}[random.IntN(4)]
		c.members = append(c.members, Member{kind, body, count})
		for range count {
			at := clumps[random.IntN(len(clumps))].Add(within(radius * geom.Sqrt(float32(count)) / 2))
			c.Positions = append(c.Positions, at.Flat().At(float32(random.IntN(storeys))*[]float32{4, 0.3}[kind%2]))
			c.Identities = append(c.Identities, actors.Identity{Kind: kind})
			c.Intents = append(c.Intents, actors.Intent{Heading: geom.Heading(360 * random.Float32())})
		}
	}
	c.Arrange(c.members, len(c.members), random.IntN(2) == 0)
	return c
}

// probeAll builds the grid and answers a probe for everyone.
func (c *crowd) probeAll(vector bool) []Probe {
	c.Build(c.Columns, nil, vector)
	probes := make([]Probe, len(c.Positions))
	for row := range probes {
		probes[row] = Probe{At: c.Positions[row], Heading: c.Intents[row].Heading, Key: c.keys[row], Kind: c.Identities[row].Kind}
	}
	for batch := range slices.Chunk(probes, Batch) {
		c.Sum(batch)
	}
	return probes
}

// bruteForce returns the push on one actor by the definition, and the sum of its parts' lengths.
func (c *crowd) bruteForce(row int) (push geom.Vec2, total float32) {
	at, own := c.Positions[row], c.members[c.Identities[row].Kind].Body
	for other, p := range c.Positions {
		body, away := c.members[c.Identities[other].Kind].Body, at.Sub(p)
		taken := own.Space - own.Radius + body.Radius - away.Flat().Len()
		if other != row && taken > 0 && away.Y < body.Height && -away.Y < own.Height {
			part := taken / own.Space * 2 * body.Mass / (own.Mass + body.Mass)
			push, total = push.Add(away.Flat().Unit().Scale(part)), total+part
		}
	}
	return push, total
}

var spreads = []float32{0, 15, 100, 2000}

func TestNeighboursEqualThoseFoundByBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var wrapped, mixed, marked, felt int
	for round := range 60 {
		c := randomCrowd(random, spreads[round%len(spreads)])
		for row, p := range c.probeAll(simd.Available()) {
			want, total := c.bruteForce(row)
			if p.Push.Sub(want).Len() > 1e-4*(1+total) {
				t.Fatalf("in round %d, the push on row %d is %v, want %v", round, row, p.Push, want)
			}
			felt += min(int(total*100), 1)
		}
		for _, l := range c.layers {
			wrapped += min(int(l.mask+1), 1)
			if l.mixed {
				mixed++
			}
		}
		if len(c.layers) > 1 && slices.Max(c.marks) > 0 {
			marked++
		}
	}
	if min(wrapped, mixed, marked) < 10 || felt < 10_000 {
		t.Errorf("too few cases: %d layers wrapped, %d were mixed, %d grids had marks and %d actors were pushed", wrapped, mixed, marked, felt)
	}
}

func TestWithinEqualsBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 40 {
		c := randomCrowd(random, spreads[round%len(spreads)])
		c.Build(c.Columns, nil, simd.Available())
		for _, radius := range []float32{0.5, 4, 60, 400, 4096} {
			center := c.Positions[random.IntN(len(c.Positions))].Add(geom.Vec3{X: random.Float32() * radius, Y: 3 * random.Float32()})
			var inside []int32
			for row, p := range c.Positions {
				if offset := p.Sub(center); geom.Abs(offset.Y) <= 2 && offset.Flat().Dot(offset.Flat()) <= radius*radius {
					inside = append(inside, int32(row))
				}
			}
			if found := slices.Sorted(slices.Values(c.Within(nil, center, radius, 2))); !slices.Equal(found, inside) {
				t.Fatalf("in round %d, within %v m of %v: got %v, want %v", round, radius, center, found, inside)
			}
		}
	}
}

func TestKernelsHaveTheBitsOfTheirTwins(t *testing.T) {
	if !simd.Available() {
		t.Skip("this processor has no AVX2")
	}
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 60 {
		c := randomCrowd(random, spreads[round%len(spreads)])
		c.Positions[0] = c.Positions[len(c.Positions)/2] // on one point
		for i := 0; round%5 == 0 && i < 700; i++ {       // a pile-up, which is sampled
			c.Positions = append(c.Positions, c.Positions[0].Add(geom.Vec3{X: random.Float32() / 50}))
			c.Identities = append(c.Identities, c.Identities[0])
			c.Intents = append(c.Intents, c.Intents[i])
		}
		twins := c.probeAll(false)
		for row, p := range c.probeAll(true) {
			if p != twins[row] {
				t.Fatalf("in round %d, the kernel gives %+v and its twin %+v", round, p, twins[row])
			}
		}
	}
}

func TestOnlyActorsOnOnePointAreCoincident(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for round := range 20 {
		c := randomCrowd(random, 15)
		last := len(c.Positions)
		c.Positions = append(c.Positions, c.Positions[0])
		c.Identities = append(c.Identities, c.Identities[0])
		c.Intents = append(c.Intents, c.Intents[0])
		found := 0
		probes := c.probeAll(simd.Available())
		for _, p := range probes {
			if p.Coincident {
				found++
			}
		}
		if !probes[0].Coincident || !probes[last].Coincident || found > 2+last/100 {
			t.Errorf("in round %d, %d of %d are coincident: %v and %v for the two that are", round, found, last, probes[0].Coincident, probes[last].Coincident)
		}
	}
}

func TestGridIsTheSameHoweverItIsBuilt(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	from := Columns{Positions: make([]geom.Vec3, 30_003), Identities: make([]actors.Identity, 30_003)}
	positions := from.Positions
	for i := range positions {
		positions[i] = geom.Vec3{X: 200 * random.Float32(), Y: random.Float32(), Z: float32(i)/200 - 9*random.Float32()}
		from.Identities[i].Kind = rules.Index(random.IntN(40) / 39)
	}
	random.Shuffle(3000, func(i, j int) { positions[7*i], positions[j] = positions[j], positions[7*i] })
	build := func(workers int, vector bool) *Grid {
		pool, g := work.NewPool(workers), new(Grid)
		defer pool.Close()
		small := rules.Body{Body: nav.StandardBody, Mass: 1, Space: 0.9}
		large := rules.Body{Body: nav.Body{Radius: 2, Height: 8}, Mass: 99, Space: 5}
		g.Arrange([]Member{{0, small, 30_000}, {1, large, 1000}}, 2, false)
		g.Build(from, pool, vector)
		return g
	}
	want := build(1, false)
	for _, workers := range []int{2, 7} {
		got := build(workers, simd.Available())
		if len(got.bands) < 2 || !slices.Equal(got.starts, want.starts) || !slices.Equal(got.marks, want.marks) ||
			!slices.Equal(got.rows, want.rows) || !slices.Equal(got.keys, want.keys) || !slices.Equal(got.x, want.x) {
			t.Errorf("%d workers in %d bands build another grid", workers, len(got.bands))
		}
	}
}
