package view

import "swarmlab/sim/geom"

// Number is the damage of one blow, floating over where it landed.
type Number struct {
	At     geom.Vec3 // floor level
	Amount float32
	Style  NumberStyle
	Age    float32 // 0 when it appears, 1 when it is gone
}

// NumberStyle is how a Number is written.
type NumberStyle uint8

// The styles.
const (
	NoNumber NumberStyle = iota
	PlainNumber
	HeavyNumber
	BurnNumber
)

// Sound is like events of one tick, merged.
type Sound struct {
	Name   string    // a built-in sound, or a file of the project
	Tick   int       // in which it began; 0 for a loop
	Count  int       // of the events, or for a crowd's loop, of its agents
	At     geom.Vec3 // of the one nearest the hero; unset if Placed is false
	Placed bool
	Volume float32 // 1 is as recorded
}
