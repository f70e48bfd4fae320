package live

import (
	"math"
	"slices"
	"time"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// The measures that an overlay can show.
const (
	OverlayDensity    = "density"
	OverlaySpeed      = "speed"
	OverlayStuck      = "stuck_agents"
	OverlayCongestion = "congestion"
	OverlayCost       = "step_cost"
)

// OverlayWatch asks for the crowd to be coloured by a measure.
type OverlayWatch struct {
	Measure string // empty for none
	Around  geom.Vec3
	Radius  float32 // metres
}

// Overlay is one measure of the crowd round a point. It never changes.
type Overlay struct {
	Measure     string
	Tiles       []view.Tile
	Marks       []view.CellMark // one for each tile
	Size        float32         // a tile's side, in metres
	Least, Most float32         // the values at the ends of the colours
	Stuck       int             // agents, on all tiles
}

const (
	// overlayEvery is the least time between two overlays of a running world.
	overlayEvery = 200 * time.Millisecond
	// A tile is at least minTileSize metres wide, and there are at most tilesAcross along the overlay.
	minTileSize, tilesAcross = 2, 256
	// OverlayShades is how many colours an overlay has.
	OverlayShades = 7
)

// Value returns a tile's measure: agents a square metre, m/s, the share that is stuck, the cost of ground,
// or nanoseconds a square metre and a step.
func (o *Overlay) Value(tile *view.Tile) float32 {
	switch o.Measure {
	case OverlaySpeed:
		return tile.Speed
	case OverlayStuck:
		return float32(tile.Stuck) / float32(tile.Agents)
	case OverlayCongestion:
		return tile.Toll
	case OverlayCost:
		return tile.Steering / (o.Size * o.Size)
	}
	return float32(tile.Agents) / (o.Size * o.Size)
}

// overlayRamp runs from cool to hot and rises in lightness, so that it reads without telling hues apart.
var overlayRamp = [OverlayShades]view.Color{
	{R: 0.16, G: 0.25, B: 0.75}, {R: 0.36, G: 0.28, B: 0.85}, {R: 0.66, G: 0.27, B: 0.75}, {R: 0.92, G: 0.3, B: 0.45},
	{R: 1, G: 0.5, B: 0.2}, {R: 1, G: 0.76, B: 0.2}, {R: 1, G: 1, B: 0.55},
}

// shade returns the place of a value in the ramp. Trouble is always at the hot end, so for speed that is the slow one.
func (o *Overlay) shade(value float32) int {
	share := geom.Clamp((value-o.Least)/(o.Most-o.Least), 0, 1)
	if o.Measure == OverlaySpeed {
		share = 1 - share
	}
	return int(share*(OverlayShades-1) + 0.5)
}

// Color returns the colour of a value.
func (o *Overlay) Color(value float32) view.Color { return overlayRamp[o.shade(value)] }

// overlayCache keeps the overlay while neither the world nor the request changes, and for a moment while the world runs.
type overlayCache struct {
	watch   OverlayWatch
	tick    int
	world   *sim.World
	madeAt  time.Time
	cost    time.Duration
	overlay *Overlay
	shades  []uint8 // by tile
}

func (c *overlayCache) fill(u *Update, l *loop) {
	watch := l.watch.Overlay
	probe := l.world.Probe()
	if watch.Measure == "" {
		*c = overlayCache{}
		u.Overlay = nil
		return
	}
	due := l.world.Tick() != c.tick && time.Since(c.madeAt) > max(overlayEvery, 5*c.cost)
	if due || l.offTheClock() || watch != c.watch || l.world != c.world {
		start := time.Now()
		c.make(probe, watch, l.history.Definitions().Rules)
		c.watch = watch
		c.tick = l.world.Tick()
		c.world = l.world
		c.madeAt = start
		c.cost = time.Since(start)
	}
	u.Overlay = c.overlay
	if len(u.Kinds) != u.OwnKinds || !addTintedKinds(&u.Picture, overlayRamp[:]) {
		return
	}
	for i := range u.Actors {
		if tile := probe.TileAt(u.Actors[i].Position); tile >= 0 {
			u.Actors[i].Kind += uint16(1+c.shades[tile]) * uint16(u.OwnKinds)
		}
	}
}

func (c *overlayCache) make(probe *sim.Probe, watch OverlayWatch, set *rules.Set) {
	o := &Overlay{Measure: watch.Measure, Size: minTileSize}
	for o.Size*tilesAcross < 2*watch.Radius {
		o.Size *= 2
	}
	o.Tiles = probe.Tiles(watch.Around, watch.Radius, o.Size)
	o.Least, o.Most = o.scale(set)
	o.Marks = make([]view.CellMark, len(o.Tiles))
	c.shades = c.shades[:0]
	for i := range o.Tiles {
		shade := o.shade(o.Value(&o.Tiles[i]))
		o.Marks[i] = view.CellMark{Center: o.Tiles[i].Center, State: view.CellTinted, Tint: tint(overlayRamp[shade])}
		o.Stuck += o.Tiles[i].Stuck
		c.shades = append(c.shades, uint8(shade))
	}
	c.overlay = o
}

// scale returns the ends of the colours. Where it can, it goes by the definitions, so that a colour keeps its meaning as the crowd moves.
func (o *Overlay) scale(set *rules.Set) (least, most float32) {
	var common rules.Kind
	for _, kind := range set.Kinds.Sorted {
		if kind.Population > common.Population {
			common = *kind
		}
	}
	switch o.Measure {
	case OverlayDensity:
		return 0, roundUp(2.4 / max(common.Body.Space*common.Body.Space, 0.01)) // a little over a settled crowd's
	case OverlaySpeed:
		return 0, max((common.Movement.Speed.Min+common.Movement.Speed.Max)/2, 0.1)
	case OverlayStuck:
		return 0, 1
	case OverlayCongestion:
		return 1, 1 + max(6*set.Scene.Nav.Congestion, 1)
	}
	values := make([]float32, len(o.Tiles)+1)
	for i := range o.Tiles {
		values[i] = o.Value(&o.Tiles[i])
	}
	slices.Sort(values) // so that a few steps that the system interrupted do not set the scale
	return 0, roundUp(max(values[len(values)*98/100], 1))
}

// roundUp rounds up to one significant digit.
func roundUp(value float32) float32 {
	unit := math.Pow(10, math.Floor(math.Log10(float64(value))))
	return float32(math.Ceil(float64(value)/unit) * unit)
}
