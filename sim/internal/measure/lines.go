// Package measure counts the agents that cross the scene's measuring lines, and sums up the crowd by place.
package measure

import (
	"swarmlab/montage"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/timing"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

const (
	// longestMove is how far, in metres, an agent can come in one tick and still be counted.
	longestMove = 3
	// pieceLength is how much of a line, in metres, one look into the grid covers.
	pieceLength = 8
)

// Lines is the counts of the scene's measuring lines. The zero value is ready.
type Lines struct {
	State
	rows []int32
}

type tally struct {
	of       def.Line
	counting bool
	total    view.Crossings
	first    int                                  // the first second that it counted from its start
	bySecond [view.LineSeconds + 1]view.Crossings // a ring, by the second of the run
}

func secondOf(t montage.Time) int { return int(t / montage.Second) }

// Adopt starts afresh the lines that new rules add or move.
func (l *Lines) Adopt(e *env.Env) {
	l.tallies = buffer.Grown(l.tallies, e.Rules.Lines.Len())
	for _, line := range e.Rules.Lines.Sorted {
		if t := &l.tallies[line.Index]; !t.counting || t.of != line.Line {
			*t = tally{of: line.Line, counting: true, first: secondOf(e.Now() + montage.Second - 1)}
		}
	}
	for index := range l.tallies {
		if e.Rules.Lines.At(rules.Index(index)) == nil {
			l.tallies[index].counting = false
		}
	}
}

// Count adds the crossings of the move that has just been made. The grid is of the positions before it.
func (l *Lines) Count(e *env.Env, table *actors.Table, grid *spatial.Grid) {
	if len(e.Rules.Lines.Sorted) == 0 {
		return
	}
	watch := e.Meter.Start()
	defer watch.Lap(timing.Lines)
	second := secondOf(e.Now())
	for _, line := range e.Rules.Lines.Sorted {
		t := &l.tallies[line.Index]
		now := &t.bySecond[second%len(t.bySecond)]
		if e.Tick > 0 && secondOf(e.Now()-e.Step) != second {
			*now = view.Crossings{}
		}
		span := line.To.Sub(line.From)
		pieces := int(span.Flat().Len()/pieceLength) + 1
		for piece := range pieces {
			middle := line.From.Add(span.Scale((float32(piece) + 0.5) / float32(pieces)))
			l.rows = grid.Within(l.rows[:0], middle, pieceLength/2+longestMove, geom.Abs(span.Y)+actors.Storey)
			for _, row := range l.rows {
				way, share := crossing(line.Line, table.Position[row], table.Motion[row].Moved)
				if way == 0 || table.Identity[row].Role != actors.Agent || min(int(share*float32(pieces)), pieces-1) != piece {
					continue
				}
				if way > 0 {
					now.Forward, t.total.Forward = now.Forward+1, t.total.Forward+1
				} else {
					now.Back, t.total.Back = now.Back+1, t.total.Back+1
				}
			}
		}
	}
}

// crossing returns 1 if a move that ends at a point crosses a line forward, -1 if back, or else 0. share is how far along the line.
func crossing(line def.Line, end geom.Vec3, moved geom.Vec2) (way int, share float32) {
	span, offset := line.To.Sub(line.From).Flat(), end.Sub(line.From).Flat()
	before := end.Flat().Sub(moved).Sub(line.From.Flat()).Dot(span.Side())
	after := offset.Dot(span.Side())
	if (before > 0) == (after > 0) {
		return 0, 0
	}
	share = offset.Sub(moved.Scale(after/(after-before))).Dot(span) / span.Dot(span)
	switch {
	case share < 0 || share > 1 || geom.Abs(end.Y-geom.Lerp(line.From.Y, line.To.Y, share)) > actors.Storey:
		return 0, 0
	case after > 0:
		return 1, share
	}
	return -1, share
}

// Append appends each line with its counts, in order of name.
func (l *Lines) Append(dst []view.Line, e *env.Env) []view.Line {
	second := secondOf(e.Now())
	for _, line := range e.Rules.Lines.Sorted {
		t := &l.tallies[line.Index]
		shown := view.Line{Name: line.Name, From: line.From, To: line.To, Total: t.total, Seconds: min(max(second-t.first, 0), view.LineSeconds)}
		for ago := range shown.Seconds {
			shown.BySecond[ago] = t.bySecond[(second-1-ago)%len(t.bySecond)]
		}
		dst = append(dst, shown)
	}
	return dst
}
