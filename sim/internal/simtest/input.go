package simtest

import (
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// XZ is a point on the ground.
func XZ(x, z float32) geom.Vec3 { return geom.Vec3{X: x, Z: z} }

// Press is an ability's key going down.
func Press(ability string) def.Input { return def.Input{Press: ability} }

// Release is an ability's key coming up.
func Release(ability string) def.Input { return def.Input{Release: ability} }

// Tap is a press and a release in one tick.
func Tap(ability string) def.Input { return def.Input{Press: ability, Release: ability} }

// Aim is the player aiming at a point.
func Aim(at geom.Vec3) def.Input { return def.Input{Aim: &at} }

// Move is the player running in a direction.
func Move(x, z float32) def.Input { return def.Input{Move: &geom.Vec2{X: x, Z: z}} }
