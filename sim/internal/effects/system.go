// Package effects owns the actors' attributes, tags, lasting effects and cooldowns.
//
// Effects and cooldowns are timers in one pool, linked from their actor's Status. Damage is only
// queued here: package damage resolves it once all of a tick's abilities have acted.
package effects

import (
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/present"
	"swarmlab/sim/rules"
)

// CastIndex names an active ability, in the pool of package ability. 0 is none.
type CastIndex = uint32

// System applies effects, and runs their timers.
type System struct {
	State

	env      *env.Env
	actors   *actors.Table
	feedback *present.Feedback

	// CastTags returns the tags that an actor holds through its active abilities, but for one. Set it before use.
	CastTags func(row int32, except CastIndex) rules.Tags

	due    []timerIndex
	damage []Damage
}

// New returns a system in which no actor has an effect.
func New(e *env.Env, table *actors.Table, feedback *present.Feedback) *System {
	return &System{env: e, actors: table, feedback: feedback}
}
