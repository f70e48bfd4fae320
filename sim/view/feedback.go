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

// Sound is one sound to play. All the events of one tick that play the same sound are merged into one.
type Sound struct {
	Name   string    // a built-in sound, or a file of the project
	Tick   int       // the tick in which it began; 0 for a loop
	Count  int       // how many events were merged; for a crowd's loop, how many agents are alive
	At     geom.Vec3 // where the event nearest the hero happened; unset if Placed is false
	Placed bool
	Volume float32 // 1 is as recorded
}
