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
	seconds   float64
	hot       view.Color // the effect's colour, nearly white
	lineWidth float32    // metres; the width of a crisp line, never too thin to see
}

var visuals = map[view.Visual]func(*painter){
	view.VisualBurst:  (*painter).burst,
	view.VisualRing:   (*painter).ring,
	view.VisualNova:   (*painter).nova,
	view.VisualQuake:  (*painter).quake,
	view.VisualSurge:  (*painter).surge,
	view.VisualScorch: (*painter).scorch,
	view.VisualBeam:   (*painter).beam,
	view.VisualArc:    (*painter).arc,
	view.VisualWave:   (*painter).wave,
	view.VisualCone:   (*painter).cone,
	view.VisualAura:   (*painter).aura,
	view.VisualVortex: (*painter).vortex,
	view.VisualMeteor: (*painter).meteor,
	view.VisualBolt:   (*painter).bolt,
}

func (p *painter) paint(effect *view.Effect) {
	draw := visuals[effect.Visual]
	if draw == nil {
		return
	}
	p.Effect, p.hot = *effect, mix(effect.Color, white, 0.7)
	p.Age = geom.Clamp(p.Age, 0, 1)
	p.lineWidth = max(0.12*min(p.Size, 2), 1.5*p.projector.pixelAt(p.At))
	if p.Direction == (geom.Vec2{}) {
		p.Direction.Z = 1
	}
	draw(p)
}

// hitSector adds a sector around At that is drawn over everything, as every hit shape is.
func (p *painter) hitSector(angle float32, stops ...colorStop) {
	p.sector(&p.overAll, p.At, p.Direction, angle, stops...)
}

// outline adds the rim of a circle at Radius.
func (p *painter) outline(strength float32) {
	p.hitSector(360,
		colorStop{p.Radius - 2*p.lineWidth, rgba{}},
		colorStop{p.Radius - p.lineWidth/2, additive(p.Color, strength)},
		colorStop{p.Radius, additive(p.hot, strength)})
}

// floorLight lights the floor round a point.
func (p *painter) floorLight(at geom.Vec3, radius, strength float32) {
	p.sector(&p.onFloor, at, p.Direction, 360,
		colorStop{0, pack(shade(p.Color, strength), 0)},
		colorStop{0.45 * radius, pack(shade(p.Color, 0.35*strength), 0)},
		colorStop{radius, rgba{}})
}

// streak is a line of light that is hot at its head and fades toward its tail.
func (p *painter) streak(head, tail geom.Vec3, halfWidth, strength float32) {
	p.ribbon(&p.inWorld, 2, func(t float32) (geom.Vec3, float32, rgba) {
		return lerp3(head, tail, t), halfWidth * (1 - 0.7*t), additive(mix(p.hot, p.Color, min(2*t, 1)), strength*(1-t))
	})
}

// count returns how many of an effect's particles to draw. An effect that is small on the screen gets fewer.
func (p *painter) count(pieces int) uint64 {
	const detailedAt = 24 // pixels of radius
	return uint64(float32(pieces) * geom.Clamp(p.Radius/p.projector.pixelAt(p.At)/detailedAt, 0.35, 1))
}

// lateFade returns an opacity that stays near 1 until late in the effect's life.
func (p *painter) lateFade() float32 { return 1 - 0.7*smoothstep(0.7, 1, p.Age) }

// random is the same in every frame for an effect that stays in one place.
func (p *painter) random() geom.Random {
	return geom.Random(math.Float32bits(p.At.X)).With(uint64(math.Float32bits(p.At.Z)))
}

func raised(p geom.Vec3) geom.Vec3 { return p.Add(xyz(0, chestHeight, 0)) }
