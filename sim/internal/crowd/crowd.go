// Package crowd steers the agents and moves them.
package crowd

import (
	"swarmlab/sim/geom"
	"swarmlab/sim/internal/actors"
	"swarmlab/sim/internal/buffer"
	"swarmlab/sim/internal/env"
	"swarmlab/sim/internal/routing"
	"swarmlab/sim/internal/spatial"
	"swarmlab/sim/internal/targeting"
	"swarmlab/sim/nav"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// Crowd has no state of its own: all that it decides is written to the actors.
type Crowd struct {
	env     *env.Env
	actors  *actors.Table
	grid    *spatial.Grid
	targets *targeting.Targets
	routes  *routing.Routes

	quarries []quarry
	gaits    []gait // by kind
	rushes   []rush // by kind
	tiers    tiers
	followed struct {
		row      int32
		decision decision
	}
	rows, others []int32
	leaving      [][]int32 // by chunk
	steer, move  func(chunk int)
}

type quarry struct {
	targeting.Target
	Field *nav.Field
	Lean  geom.Vec2
}

// New returns the crowd of a world. Call Adopt before using it.
func New(e *env.Env, table *actors.Table, grid *spatial.Grid, targets *targeting.Targets, routes *routing.Routes) *Crowd {
	c := &Crowd{env: e, actors: table, grid: grid, targets: targets, routes: routes}
	c.steer, c.move = c.steerChunk, c.moveChunk
	return c
}

// Adopt derives what follows from new rules.
func (c *Crowd) Adopt() {
	kinds := &c.env.Rules.Kinds
	c.deriveTiers()
	c.gaits, c.rushes = buffer.Resized(c.gaits, kinds.Len()), buffer.Resized(c.rushes, kinds.Len())
	for _, kind := range kinds.Sorted {
		c.gaits[kind.Index], c.rushes[kind.Index] = newGait(&kind.Movement, c.env.Seconds()), newRush(kind)
	}
}

// Steer decides where each agent wants to go. It returns the rows, by chunk, of those that leave at the end of their path.
func (c *Crowd) Steer(followed int32) [][]int32 {
	c.quarries = buffer.Resized(c.quarries, len(c.targets.ByRef))
	for ref, target := range c.targets.ByRef {
		c.quarries[ref] = quarry{Target: target, Field: c.routes.Field(actors.TargetRef(ref))}
	}
	for _, ref := range c.targets.Active {
		c.quarries[ref].Lean = c.measureLean(&c.quarries[ref])
	}
	c.followed.row = followed
	c.leaving = buffer.Grown(c.leaving, c.actors.Chunks())
	for i := range c.leaving {
		c.leaving[i] = c.leaving[i][:0]
	}
	c.env.Workers.Run(c.actors.Chunks(), c.steer)
	return c.leaving
}

// Move advances the agents by a tick. others lists the rows that are not agents, in order.
func (c *Crowd) Move(others []int32) {
	c.others = others
	workers := c.env.Workers
	if c.env.Surface == nil {
		workers = c.env.LightWorkers(c.actors.Len)
	}
	workers.Run(c.actors.Chunks(), c.move)
	if c.env.Rules.Settings.BodyBlocking {
		c.blockBodies()
	}
}

// Passes returns each pass's part in the last decision of the followed agent.
func (c *Crowd) Passes() []view.Pass {
	d := &c.followed.decision
	return []view.Pass{
		{Name: "Approach & Press", Push: d.approach.Add(d.retreat).Add(d.sidestep)}, {Name: "Personal Space", Push: d.space},
		{Name: "Idle Motion", Push: d.idle}, {Name: "Follow Path", Push: d.path},
	}
}

func (c *Crowd) kindOf(row int32) *rules.Kind {
	return c.env.Rules.Kinds.At(c.actors.Identity[row].Kind)
}
