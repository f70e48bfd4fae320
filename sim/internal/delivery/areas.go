package delivery

import (
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// IsArea reports whether a shape hits all that it covers at once.
func IsArea(shape string) bool {
	return shape == def.ShapeCircle || shape == def.ShapeArc || shape == def.ShapeLine || shape == def.ShapeField
}

// sector tests whether offsets lie within an angle about a direction.
type sector struct {
	direction geom.Vec2
	cosine    float32
	whole     bool
}

func newSector(direction geom.Vec2, angle float32) sector {
	return sector{direction, geom.Heading(angle / 2).Z, angle >= 360}
}

func (s *sector) contains(offset geom.Vec2) bool {
	return s.whole || offset.Dot(s.direction) >= float32(s.cosine*offset.Len())
}

// strikeArea hits everyone in a circle, arc or line. With a list of victims, it hits only those not on it.
func (sys *System) strikeArea(d *Delivery, victims VictimList) {
	line := d.action.Def.Shape == def.ShapeLine
	arc := newSector(d.direction, d.angle)
	center, reach := d.origin, d.radius
	if line {
		center = d.origin.Add(d.direction.Scale(d.radius / 2).At(0))
		reach = (d.radius + d.width) / 2
	}
	if victims != 0 {
		d.landed = sys.stampAll(victims)
	}
	filter := d.victimsOf(d.action)
	filter.source = d.origin.Flat().Sub(center.Flat())
	found := sys.gather(center, reach, filter)
	for _, row := range found {
		if line && !d.lineContains(sys.actors.Position[row]) || !arc.whole && !arc.contains(sys.actors.Position[row].Flat().Sub(d.origin.Flat())) {
			continue
		}
		if victims == 0 || sys.firstTime(victims, row) {
			sys.hit(&d.sender, d.action, row, d.origin.Flat())
		}
	}
}

func (d *Delivery) lineContains(p geom.Vec3) bool {
	offset := p.Flat().Sub(d.origin.Flat())
	along, across := offset.Dot(d.direction), offset.Dot(d.direction.Side())
	return along >= 0 && along <= d.radius && geom.Abs(across) <= d.width/2
}

// Outline returns the shape of an area, for a cue.
func (d *Delivery) Outline() view.Effect {
	shape := view.Effect{At: d.origin, Direction: d.direction, Radius: d.radius, Angle: d.angle}
	shape.To = d.origin.Add(d.direction.Scale(d.radius).At(0))
	if d.action.Def.Shape == def.ShapeLine {
		shape.Radius = d.width / 2
	}
	return shape
}

// Pull draws everyone in a field toward its centre.
func (sys *System) Pull(d *Delivery) {
	step := float32(sys.size(&d.action.Speed, &d.sender) * sys.env.Seconds())
	found := sys.gather(d.origin, d.radius, d.victimsOf(d.action))
	for _, row := range found {
		m := &sys.actors.Motion[row]
		sys.actors.Wake(row)
		m.Shove = m.Shove.Add(d.origin.Flat().Sub(sys.actors.Position[row].Flat().Add(m.Shove)).Limit(step))
	}
}
