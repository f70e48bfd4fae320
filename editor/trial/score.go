package trial

import (
	"fmt"

	"swarmlab/sim"
)

// Result is a world at the end of a run.
type Result struct {
	Ticks  int    `json:"ticks"`
	Hash   string `json:"hash"` // text, because most JSON readers would round a number of 64 bits
	Agents int    `json:"agents"`
	sim.Totals
}

// ResultOf describes a world.
func ResultOf(w *sim.World) Result {
	return Result{w.Tick(), fmt.Sprintf("%016x", w.Hash()), w.Population(), w.Totals()}
}

// Handling is how the hero answered the player.
type Handling struct {
	ComboSeconds float64 `json:"combo_seconds"` // for which an ability that chains was active
	Taken        int     `json:"presses_taken"` // at once, or from the buffer
	Missed       int     `json:"presses_missed"`
}

// Score is what has come of a fight so far.
type Score struct {
	sim.Totals
	Handling
}

// Measure is one number of a Score.
type Measure struct {
	Name     string
	Decimals int
	Unit     string
	Better   int // 1 if more is better for the player, and -1 if less is
	Of       func(*Score) float64
}

// Measures lists them.
var Measures = []Measure{
	{"Hits", 0, "", 1, func(s *Score) float64 { return float64(s.Hits) }},
	{"Kills", 0, "", 1, func(s *Score) float64 { return float64(s.Kills) }},
	{"Damage dealt", 0, "", 1, func(s *Score) float64 { return s.DamageDealt }},
	{"Damage taken", 0, "", -1, func(s *Score) float64 { return s.DamageTaken }},
	{"Combo time", 2, " s", 0, func(s *Score) float64 { return s.ComboSeconds }},
	{"Presses taken", 0, "", 1, func(s *Score) float64 { return float64(s.Taken) }},
	{"Presses missed", 0, "", -1, func(s *Score) float64 { return float64(s.Missed) }},
}
