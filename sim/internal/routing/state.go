package routing

import (
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/digest"
	"swarmlab/sim/nav"
)

// State is the part of Routes that a snapshot holds. A field follows from the map, its order and the load that this names.
type State struct {
	// routes has one for each class at each of the active targets' slots, and then one for each waypoint.
	routes      []route
	refreshFrom int // the first tick in which a field may be solved again for a new load
	congestion
	spotGoals [MaxSpotFields]spotGoal
}

// route leads one class of agent to a target or a waypoint.
type route struct {
	whole plan
	// near leads the agents round a moving target to where it is now. Further off, whole leads to where it lately was.
	near       plan
	activation uint32 // of the target
	usedAt     int    // the tick in which an agent last followed it to a waypoint
}

// plan is a field that agents follow, and the one that will replace it.
type plan struct {
	current, next order
	startedAt     int // the tick in which the latest was ordered
	due           int // the tick in which next takes over
}

// order says how to solve a field. The zero value is none.
type order struct {
	given  bool
	near   bool
	anchor nav.Cell // where the target or the waypoint is, whether or not the class fits there
	limit  int      // cells; 0 for all
	load   int      // its place in State.loads
	rate   float32  // of the tolls
}

// names reports whether a load is in use.
func (s *State) names(load int) bool {
	for i := range s.routes {
		r := &s.routes[i]
		if r.whole.current.load == load || r.whole.next.load == load || r.near.current.load == load || r.near.next.load == load {
			return true
		}
	}
	return load == s.latest
}

// CopyFrom makes a deep copy in s's own memory.
func (s *State) CopyFrom(from *State) {
	own := *s
	*s = *from
	s.routes = buffer.Copied(own.routes, from.routes)
	s.average = buffer.Copied(own.average, from.average)
	s.loads = buffer.Grown(own.loads, len(from.loads))
	for place := range s.loads {
		s.loads[place] = load{levels: s.loads[place].levels[:0]}
		if place > 0 && from.names(place) {
			s.loads[place] = load{buffer.Copied(s.loads[place].levels, from.loads[place].levels), from.loads[place].sum}
		}
	}
}

// Size returns the bytes that the state holds, with or without its spare room.
func (s *State) Size(spare bool) int {
	bytes := buffer.Size(s.routes, spare) + buffer.Size(s.average, spare) + buffer.Size(s.loads, spare)
	for place, l := range s.loads {
		if spare || s.names(place) {
			bytes += buffer.Size(l.levels, spare)
		}
	}
	return bytes
}

// Hash adds the state to a hash.
func (s *State) Hash(h *digest.Hasher) {
	for i := range s.routes {
		r := &s.routes[i]
		if *r == (route{}) {
			continue
		}
		h.Ints(i, r.usedAt, int(r.activation))
		for _, p := range [...]*plan{&r.whole, &r.near} {
			h.Ints(p.startedAt, p.due)
			for _, o := range [...]order{p.current, p.next} {
				h.Ints(int(o.anchor), o.limit, int(s.loadSum(o.load)))
				h.Floats(o.rate)
				h.Bools(o.given, o.near)
			}
		}
	}
	h.Ints(s.refreshFrom, int(s.loadSum(s.latest)))
	digest.Column(h, s.average)
	for place := 1; place < len(s.loads); place++ {
		if s.names(place) {
			digest.Column(h, s.loads[place].levels)
		}
	}
	for _, spot := range s.spotGoals {
		h.Ints(int(spot.cell), int(spot.class))
		h.Bools(spot.taken)
	}
}
