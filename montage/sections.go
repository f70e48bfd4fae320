package montage

import (
	"cmp"
	"maps"
	"slices"
)

// shortestSection is the least that a section must last to jump, which bounds the jumps in one step.
const shortestSection = Second / 1000

// jump takes the playhead from the end of a section, or of a looping montage, to another place.
type jump struct {
	from, to     Time
	untilRelease bool
}

// jumps returns the montage's jumps in time order. A section whose successor is unknown or past the end goes straight on.
func (m *Montage) jumps(length Time) []jump {
	names := slices.SortedFunc(maps.Keys(m.Sections), func(a, b string) int {
		return cmp.Or(cmp.Compare(m.Sections[a].Start, m.Sections[b].Start), cmp.Compare(a, b))
	})
	var jumps []jump
	for i, name := range names {
		section, end := m.Sections[name], length
		if i+1 < len(names) {
			end = min(Seconds(m.Sections[names[i+1]].Start), length)
		}
		next, named := m.Sections[section.Next]
		if to := Seconds(next.Start); named && to < length && to != end && end-Seconds(section.Start) >= shortestSection {
			jumps = append(jumps, jump{end, to, section.UntilRelease})
		}
	}
	if m.Loop {
		jumps = append(jumps, jump{from: length})
	}
	return jumps
}

// jumpAfter returns the first jump ahead of a place, or nil if the montage runs on to its end.
func (t *Timeline) jumpAfter(place Time, released bool) *jump {
	place = min(place, t.length-1) // an edit may leave the playhead past the end
	for i := range t.jumps {
		if j := &t.jumps[i]; j.from > place && (!j.untilRelease || !released) {
			return j
		}
	}
	return nil
}

// precedes reports whether a mark fires before a jump. One on the border of two sections belongs to the later.
func (t *Timeline) precedes(mark *Mark, j *jump) bool {
	return j == nil || mark.Time < j.from || j.from == t.length
}

// behind reports whether landing on a place skips a mark. Landing inside a window opens it.
func (t *Timeline) behind(mark *Mark, place Time) bool {
	if mark.Kind == NotifyFired {
		return mark.Time < place
	}
	other := t.marks[mark.partner].Time
	return min(mark.Time, other) < place && max(mark.Time, other) <= place
}

// timeToOpen returns the least montage time before a window opens, following the jumps that a release cannot stop.
// It reports false if they never lead there.
func (t *Timeline) timeToOpen(start *Mark, place Time) (Time, bool) {
	var passed Time
	for hop := range len(t.jumps) + 1 {
		j := t.jumpAfter(place, true)
		if (hop == 0 || !t.behind(start, place)) && t.precedes(start, j) {
			return passed + max(start.Time-place, 0), true
		}
		if j == nil {
			break
		}
		passed, place = passed+j.from-place, j.to
	}
	return 0, false
}
