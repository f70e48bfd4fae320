package montage

// Stretch is a part of a montage that plays with no jump inside it.
type Stretch struct{ From, To Time }

// Route returns what one pass plays, in order, if the key is let go at once. It stops where it would repeat itself.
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
		route, place, taken[j] = append(route, Stretch{place, j.from}), j.to, true
	}
}

// After returns where the playhead is some montage time after a place, following the jumps. It runs on past the end.
func (t *Timeline) After(place, by Time, held bool) Time {
	for {
		j := t.jumpAfter(place, !held)
		if j == nil || place+by < j.from {
			return place + by
		}
		place, by = j.to, by-max(j.from-place, 0)
	}
}
