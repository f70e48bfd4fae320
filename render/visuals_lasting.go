//go:build cgo

package render

import "swarmlab/sim/geom"

// These visuals show a delivery for as long as it travels or repeats.

// wave covers its hit shape and nothing else, so its tail is faint but never clear.
func (p *painter) wave() {
	inner := max(p.Inner, 0)
	strength := p.lateFade()
	if p.Radius <= inner {
		return
	}
	crest := p.Radius - min(1.5*p.lineWidth, (p.Radius-inner)/3)
	p.hitSector(p.Angle,
		colorStop{inner, additive(p.Color, 0.12*strength)},
		colorStop{geom.Lerp(inner, crest, 0.65), additive(p.Color, 0.35*strength)},
		colorStop{crest, additive(p.Color, 0.85*strength)},
		colorStop{geom.Lerp(crest, p.Radius, 0.4), additive(p.hot, strength)},
		colorStop{p.Radius, additive(white, strength)})
}

func (p *painter) cone() {
	strength := p.lateFade()
	p.sector(&p.onFloor, p.At, p.Direction, p.Angle,
		colorStop{0, additive(p.Color, 0.5*strength)},
		colorStop{p.Radius, additive(p.Color, 0.18*strength)})
	puffs := p.count(44)
	spread := geom.Heading(min(p.Angle, 60) / 2).X
	for i := range puffs { // the oldest first, so that the bright root lies over the smoke
		born := p.seconds*2*float64(puffs) + float64(i)
		puff := geom.Random(0).With(uint64(born))
		flown := (float32(puffs-1-i) + cycle(born, 1)) / float32(puffs)
		way := p.Direction.Turn(geom.Heading((puff.Fraction() - 0.5) * 0.8 * p.Angle))
		center := p.At.Add(way.Scale(0.6 + (0.92*p.Radius-0.6)*flown).At(chestHeight + 0.6*flown*flown))
		radius := p.Size * (0.3 + 0.42*flown*p.Radius*spread)
		p.sprite(center, radius, p.fire(0.85*flown, 0.85*strength*(1-smoothstep(0.8, 1, flown))),
			puffSprite+puff.With(1).Fraction())
	}
}

func (p *painter) aura() {
	pulse := 0.03 * geom.Heading(360*cycle(p.seconds, 0.8)).X
	p.sector(&p.onFloor, p.At, p.Direction, 360,
		colorStop{0.6 * p.Radius, rgba{}},
		colorStop{p.Radius - p.lineWidth, additive(p.Color, 0.14+pulse)},
		colorStop{p.Radius, additive(p.Color, 0.6*p.lateFade())})
	const runes = 6
	for i := range runes {
		way := geom.Heading(360 * (float32(i)/runes + cycle(p.seconds, 0.08)))
		p.sector(&p.onFloor, p.At, way, 34,
			colorStop{0.9*p.Radius - p.lineWidth, rgba{}},
			colorStop{0.9 * p.Radius, additive(p.Color, 0.55)},
			colorStop{0.9*p.Radius + p.lineWidth, rgba{}})
	}
}

func (p *painter) vortex() {
	const arms, steps = 5, 24
	strength := p.lateFade()
	dark := shade(p.Color, 0.08)
	p.hitSector(360,
		colorStop{0, blended(dark, 0.95*strength)},
		colorStop{0.25 * p.Radius, blended(dark, 0.6*strength)},
		colorStop{p.Radius, blended(dark, 0.1*strength)})
	p.outline(0.4 * strength)
	for arm := range arms {
		start := 360 * (float32(arm)/arms - cycle(p.seconds, 0.7))
		p.grid(&p.overAll, steps+1, 3, func(step, column int) paintVertex {
			inward := float32(step) / steps
			way := geom.Heading(start - 230*inward + 11*p.Size*float32(column-1))
			vertex := paintVertex{position: p.At.Add(way.Scale(p.Radius * (1 - 0.9*inward)).At(0))}
			if column == 1 {
				vertex.color = additive(mix(p.Color, p.hot, inward), strength*min(0.1+1.2*inward, 1))
			}
			return vertex
		})
	}
	for i := range p.count(30) {
		mote := geom.Random(1).With(i)
		inward := cycle(p.seconds+float64(mote.Fraction())*2, 0.5)
		place := mote.With(1).Direction().Turn(geom.Heading(-300 * inward)).Scale(p.Radius * (1 - inward*inward))
		p.sprite(p.At.Add(place.At(1+2*inward)), 3.5*p.lineWidth, additive(p.hot, strength*min(4*inward, 1)), starSprite)
	}
	eye := p.At.Add(xyz(0, 3, 0))
	p.sprite(eye, 0.24*p.Radius, additive(p.Color, strength), glowSprite)
	p.sprite(eye, 0.1*p.Radius, blended(soot, strength), glowSprite)
}

func (p *painter) meteor() {
	p.outline(0.35 + 0.4*p.Age)
	p.sector(&p.onFloor, p.At, p.Direction, 360,
		colorStop{0, additive(p.Color, 0.05)},
		colorStop{p.Radius * p.Age, additive(p.Color, 0.3)})
	sky := xyz(-0.45, 0.87, -0.2)
	size := 0.6 * p.Size
	rock := p.At.Add(sky.Scale(size + 22*(1-p.Age)))
	for i := p.count(6); i > 0; i-- {
		behind := float32(i) / 7
		p.sprite(rock.Add(sky.Scale(9*size*behind)), size*(1.7-behind),
			p.fire(behind, 0.9-0.6*behind), puffSprite+p.random().With(i).Fraction())
	}
	p.sprite(rock, 2.8*size, additive(p.Color, 0.9), glowSprite)
	p.sprite(rock, size, blended(p.Color, 1), rockSprite+0.9*p.Age)
}

func (p *painter) bolt() {
	radius := max(p.Radius, p.lineWidth)
	p.streak(p.At, p.At.Sub(p.Direction.Scale(6*radius*p.Size).At(0)), 0.9*radius, 0.8)
	p.sprite(p.At, 1.7*radius, additive(p.Color, 0.9), glowSprite)
	p.sprite(p.At, 0.8*radius, blended(heated(p.Color), 1), glowSprite)
}
