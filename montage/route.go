package montage

// Stretch is a span of a montage that plays with no jump inside it.
type Stretch struct{ From, To Time }

// Route returns the spans that one pass plays, in order, if the key is
// released at once. It stops where it would repeat itself.
func (t *Timeline) Route() []Stretch {
	var route []Stretch
	taken := map[*jump]bool{}
	for place := Time(0); ; {
		j := t.jumpAfter(place, true)
		if j == nil {
			return append(route, Stretch{place, t.length})
		}
		if taken[j] {
			return route
		}
		route = append(route, Stretch{place, j.from})
		taken[j] = true
		place = j.to
	}
}

// After returns where the playhead is when it has advanced from place by some montage
// time, following the jumps. The result can be past the end.
func (t *Timeline) After(place, by Time, held bool) Time {
	for {
		j := t.jumpAfter(place, !held)
		if j == nil || place+by < j.from {
			return place + by
		}
		place, by = j.to, by-max(j.from-place, 0)
	}
}
