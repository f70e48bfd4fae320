package live

import (
	"swarmlab/sim"
	"swarmlab/sim/nav"
)

// quickCells is the size of map up to which a field for the gizmos is solved between two steps. A larger one would hold them up.
const quickCells = 60_000

// shownField is the field behind the gizmos. Agents read only its directions, so its costs are solved again here.
type shownField struct {
	route   sim.Route
	field   *nav.Field // nil if the route has no target
	version int        // rises with each change
	spare   *nav.Field
	solving bool
}

// of returns the field of a route. While the world runs on a large map, it may be that of a moment ago.
func (f *shownField) of(route sim.Route, l *loop) *nav.Field {
	switch {
	case route == f.route:
	case route.Surface == nil || route.Target == nav.NoCell:
		f.show(route, nil)
	case f.field == nil || route.Surface != f.route.Surface || l.offTheClock() || route.Surface.Cells() <= quickCells:
		field := f.take()
		field.SolveFor(route.Surface, l.world.Order(route))
		f.show(route, field)
	case !f.solving:
		f.solving = true
		field := f.take()
		order := l.world.Order(route)
		version := f.version
		runner := l.runner
		go func() {
			field.SolveFor(route.Surface, order)
			runner.do(func(*loop) {
				if f.version == version {
					f.show(route, field)
				}
				f.solving = false
			})
		}()
	}
	return f.field
}

func (f *shownField) take() *nav.Field {
	field := f.spare
	if field == nil {
		field = new(nav.Field)
	}
	f.spare = nil
	return field
}

func (f *shownField) show(route sim.Route, field *nav.Field) {
	f.route = route
	f.spare = f.field
	f.field = field
	f.version++
}
