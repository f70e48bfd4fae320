//go:build cgo

package render

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// chestHeight is where effects that are given at floor level meet the crowd, in metres.
const chestHeight = 1

// painter draws one effect at a time.
type painter struct {
	*canvas
	view.Effect
	seconds float64
	hot     view.Color // the effect's colour, nearly white
	rim     float32    // metres; the width of a crisp line, never too thin to see
}

var visuals = map[view.Visual]func(*painter){
	view.VisualBurst: (*painter).burst, view.VisualRing: (*painter).ring, view.VisualNova: (*painter).nova,
	view.VisualQuake: (*painter).quake, view.VisualSurge: (*painter).surge, view.VisualScorch: (*painter).scorch,
	view.VisualBeam: (*painter).beam, view.VisualArc: (*painter).arc, view.VisualWave: (*painter).wave,
	view.VisualCone: (*painter).cone, view.VisualAura: (*painter).aura, view.VisualVortex: (*painter).vortex,
	view.VisualMeteor: (*painter).meteor, view.VisualBolt: (*painter).bolt,
}

func (p *painter) paint(effect *view.Effect) {
	draw := visuals[effect.Visual]
	if draw == nil {
		return
	}
	p.Effect, p.hot = *effect, mix(effect.Color, white, 0.7)
	p.Age = geom.Clamp(p.Age, 0, 1)
	p.rim = max(0.12*min(p.Size, 2), 1.5*p.lens.pixelAt(p.At))
	if p.Direction == (geom.Vec2{}) {
		p.Direction.Z = 1
	}
	draw(p)
}

// round adds a sector about At that nothing hides, as every hit shape is.
func (p *painter) round(angle float32, stops ...stop) {
	p.sector(&p.overAll, p.At, p.Direction, angle, stops...)
}

// outline adds the rim of a circle at Radius.
func (p *painter) outline(strength float32) {
	p.round(360, stop{p.Radius - 2*p.rim, rgba{}}, stop{p.Radius - p.rim/2, light(p.Color, strength)}, stop{p.Radius, light(p.hot, strength)})
}

// floorLight lights the floor round a point.
func (p *painter) floorLight(at geom.Vec3, radius, strength float32) {
	p.sector(&p.onFloor, at, p.Direction, 360, stop{0, pack(shade(p.Color, strength), 0)}, stop{0.45 * radius, pack(shade(p.Color, 0.35*strength), 0)}, stop{radius, rgba{}})
}

// streak is a line of light that is hot at its head and fades toward its tail.
func (p *painter) streak(head, tail geom.Vec3, halfWidth, strength float32) {
	p.ribbon(&p.inWorld, 2, func(t float32) (geom.Vec3, float32, rgba) {
		return between(head, tail, t), halfWidth * (1 - 0.7*t), light(mix(p.hot, p.Color, min(2*t, 1)), strength*(1-t))
	})
}

// count thins a number of small pieces for an effect that is small on the screen.
func (p *painter) count(pieces int) uint64 {
	const detailedAt = 24 // pixels of radius
	return uint64(float32(pieces) * geom.Clamp(p.Radius/p.lens.pixelAt(p.At)/detailedAt, 0.35, 1))
}

// lasting stays near 1 until late in the effect's life.
func (p *painter) lasting() float32 { return 1 - 0.7*ease(0.7, 1, p.Age) }

// random is the same in every frame for an effect that stays in one place.
func (p *painter) random() geom.Random {
	return geom.Random(math.Float32bits(p.At.X)).With(uint64(math.Float32bits(p.At.Z)))
}

func raised(p geom.Vec3) geom.Vec3 { return p.Add(xyz(0, chestHeight, 0)) }
