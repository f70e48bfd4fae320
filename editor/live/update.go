package live

import (
	"math"
	"time"

	"swarmlab/sim"
	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/view"
)

// Update is what the editor knows of the world.
type Update struct {
	view.Frame
	HasWorld  bool
	Totals    sim.Totals
	Steps     int // in all, through resets and replays
	Replaying bool
	Report    *view.Report // on the watched actor; nil if there is none
	Cells     *Cells       // nil if none are watched; the pointer changes when they do
	Trace     Trace        // of the latest combo
	Timing    Timing

	StepLength float64 // simulated seconds
	paused     bool
	steppedAt  time.Time
	interval   time.Duration
}

// Blend returns how much of the next step's real time has passed, from 0 to 1. It is false while paused.
func (u *Update) Blend() (float32, bool) {
	if u.paused || u.interval == 0 {
		return 0, false
	}
	return min(float32(time.Since(u.steppedAt))/float32(u.interval), 1), true
}

func (l *loop) publish() {
	if l.world == nil {
		return
	}
	start, u, w := time.Now(), l.back, l.world
	w.Pack(&u.Frame)
	u.HasWorld, u.Totals, u.Steps, u.Replaying = true, w.Totals(), l.steps, l.playback != nil
	u.StepLength, u.paused, u.steppedAt, u.interval = w.StepLength().Seconds(), l.paused, l.steppedAt, l.interval()
	u.Trace, u.Timing = l.combo.trace.copyInto(u.Trace), l.meter.latest
	watched := l.watch.Actor
	if l.watch.Hero {
		watched = w.Hero()
	}
	u.Report, u.Cells = w.Inspect(watched), l.cells.get(w, l.watch)

	r := l.runner
	r.mu.Lock()
	l.back, r.ready, r.fresh = r.ready, u, true
	r.mu.Unlock()
	l.changed, l.packCost = false, time.Since(start)
}

// maxMarks bounds the cell gizmos for each storey.
const maxMarks = 60_000

// Cells is the cell gizmos round a point. It never changes.
type Cells struct {
	Marks  []view.CellMark
	Size   float32 // a cell's side, in metres
	Radius float32 // the one drawn, which the limit on marks may have cut
}

// cellCache rebuilds the gizmos only when the map, the goal or the watched area changes.
type cellCache struct {
	key   cellKey
	cells *Cells
}

type cellKey struct {
	surface *nav.Map
	goal    nav.Cell
	around  geom.Vec3
	radius  float32
}

func (c *cellCache) get(w *sim.World, watch Watch) *Cells {
	surface, field := w.Navigation()
	if surface == nil || watch.CellRadius == 0 {
		*c = cellCache{}
		return nil
	}
	key := cellKey{surface, nav.NoCell, watch.CellsAround, watch.CellRadius}
	if field != nil {
		key.goal = field.Goal()
	}
	if key == c.key {
		return c.cells
	}
	cells := &Cells{Size: surface.CellSize(), Radius: min(watch.CellRadius, surface.CellSize()*geom.Sqrt(maxMarks/math.Pi))}
	if c.cells != nil {
		cells.Marks = make([]view.CellMark, 0, len(c.cells.Marks))
	}
	surface.VisitNear(watch.CellsAround, cells.Radius, func(cell nav.Cell, at geom.Vec3) {
		mark := view.CellMark{Center: at}
		switch {
		case cell == nav.NoCell:
			mark.State = view.CellBlocked
		case field == nil:
		case field.Reachable(cell):
			mark.Direction = field.Direction(cell, at.Flat())
		default:
			mark.State = view.CellCutOff
		}
		cells.Marks = append(cells.Marks, mark)
	})
	*c = cellCache{key, cells}
	return cells
}
