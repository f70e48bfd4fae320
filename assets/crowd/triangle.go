package crowd

import "swarmlab/sim/geom"

type triangle [3]geom.Vec3

// normal is as long as twice the area.
func (t triangle) normal() geom.Vec3 { return areaNormal(t[0], t[1], t[2]) }

func (t triangle) area() float32 { return t.normal().Len() / 2 }

// squaredDistance is from a place to the nearest point of the triangle.
func (t triangle) squaredDistance(p geom.Vec3) float32 {
	normal := t.normal()
	nearest := float32(-1) // to the edges that the place lies outside of
	for i, from := range t {
		along, toward := t[(i+1)%3].Sub(from), p.Sub(from)
		if along.Cross(toward).Dot(normal) > 0 {
			continue
		}
		away := toward.Sub(along.Scale(geom.Clamp(toward.Dot(along)/max(along.Dot(along), 1e-30), 0, 1)))
		if squared := away.Dot(away); nearest < 0 || squared < nearest {
			nearest = squared
		}
	}
	if nearest >= 0 {
		return nearest
	}
	height := p.Sub(t[0]).Dot(normal)
	return height * height / max(normal.Dot(normal), 1e-30)
}
