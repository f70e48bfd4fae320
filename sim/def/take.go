package def

import (
	"sort"

	"swarmlab/sim/geom"
)

// Take is recorded or typed input that plays the same fight again.
type Take struct {
	Ticks int     `key:"ticks" unit:"ticks" range:"1,100000000" default:"600" help:"How long it runs."`
	Input []Input `key:"input" item:"input" help:"What the player does, in tick order."`
}

// Input is what the player does in one tick. Whatever it leaves unset stays as it was.
type Input struct {
	Tick    int        `key:"tick" range:"0,100000000" help:"The tick in which it takes effect."`
	Press   string     `key:"press" ref:"abilities" help:"An ability whose key goes down. It is held until released."`
	Release string     `key:"release" ref:"abilities" help:"An ability whose key comes up."`
	Aim     *geom.Vec3 `key:"aim" unit:"m" range:"-100000,100000" help:"The point in the world that the hero faces and aims at."`
	Move    *geom.Vec2 `key:"move" range:"-1,1" help:"The way that the hero runs, in x and z."`
}

// At returns the input of one tick.
func (t *Take) At(tick int) []Input {
	from := sort.Search(len(t.Input), func(i int) bool { return t.Input[i].Tick >= tick })
	to := sort.Search(len(t.Input), func(i int) bool { return t.Input[i].Tick > tick })
	return t.Input[from:to]
}
