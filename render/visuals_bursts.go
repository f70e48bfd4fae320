//go:build cgo

package render

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// These visuals happen once, and play out as their Age goes from 0 to 1.

var (
	soot  = rgb(0.02, 0.015, 0.015)
	smoke = rgb(0.16, 0.14, 0.17)
)

// easeOut maps the effect's age to a progress from 0 to 1 that starts fast and slows down.
func (p *painter) easeOut() float32 {
	left := 1 - p.Age
	return 1 - left*left*left
}

// fire is the colour of a flame that has burnt for a share of its life: hot, the effect's own, and then smoke.
func (p *painter) fire(burnt, strength float32) rgba {
	flame := mix(heated(p.Color), p.Color, smoothstep(0.1, 0.55, burnt))
	embers := mix(smoke, rgb(p.Color.R, p.Color.G*p.Color.G, p.Color.B*p.Color.B), 0.45)
	color := mix(flame, embers, smoothstep(0.5, 0.95, burnt))
	return pack(shade(color, strength), strength*geom.Lerp(0.74, 0.95, burnt*burnt))
}

// heated brightens a colour as heat does: orange goes to yellow before white.
func heated(c view.Color) view.Color {
	return rgb(geom.Sqrt(c.R), geom.Sqrt(geom.Sqrt(c.G)), geom.Sqrt(c.B))
}

func (p *painter) burst() {
	left := 1 - p.Age
	radius := p.Radius * (0.3 + 0.7*p.easeOut())
	p.floorLight(p.At, 1.8*p.Radius, 0.3*left*left)
	p.sector(&p.onFloor, p.At, p.Direction, 360,
		colorStop{0.7 * radius, rgba{}},
		colorStop{0.96 * radius, additive(p.Color, 0.7*left)},
		colorStop{radius, rgba{}})
	for i := range p.count(7) {
		puff := p.random().With(i)
		center := p.At.Add(puff.InRing(0.1, 0.55).Scale(radius).At(0.3*radius + 0.7*p.Radius*p.Age*puff.With(2).Fraction()))
		p.sprite(center, 0.55*radius,
			p.fire(p.Age+0.45*puff.With(3).Fraction(), min(1.8*left, 0.9)), puffSprite+puff.With(4).Fraction())
	}
	p.sprite(raised(p.At), 0.8*p.Radius, additive(p.hot, 1-smoothstep(0, 0.3, p.Age)), glowSprite)
	p.sparks(p.At, 1.4*p.Radius, 10)
}

// sparks throws streaks out from a point, in arcs.
func (p *painter) sparks(from geom.Vec3, reach float32, count int) {
	for i := range p.count(count) {
		spark := p.random().With(100 + i)
		way := spark.InRing(0.5, 1).Scale(reach)
		lob := reach * (0.6 + 1.6*spark.With(2).Fraction())
		at := func(t float32) geom.Vec3 { return from.Add(way.Scale(t).At(0.3 + lob*t*(1.05-t))) }
		flown := p.easeOut()
		p.streak(at(flown), at(0.8*flown), 0.7*p.lineWidth, 1-p.Age)
	}
}

func (p *painter) ring() {
	left := 1 - p.Age
	radius := p.Radius * (1 - left*left)
	strength := min(2*left, 1)
	width := min(radius, max(0.25*radius, 4*p.lineWidth))
	p.hitSector(360, colorStop{radius - width, rgba{}}, colorStop{
		radius - min(p.lineWidth, width),
		additive(p.Color, 0.7*strength),
	}, colorStop{radius, additive(p.hot, strength)})
}

func (p *painter) nova() {
	front := p.Radius * min(p.Age/0.3, 1)
	strength := 1 - smoothstep(0.55, 1, p.Age)
	p.sector(&p.onFloor, p.At, p.Direction, 360,
		colorStop{0, additive(p.Color, 0.1*strength)},
		colorStop{0.85 * front, additive(p.Color, 0.25*strength)},
		colorStop{front, additive(p.hot, 0.5*strength)})
	p.hitSector(360, colorStop{front - 5*p.lineWidth, rgba{}}, colorStop{front, additive(p.hot, 1-smoothstep(0.3, 0.7, p.Age))})
	for i := range p.count(150) {
		shard := p.random().With(i)
		place := shard.InRing(0.2, 1)
		if i%2 == 0 {
			place = shard.InRing(0.9, 1)
		}
		grown := smoothstep(0, 0.08, p.Age-0.3*place.Len()) * strength
		height := p.Size * grown * (1 + 1.8*shard.With(2).Fraction()) * (0.4 + place.Len())
		foot := p.At.Add(place.Scale(p.Radius).At(0))
		tip := foot.Add(place.Scale(0.5 * height).At(height))
		dark := blended(shade(rgb(p.Color.R*p.Color.R, p.Color.G*p.Color.G, p.Color.B), 0.55), 0.9)
		bright := blended(shade(p.Color, 0.85), 0.9)
		p.shard(foot, tip, 0.17*height, dark, bright, blended(p.hot, 1))
	}
}

func (p *painter) quake() {
	left := 1 - p.Age
	front := p.Radius * p.easeOut()
	p.floorLight(p.At, p.Radius, 0.25*left*left)
	for i := range p.count(14) {
		p.crack(p.random().With(i), 360*float32(i)/14, front)
	}
	p.hitSector(360,
		colorStop{0.6 * front, rgba{}},
		colorStop{0.93 * front, additive(p.Color, 0.55*left)},
		colorStop{0.985 * front, additive(p.hot, min(2*left, 1))},
		colorStop{front, rgba{}})
	echo := 0.62 * front
	p.hitSector(360, colorStop{0.9 * echo, rgba{}}, colorStop{0.98 * echo, additive(p.Color, 0.6*left)}, colorStop{echo, rgba{}})
	for i := range p.count(48) {
		rock := p.random().With(50 + i)
		height := 9 * p.Size * p.Age * left * (0.4 + rock.With(2).Fraction())
		center := p.At.Add(rock.InRing(0.15, 0.8).Scale(p.Radius * (0.7 + 0.3*p.Age)).At(height))
		p.sprite(center, p.Size*(0.08+0.14*rock.With(3).Fraction()),
			blended(p.Color, min(4*left, 1)), rockSprite+cycle(float64(p.Age+rock.Fraction()), 1))
	}
	p.sprite(raised(p.At), 0.2*p.Radius, additive(p.hot, 1-smoothstep(0, 0.3, p.Age)), glowSprite)
}

// crack is a jagged line of light in the floor, out to a distance.
func (p *painter) crack(random geom.Random, heading, length float32) {
	const steps = 10
	p.grid(&p.onFloor, steps+1, 3, func(step, column int) paintVertex {
		out := float32(step) / steps
		way := geom.Heading(heading + 26*(random.With(uint64(step)).Fraction()-0.5)*(1.2-out))
		aside := way.Side().Scale(float32(column-1) * 1.3 * p.lineWidth * (1.05 - out))
		vertex := paintVertex{position: p.At.Add(way.Scale(min(out*p.Radius*0.9, length)).Add(aside).At(0))}
		if column == 1 {
			vertex.color = additive(mix(p.hot, p.Color, out), 1-p.Age*p.Age)
		}
		return vertex
	})
}

func (p *painter) surge() {
	left := 1 - p.Age
	strength := min(8*p.Age, 1) * left
	gathered := p.Radius*(1-p.easeOut()) + 0.8
	p.floorLight(p.At, 1.5*p.Radius, 0.6*strength)
	p.hitSector(360, colorStop{gathered, additive(p.hot, strength)}, colorStop{gathered + 4*p.lineWidth, rgba{}})
	p.ribbon(&p.inWorld, 4, func(t float32) (geom.Vec3, float32, rgba) {
		middle := p.At.Add(xyz(0, 3.2*p.Radius*t*p.easeOut(), 0))
		return middle, 0.42 * p.Radius * (1 - 0.6*t), additive(mix(p.hot, p.Color, t), strength*(1-t*t))
	})
	for i := range p.count(22) {
		mote := p.random().With(i)
		way := mote.InRing(0.25, 0.7).Turn(geom.Heading(260 * p.Age)).Scale(p.Radius)
		center := p.At.Add(way.At(2.2 * p.Radius * p.Age * (0.3 + mote.With(2).Fraction())))
		p.sprite(center, 0.12*p.Radius, additive(p.hot, min(2*strength, 1)), starSprite)
	}
}

func (p *painter) scorch() {
	strength, embers := 1-smoothstep(0.5, 1, p.Age), 1-smoothstep(0, 0.35, p.Age)
	const steps = 14
	colors := [...]rgba{blended(mix(soot, p.Color, 0.55*embers), 0.6*strength), blended(soot, 0.4*strength), {}}
	p.grid(&p.onFloor, steps+1, len(colors), func(step, ring int) paintVertex {
		ragged := 0.75 + 0.3*p.random().With(uint64(step%steps)).Fraction()
		out := [...]float32{0, 0.55, 1}[ring] * ragged * p.Radius
		return paintVertex{p.At.Add(geom.Heading(360 * float32(step) / steps).Scale(out).At(0)), colors[ring]}
	})
}

func (p *painter) beam() {
	strength := min(2*(1-p.Age), 1)
	across := p.To.Sub(p.At).Flat().Unit().Side().Scale(max(p.Radius, p.lineWidth/2)).At(0)
	offsets := [...]float32{-1, -0.3, 0, 0.3, 1}
	colors := [...]rgba{additive(p.Color, 0.3*strength), additive(p.Color, 0.7*strength), additive(p.hot, strength)}
	p.grid(&p.overAll, 2, len(offsets), func(end, column int) paintVertex {
		return paintVertex{
			lerp3(p.At, p.To, float32(end)).Add(across.Scale(offsets[column])),
			colors[min(column, len(offsets)-1-column)],
		}
	})
}

func (p *painter) arc() {
	from := raised(p.At)
	to := raised(p.To)
	strength := min(2*(1-p.Age), 1)
	strike := p.random().With(uint64(p.Age * 5)) // it takes a new path a few times
	p.lightning(strike, from, to, 0.5*p.lineWidth, strength)
	fork := lerp3(from, to, 0.3+0.4*strike.Fraction())
	p.lightning(strike.With(1), fork,
		fork.Add(strike.Direction().At(-0.4).Scale(0.35*to.Sub(from).Len())), 0.3*p.lineWidth, 0.7*strength)
	p.sprite(to, 4*p.lineWidth, additive(p.hot, strength), starSprite+strike.Fraction())
}

func (p *painter) lightning(strike geom.Random, from, to geom.Vec3, width, strength float32) {
	length := to.Sub(from).Len()
	steps := min(max(int(length*1.5), 4), 24)
	path := func(t float32) geom.Vec3 {
		kink := strike.With(uint64(t * 1000))
		offset := kink.Direction().At(kink.With(1).Fraction() - 0.5)
		return lerp3(from, to, t).Add(offset.Scale(min(8*t*(1-t), 1) * min(0.1*length, 0.45)))
	}
	for _, stroke := range [...]struct {
		width float32
		color view.Color
	}{{3.5 * width, rgb(0.6*p.Color.R*p.Color.R, 0.6*p.Color.G*p.Color.G, 0.9*p.Color.B)}, {width, white}} {
		p.ribbon(&p.overAll, steps, func(t float32) (geom.Vec3, float32, rgba) {
			return path(t), stroke.width, additive(stroke.color, strength)
		})
	}
}
