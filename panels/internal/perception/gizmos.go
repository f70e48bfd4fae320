//go:build cgo

package perception

import (
	"swarmlab/editor"
	"swarmlab/panels/internal/agentinfo"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/widget"
	"swarmlab/sim/geom"
	"swarmlab/sim/view"
)

// maxStateRings keeps the rings round agents from becoming a net over a crowd.
const maxStateRings = 64

// Gizmos draws what agents see and hear.
type Gizmos struct {
	Editor     *editor.Editor
	PanelShown func() bool
}

// Visible reports whether the gizmos of all agents are drawn. Noises and the selected agent's cone always are.
func (g *Gizmos) Visible() bool { return g.PanelShown() && g.Editor.Rules().Perceives }

// Legend explains the gizmos, or is empty while they are hidden.
func (g *Gizmos) Legend() debugdraw.Legend {
	if !g.Visible() {
		return nil
	}
	var legend debugdraw.Legend
	for state := view.Unaware; state < view.States; state++ {
		legend.Add(debugdraw.Square, agentinfo.StateColor(state), agentinfo.StateNames[state])
	}
	legend.Add(widget.IconRemove, agentinfo.StateColor(view.Searching), "Last known position")
	legend.Add(debugdraw.Ring, widget.Bad, "Alert")
	legend.Add(debugdraw.Ring, widget.Ink, "Noise")
	return legend
}

// Draw adds cones of sight, last known positions, and rings for alerts and noises.
func (g *Gizmos) Draw(list *debugdraw.List) {
	world, visible := g.Editor.World(), g.Visible()
	for _, ring := range world.Rings {
		list.Color = widget.Bad
		if ring.Noise {
			list.Color = widget.Ink
		}
		if ring.Noise || visible {
			list.Circle(ring.At, ring.Radius*min(ring.Age*3, 1))
		}
	}
	if report := agentinfo.Selected(g.Editor); report != nil {
		outline := fillCone(list, &report.Mind.Glimpse)
		list.Path(outline...)
	}
	if visible {
		drawAgents(list, world.Glimpses)
	}
}

func drawAgents(list *debugdraw.List, agents []view.Glimpse) {
	crossed := map[geom.Vec3]bool{}
	for i := range agents {
		agent := &agents[i]
		if agent.State != view.NoProfile && i < maxStateRings { // a model need not take a tint, so a ring shows the state
			list.Color = agentinfo.StateColor(agent.State)
			list.Polygon(agent.Position, 0.8, 12)
		}
		fillCone(list, agent)
		if lastKnown := agent.Spot; agent.State >= view.Following && !crossed[lastKnown] {
			crossed[lastKnown] = true
			list.Color = agentinfo.StateColor(view.Searching)
			list.Path(lastKnown.Add(geom.Vec3{X: -0.5, Z: -0.5}), lastKnown.Add(geom.Vec3{X: 0.5, Z: 0.5}))
			list.Path(lastKnown.Add(geom.Vec3{X: -0.5, Z: 0.5}), lastKnown.Add(geom.Vec3{X: 0.5, Z: -0.5}))
		}
	}
}

// fillCone fills what an agent sees, in the colour of its state, and returns the outline.
func fillCone(list *debugdraw.List, agent *view.Glimpse) []geom.Vec3 {
	if agent.FieldOfView == 0 {
		return nil
	}
	outline := []geom.Vec3{agent.Position}
	for i, length := range agent.Cone {
		ray := agent.Facing.Turn(geom.Heading(agent.FieldOfView * (float32(i)/(view.ConeRays-1) - 0.5)))
		outline = append(outline, agent.Position.Add(ray.Scale(length).At(0)))
	}
	list.Color = agentinfo.StateColor(agent.State)
	for i := 2; i < len(outline); i++ {
		list.Triangle(agent.Position, outline[i-1], outline[i], [3]float32{0.42, 0.14, 0.14})
	}
	if agent.FieldOfView >= 360 {
		return outline[1:]
	}
	return append(outline, agent.Position)
}
