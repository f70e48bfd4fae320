// Package sim runs a swarm: a deterministic, fixed-step world of actors with
// abilities, effects, steering and navigation.
//
// To play a project, get a [World] from package projects, or from [New]. Call
// [World.Step] once a tick with the player's input, then read [World.Events],
// [World.Agents] and [World.Totals].
//
// To edit while it runs, compile new rules and call [World.Apply] between steps.
//
// To go back in time, use [World.Save] and [World.Restore]. The same rules, seed
// and input give the same [World.Hash] at any worker count and on any processor.
//
// To draw or inspect it, use [World.Pack] and [World.Inspect], which fill the
// plain types of package view.
//
// A World belongs to one goroutine at a time.
package sim
