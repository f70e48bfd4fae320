package montage

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// Library describes a character's clips, by name.
type Library map[string]ClipInfo

// ClipInfo is all that the simulation needs of a clip.
type ClipInfo struct {
	Duration float64 // seconds
	Travel   Path    // of its root joint, in metres, with the character facing +Z
}

// Path is an offset that changes over time, straight from each waypoint to the next. An empty one stays at zero.
type Path []Waypoint

// Waypoint is a point of a Path.
type Waypoint struct {
	Time   float64    // seconds
	Offset [3]float64 // x, y and z
}

// At returns the offset at a time. It holds still before the first waypoint and after the last.
func (p Path) At(seconds float64) (offset [3]float64) {
	next := sort.Search(len(p), func(i int) bool { return p[i].Time > seconds })
	switch {
	case len(p) == 0:
		return offset
	case next == 0 || next == len(p):
		return p[max(next-1, 0)].Offset
	}
	from, to := p[next-1], p[next]
	share := (seconds - from.Time) / (to.Time - from.Time)
	for i := range offset {
		offset[i] = from.Offset[i] + float64((to.Offset[i]-from.Offset[i])*share)
	}
	return offset
}

// Travel returns how far a clip has carried a joint since time 0, in the skeleton's space. The joints
// above it add their translations but keep their rest rotations, which makes the result the same on every machine.
func (s *Skeleton) Travel(clip *Clip, joint int) Path {
	var tracks []*Track
	var times []float64
	for ; joint >= 0; joint = s.Parents[joint] {
		for i := range clip.Tracks {
			if track := &clip.Tracks[i]; track.Joint == joint && track.Property == Translation {
				tracks = append(tracks, track)
				times = track.appendSampleTimes(times)
				break
			}
		}
	}
	slices.Sort(times)
	var path Path
	for _, seconds := range slices.Compact(times) {
		point := Waypoint{Time: seconds}
		for _, track := range tracks {
			start, now := track.at(0), track.at(seconds)
			moved := [3]float64{float64(now[0] - start[0]), float64(now[1] - start[1]), float64(now[2] - start[2])}
			for above := s.Parents[track.Joint]; above >= 0; above = s.Parents[above] {
				moved = s.Rest[above].scaleAndRotate(moved)
			}
			point.Offset = addDelta(point.Offset, [3]float64{}, moved)
		}
		path = append(path, point)
	}
	return path
}

// appendSampleTimes appends times between which the track is linear, or nearly so.
func (t *Track) appendSampleTimes(times []float64) []float64 {
	const pieces = 16
	for i, key := range t.Times {
		for piece := 1; i > 0 && t.Interpolation != Linear && piece < pieces; piece++ {
			times = append(times, float64(lerp(t.Times[i-1], key, float32(piece)/pieces)))
		}
		times = append(times, float64(key))
	}
	return times
}

// addDelta returns base + (to - from).
func addDelta(base, from, to [3]float64) [3]float64 {
	return [3]float64{base[0] + (to[0] - from[0]), base[1] + (to[1] - from[1]), base[2] + (to[2] - from[2])}
}

// Stride is a root motion displacement over the ground, in micrometres. It uses integers
// so that the sum is the same however time is split into steps.
type Stride struct{ side, ahead int64 }

const micrometres = 1e6

// Metres returns the stride's x and z for an owner that faces +Z.
func (s Stride) Metres() (side, ahead float64) {
	return float64(s.side) / micrometres, float64(s.ahead) / micrometres
}

// Add returns the sum of two strides.
func (s Stride) Add(other Stride) Stride { return Stride{s.side + other.side, s.ahead + other.ahead} }

// Moves reports whether the montage has root motion, even if that stays in place.
func (m *Montage) Moves() bool { return m.RootMotion == FromClip || m.RootMotion == FromCurve }

// Travel returns the root motion from the start up to a time, played straight through.
func (t *Timeline) Travel(until Time) Stride {
	const limit = 1e15 // keeps the conversion defined for a damaged clip
	at := t.path.At(min(until, t.length).Seconds())
	whole := func(metres float64) int64 {
		if scaled := math.Round(metres * micrometres); math.Abs(scaled) < limit {
			return int64(scaled)
		}
		return 0
	}
	return Stride{whole(at[0]), whole(at[2])}
}

func (m *Montage) path(clips Library) Path {
	switch m.RootMotion {
	case FromClip:
		return m.clipPath(clips)
	case FromCurve:
		path := Path{{}}
		for _, key := range m.Curve {
			if key.Time > 0 {
				path = append(path, Waypoint{key.Time, [3]float64{2: key.Distance}})
			}
		}
		slices.SortStableFunc(path, func(a, b Waypoint) int { return cmp.Compare(a.Time, b.Time) })
		return path
	}
	return nil
}

// clipPath joins the travel of whichever segment shows, between each two edges of segments.
func (m *Montage) clipPath(clips Library) Path {
	var edges []float64
	for _, s := range m.Segments {
		edges = append(edges, s.Start, s.Start+s.Length(clips[s.Clip].Duration))
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	var path Path
	var reached [3]float64
	for i := 1; i < len(edges); i++ {
		s := m.SegmentAt((edges[i-1]+edges[i])/2, clips)
		if s == nil {
			continue
		}
		clip := clips[s.Clip]
		from := s.ClipTime(edges[i-1], clip.Duration)
		to := s.ClipTime(edges[i], clip.Duration)
		origin := clip.Travel.At(from)
		path = append(path, Waypoint{edges[i-1], reached})
		for _, point := range clip.Travel {
			if point.Time > from && point.Time < to {
				path = append(path, Waypoint{
					min(edges[i-1]+(point.Time-from)/s.Speed, edges[i]),
					addDelta(reached, origin, point.Offset),
				})
			}
		}
		reached = addDelta(reached, origin, clip.Travel.At(to))
		path = append(path, Waypoint{edges[i], reached})
	}
	return path
}
