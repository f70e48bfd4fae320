//go:build cgo

package render

import (
	"math"

	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// instance is one actor drawn as a mesh, in 32 bytes.
type instance struct {
	position geom.Vec3 // on the floor
	scale    float32
	lift     float32  // metres above the floor
	roll     float32  // radians about the way it faces
	color    rgba     // the fourth is how much it glows
	facing   [2]int8  // as in view.Actor
	beat     [2]uint8 // the animation's phase and strength
}

var instanceLayout = layout{floats(3), floats(3), bytes(4), signedBytes(2), bytes(2)}

// point is one actor too small, or too many, for a mesh.
type point struct {
	center geom.Vec3
	pixels float32
	color  rgba
}

// kindLook is a view.Kind made ready for the inner loop.
type kindLook struct {
	view.Kind
	model  int
	middle float32 // metres above the floor
	reach  float32 // metres from there that the model and its shadow may cover
	color  rgba
}

// sighting is an actor that is on the screen.
type sighting struct {
	row  int32   // in Actors, then on through Bodies
	x, y float32 // pixels from the bottom left
	near float32 // one over the depth
	size float32 // roughly its radius in pixels
}

const (
	sizeClasses  = 1024
	maxPointSide = 7 // pixels
)

// sizeClass orders radii on the screen in steps of about one percent, from an eighth of a pixel.
func sizeClass(pixels float32) int {
	return min(max(int(math.Float32bits(pixels)>>17)-124<<6, 0), sizeClasses-1)
}

// crowdSorter culls the crowd and gives each actor a level of detail. Its slices are reused.
type crowdSorter struct {
	meshes [len(models)][details][]instance
	points []point
	plot   plot // stands in for points while it is in use
	badges []sprite

	picture    *view.Picture
	blend      float32
	kinds      []kindLook
	candidates []sighting // large enough for a mesh, if the budget allows
}

func (c *crowdSorter) sort(picture *view.Picture, blend float32, l *lens, q *quality) {
	c.reset(picture, blend)
	c.plot.reset(q.plotAbove > 0 && len(picture.Actors) > q.plotAbove, l)

	var counts [sizeClasses]int
	c.sight(l, q.pixels[details-1], &counts)
	var least [details]int // the smallest class that gets each detail
	for d := range least {
		class, floor := sizeClasses, sizeClass(q.pixels[d])
		for taken := 0; class > floor && taken+counts[class-1] <= q.budget[d]; class-- {
			taken += counts[class-1]
		}
		least[d] = class
	}
	for _, seen := range c.candidates {
		switch class := sizeClass(seen.size); {
		case class >= least[fullDetail]:
			c.addMesh(int(seen.row), fullDetail)
		case class >= least[simpleDetail]:
			c.addMesh(int(seen.row), simpleDetail)
		default:
			actor, _ := c.actor(int(seen.row))
			c.addPoint(actor, &seen)
		}
	}
}

func (c *crowdSorter) reset(picture *view.Picture, blend float32) {
	c.picture, c.blend = picture, blend
	c.points, c.badges, c.candidates, c.kinds = c.points[:0], c.badges[:0], c.candidates[:0], c.kinds[:0]
	for m := range c.meshes {
		for d := range c.meshes[m] {
			c.meshes[m][d] = c.meshes[m][d][:0]
		}
	}
	for _, kind := range picture.Kinds {
		index := modelIndex(kind.Model)
		middle := models[index].hover + models[index].waist*kind.Radius
		c.kinds = append(c.kinds, kindLook{kind, index, middle, middle + 2*kind.Radius, pack(kind.Color, 0)})
	}
}

// actor returns a living actor or a body, with its age as a body.
func (c *crowdSorter) actor(row int) (*view.Actor, float32) {
	if row < len(c.picture.Actors) {
		return &c.picture.Actors[row], 0
	}
	body := &c.picture.Bodies[row-len(c.picture.Actors)]
	return body, float32(body.Fallen) / 255
}

// sight is the only loop over the whole crowd, so its arithmetic is written out.
// It makes points of the small, and counts the candidates in each size class.
func (c *crowdSorter) sight(l *lens, meshPixels float32, counts *[sizeClasses]int) {
	halfWidth, halfHeight := float32(l.width)/2, float32(l.height)/2
	for row := range len(c.picture.Actors) + len(c.picture.Bodies) {
		actor, _ := c.actor(row)
		if int(actor.Kind) >= len(c.kinds) {
			continue
		}
		kind := &c.kinds[actor.Kind]
		x := actor.Position.X + actor.Motion.X*c.blend - l.eye.X
		y := actor.Position.Y + kind.middle - l.eye.Y
		z := actor.Position.Z + actor.Motion.Z*c.blend - l.eye.Z
		depth := x*l.forward.X + y*l.forward.Y + z*l.forward.Z
		if depth < 0.01 {
			continue
		}
		near := 1 / depth
		scale := l.focal * near
		across, above := (x*l.right.X+z*l.right.Z)*scale, (x*l.up.X+y*l.up.Y+z*l.up.Z)*scale
		margin := kind.reach * scale
		if onScreen := geom.Abs(across) < halfWidth+margin && geom.Abs(above) < halfHeight+margin; !onScreen {
			continue
		}
		seen := sighting{int32(row), halfWidth + across, halfHeight + above, near, kind.Radius * scale}
		seen.size *= 0.85 + 0.3/255*float32(actor.Phase*73) // or each change of detail would be a line across the crowd
		if seen.size < meshPixels {
			c.addPoint(actor, &seen)
			continue
		}
		counts[sizeClass(seen.size)]++
		c.candidates = append(c.candidates, seen)
	}
}

func (k *kindLook) colorOf(actor *view.Actor) rgba {
	if actor.Looks == 0 && actor.Flash == 0 {
		return k.color
	}
	return tint(k.Color, actor.Looks, actor.Flash)
}

func (c *crowdSorter) addPoint(actor *view.Actor, seen *sighting) {
	kind := &c.kinds[actor.Kind]
	color := kind.colorOf(actor)
	color[3] = max(color[3], actor.Phase) // an uneven brightness gives a far crowd its grain
	side := min(int(1.15*seen.size+float32(actor.Phase*37)/256), maxPointSide)
	if c.plot.active {
		c.plot.add(seen, max(side, 1), color)
		return
	}
	center := actor.Position.Add(actor.Motion.Scale(c.blend).At(kind.middle))
	c.points = append(c.points, point{center, float32(max(side, 1)), color})
}

func (c *crowdSorter) addMesh(row int, d detail) {
	actor, age := c.actor(row)
	kind := &c.kinds[actor.Kind]
	hover, phase := models[kind.model].hover, float32(actor.Phase)/255
	in := instance{
		position: actor.Position.Add(actor.Motion.Scale(c.blend).At(0)),
		scale:    kind.Radius,
		lift:     hover * (0.85 + 0.3*float32(actor.Phase*37)/255), // layers keep wings from cutting through each other
		color:    kind.colorOf(actor),
		facing:   actor.Facing,
		beat:     [2]uint8{actor.Phase, 255},
	}
	if in.facing == [2]int8{} {
		in.facing[1] = 127
	}
	if hover == 0 {
		const stridingMetres = 0.02 // moved in a step, for the full swing of the legs
		in.beat[1] = fraction(actor.Motion.Len() / stridingMetres)
	}
	if actor.Looks&view.Frozen != 0 {
		in.beat[1] = 0
	}
	if row >= len(c.picture.Actors) {
		in.fall(age, phase, kind.Color)
	} else if actor.Looks&badged != 0 {
		flicker := geom.Heading(360 * (phase + cycle(c.picture.Seconds, 6))).X
		center := in.position.Add(xyz(0, kind.middle-hover+in.lift, 0))
		c.badges = appendBadges(c.badges, actor.Looks, center, kind.Radius*max(1.3, models[kind.model].waist), flicker)
	}
	c.meshes[kind.model][d] = append(c.meshes[kind.model][d], in)
}

// fall turns an actor into a body, which flashes, darkens, keels over and shrinks away.
func (in *instance) fall(age, phase float32, color view.Color) {
	dropped := min(age*age*3, 1)
	in.roll = 1.5 * dropped
	if in.lift > 0 {
		in.roll = math.Pi * dropped
	}
	if phase < 0.5 {
		in.roll = -in.roll
	}
	in.lift = geom.Lerp(in.lift, 0.4*in.scale, dropped)
	in.scale *= 1 - ease(0.65, 1, age)
	flash := 1 - ease(0, 0.25, age)
	in.color = pack(mix(shade(color, 0.5), white, flash), flash)
	in.beat[1] = 0
}

// cycle returns how far, from 0 to 1, something that repeats has got. It stays
// precise however long the world has run.
func cycle(seconds, perSecond float64) float32 { return float32(math.Mod(seconds*perSecond, 1)) }
