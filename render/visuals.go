//go:build cgo

package render

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// chestHeight is where effects that are given at floor level meet the crowd, in metres.
const chestHeight = 1

// painter draws one effect.
type painter struct {
	*canvas
	view.Effect
	seconds float64
	hot     view.Color // the effect's colour, nearly white
	rim     float32    // metres; the width of a crisp line, never too thin to see
}

func paintEffect(c *canvas, effect *view.Effect, seconds float64) {
	p := painter{canvas: c, Effect: *effect, seconds: seconds, hot: mix(effect.Color, white, 0.7)}
	p.Age = geom.Clamp(p.Age, 0, 1)
	p.rim = max(0.12*p.Size, 2*c.lens.pixelAt(p.At))
	if p.Direction == (geom.Vec2{}) {
		p.Direction.Z = 1
	}
	switch p.Visual {
	case view.VisualBurst:
		p.burst()
	case view.VisualRing:
		p.ring()
	case view.VisualWave:
		p.wave()
	case view.VisualCone:
		p.cone()
	case view.VisualAura:
		p.aura()
	case view.VisualVortex:
		p.vortex()
	case view.VisualBeam:
		p.beam()
	case view.VisualArc:
		p.arc()
	case view.VisualMeteor:
		p.meteor()
	case view.VisualBolt:
		p.bolt()
	}
}

// round adds a sector about At that nothing hides, as every hit shape is.
func (p *painter) round(angle float32, stops ...stop) {
	p.sector(&p.overAll, p.At, p.Direction, angle, stops...)
}

// outline adds the rim of a circle at Radius.
func (p *painter) outline(strength float32) {
	p.round(360, stop{p.Radius - 2*p.rim, rgba{}}, stop{p.Radius - p.rim/2, light(p.Color, strength)}, stop{p.Radius, light(p.hot, strength)})
}

// lasting stays near 1 until late in the effect's life.
func (p *painter) lasting() float32 { return 1 - 0.7*ease(0.7, 1, p.Age) }

// random is the same in every frame for an effect that stays in one place.
func (p *painter) random() geom.Random {
	return geom.Random(math.Float32bits(p.At.X)).With(uint64(math.Float32bits(p.At.Z)))
}

func raised(p geom.Vec3) geom.Vec3 { return p.Add(xyz(0, chestHeight, 0)) }

func between(a, b geom.Vec3, t float32) geom.Vec3 { return a.Add(b.Sub(a).Scale(t)) }

func (p *painter) burst() {
	left := 1 - p.Age
	radius := p.Radius * (1 - 0.65*left*left*left)
	p.sprite(raised(p.At), radius, light(p.Color, min(1.6*left, 1)), glowSprite)
	p.sprite(raised(p.At), 0.55*radius, light(p.hot, left), glowSprite)
	for i := range uint64(8) {
		spark := p.random().With(i)
		flight := spark.InRing(0.6, 1).Scale(radius).At(radius * 0.6 * spark.With(2).Fraction())
		p.sprite(raised(p.At).Add(flight), min(1.5*p.rim, radius/4), light(p.hot, left), glowSprite)
	}
}

func (p *painter) ring() {
	left := 1 - p.Age
	radius, strength := p.Radius*(1-left*left), min(2*left, 1)
	width := min(radius, max(0.25*radius, 4*p.rim))
	p.round(360, stop{radius - width, rgba{}}, stop{radius - min(p.rim, width), light(p.Color, 0.7*strength)}, stop{radius, light(p.hot, strength)})
}

// wave covers its hit shape and nothing else, so its tail is faint but never clear.
func (p *painter) wave() {
	inner, strength := max(p.Inner, 0), p.lasting()
	if p.Radius <= inner {
		return
	}
	crest := p.Radius - min(1.5*p.rim, (p.Radius-inner)/3)
	p.round(p.Angle,
		stop{inner, light(p.Color, 0.2*strength)},
		stop{geom.Lerp(inner, crest, 0.6), light(p.Color, 0.45*strength)},
		stop{crest, light(p.Color, 0.9*strength)},
		stop{geom.Lerp(crest, p.Radius, 0.4), light(p.hot, strength)},
		stop{p.Radius, light(white, strength)})
}

func (p *painter) cone() {
	strength := p.lasting()
	p.round(p.Angle, stop{0, light(p.hot, 0.6*strength)}, stop{0.4 * p.Radius, light(p.Color, 0.4*strength)}, stop{p.Radius, light(p.Color, 0.15*strength)})
	const puffs = 36
	spread := geom.Heading(min(p.Angle, 60) / 2).X
	for i := range puffs {
		puff := geom.Random(0).With(uint64(i))
		flown := cycle(p.seconds+float64(i)/puffs/1.8, 1.8)
		way := p.Direction.Turn(geom.Heading((puff.Fraction() - 0.5) * 0.75 * p.Angle))
		center := p.At.Add(way.Scale(0.92 * flown * p.Radius).At(chestHeight * (1 - 0.5*flown)))
		radius := p.Size * (0.25 + 0.42*flown*p.Radius*spread)
		p.sprite(center, radius, light(mix(p.hot, p.Color, min(2*flown, 1)), strength*(1-flown*flown*flown)*0.8), glowSprite)
	}
}

func (p *painter) aura() {
	pulse := 0.03 * geom.Heading(360*cycle(p.seconds, 0.8)).X
	p.round(360, stop{0, light(p.Color, 0.03)}, stop{0.7 * p.Radius, light(p.Color, 0.07)}, stop{p.Radius, light(p.Color, 0.2+pulse)})
	p.outline(0.7 * p.lasting())
}

func (p *painter) vortex() {
	const arms, steps = 5, 24
	strength := p.lasting()
	p.round(360, stop{0, ink(shade(p.Color, 0.1), 0.8*strength)}, stop{p.Radius, ink(shade(p.Color, 0.3), 0.15*strength)})
	p.outline(0.4 * strength)
	for arm := range arms {
		start := 360 * (float32(arm)/arms - cycle(p.seconds, 0.7))
		p.grid(&p.overAll, steps+1, 3, func(step, column int) paintVertex {
			inward := float32(step) / steps
			way := geom.Heading(start - 230*inward + 16*p.Size*float32(column-1))
			vertex := paintVertex{position: p.At.Add(way.Scale(p.Radius * (1 - 0.95*inward)).At(0))}
			if column == 1 {
				vertex.color = light(mix(p.Color, p.hot, inward), strength*min(0.2+2*inward, 1))
			}
			return vertex
		})
	}
	p.sprite(p.At, 0.2*p.Radius, light(p.hot, strength), glowSprite)
}

func (p *painter) beam() {
	strength := min(2*(1-p.Age), 1)
	across := p.To.Sub(p.At).Flat().Unit().Side().Scale(max(p.Radius, p.rim/2)).At(0)
	offsets := [...]float32{-1, -0.3, 0, 0.3, 1}
	colors := [...]rgba{light(p.Color, 0.3*strength), light(p.Color, 0.7*strength), light(p.hot, strength)}
	p.grid(&p.overAll, 2, len(offsets), func(end, column int) paintVertex {
		return paintVertex{between(p.At, p.To, float32(end)).Add(across.Scale(offsets[column])), colors[min(column, len(offsets)-1-column)]}
	})
}

func (p *painter) arc() {
	from, to, strength := raised(p.At), raised(p.To), min(2*(1-p.Age), 1)
	length := to.Sub(from).Len()
	steps := min(max(int(length*1.5), 4), 24)
	strike := p.random().With(uint64(p.Age * 5)) // it takes a new path a few times
	path := func(t float32) geom.Vec3 {
		kink := strike.With(uint64(t * 1000))
		offset := kink.Direction().At(kink.With(1).Fraction() - 0.5)
		return between(from, to, t).Add(offset.Scale(min(8*t*(1-t), 1) * min(0.1*length, 0.45)))
	}
	p.ribbon(&p.overAll, steps, func(t float32) (geom.Vec3, float32, rgba) { return path(t), 4 * p.rim, light(p.Color, 0.7*strength) })
	p.ribbon(&p.overAll, steps, func(t float32) (geom.Vec3, float32, rgba) { return path(t), p.rim, light(white, strength) })
	p.sprite(to, 7*p.rim, light(p.hot, strength), glowSprite)
}

func (p *painter) meteor() {
	p.outline(0.5 + 0.5*p.Age)
	p.round(360, stop{0, light(p.Color, 0.05)}, stop{p.Radius * p.Age, light(p.Color, 0.3)})
	sky, size := xyz(-0.45, 0.87, -0.2), 0.55*p.Size
	rock := p.At.Add(sky.Scale(size + 22*(1-p.Age)))
	p.trail(rock, rock.Add(sky.Scale(10*size)), 1.5*size)
	p.sprite(rock, 2.8*size, light(p.Color, 1), glowSprite)
	p.sprite(rock, size, ink(p.Color, 1), rockSprite)
}

func (p *painter) bolt() {
	radius := max(p.Radius, p.rim)
	p.trail(p.At, p.At.Sub(p.Direction.Scale(9*radius*p.Size).At(0)), 1.3*radius)
	p.sprite(p.At, 2.6*radius, light(p.Color, 0.9), glowSprite)
	p.sprite(p.At, 1.3*radius, ink(p.hot, 1), glowSprite)
}

func (p *painter) trail(head, tail geom.Vec3, halfWidth float32) {
	p.ribbon(&p.inWorld, 3, func(t float32) (geom.Vec3, float32, rgba) {
		return between(head, tail, t), halfWidth * (1 - 0.7*t), light(mix(p.hot, p.Color, min(3*t, 1)), 1-t)
	})
}
