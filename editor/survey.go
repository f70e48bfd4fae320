package editor

import (
	"context"

	"swarmlab/sim/geom"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
)

// travelSamples is how many places in a spawner's area its travel time is measured from.
const travelSamples = 96

// survey answers questions about the map in the background, and again whenever the map or the goal changes.
type survey struct {
	wanted, asked question
	cancel        context.CancelFunc // nil unless one is running
	field         nav.Field          // only the background touches it

	answer *nav.Answer
	report *Report
}

type question struct {
	surface   *nav.Map
	goal      nav.Cell
	archetype string     // as which surface shows the level; empty for any
	rules     *rules.Set // set if the report is wanted
	why       bool
	at        geom.Vec3
}

// Report is the level report.
type Report struct {
	nav.Report
	IslandCount int
	Travel      []Travel
	Queues      []Queue // at each of the chokes, which are in order of their wait
}

// Travel is how long a spawner's agents take to reach the goal, unhindered and at their mean speed.
type Travel struct {
	Spawner           string
	At                geom.Vec3
	Shortest, Longest float32 // seconds; 0 if none arrives
	CutOff            float32 // the share of its floor that has no route
}

// Queue is what the spawners' agents meet at a choke point, if all of them come at once by their shortest routes.
type Queue struct {
	Agents   int
	Capacity float32 // agents a second, for their mix; with none, for the most numerous archetype
	Wait     float32 // seconds until the last is through
}

// AskWhy asks about the floor at a point, until ForgetWhy.
func (e *Editor) AskWhy(at geom.Vec3) { e.survey.wanted.why, e.survey.wanted.at = true, at }

// ForgetWhy drops the question and its answer.
func (e *Editor) ForgetWhy() { e.survey.wanted.why, e.survey.answer = false, nil }

// Why returns the answer to AskWhy, or nil.
func (e *Editor) Why() *nav.Answer { return e.survey.answer }

// Report returns the level report, or nil until there is one. It is kept up to date for as long as it is asked for in each frame.
func (e *Editor) Report() *Report {
	e.survey.wanted.rules = e.rules
	return e.survey.report
}

func (s *survey) stop() {
	if s.cancel != nil {
		s.cancel()
	}
}

func (e *Editor) runSurvey() {
	s := &e.survey
	q := s.wanted
	q.surface = e.update.Surface
	q.goal = e.update.Goal
	q.archetype = e.watch.Cells.Archetype
	s.wanted.rules = nil
	if q.surface == nil {
		s.answer, s.report, s.asked = nil, nil, question{}
	}
	known := s.asked
	if q.rules == nil {
		known.rules = nil
	}
	if q.surface == nil || s.cancel != nil || q == known || !q.why && q.rules == nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.asked, s.cancel = q, cancel
	e.inBackground(func() func() {
		answer, report := s.answerWhy(q), s.makeReport(ctx, q)
		return func() {
			cancel()
			s.cancel = nil
			if s.wanted.why {
				s.answer = answer
			}
			if report != nil {
				s.report = report
			}
		}
	})
}

func (s *survey) answerWhy(q question) *nav.Answer {
	if !q.why {
		return nil
	}
	answer, found := q.surface.Why(q.at, q.goal)
	if !found {
		answer = nav.Answer{At: q.at, Text: "there is no floor here: it is outside the bounds, on no baked layer, or faces down"}
	}
	return &answer
}

func (s *survey) makeReport(ctx context.Context, q question) *Report {
	if q.rules == nil {
		return nil
	}
	var field *nav.Field
	if q.goal != nav.NoCell {
		field = &s.field
		field.Solve(q.surface, q.goal)
	}
	found, err := q.surface.Survey(ctx, field)
	if err != nil { // it was cancelled
		return nil
	}
	// A horde queues at the wider gaps too.
	found.Chokes = append(found.Chokes, found.Gaps...)
	found.Grounds = append(found.Grounds, make([]nav.Ground, len(found.Gaps))...)
	report := &Report{Report: found, IslandCount: q.surface.Islands()}
	if field != nil {
		report.addTraffic(ctx, q, field)
	}
	return report
}
