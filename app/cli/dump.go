package cli

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"swarmlab/projects/csvcell"
	"swarmlab/sim"
)

const dumpHeader = "id,archetype,x,y,z,yaw,health,shield,speed,target,awareness,state,tags,vx,vz"

// writeDump writes the living agents as CSV, in the order of their ids.
func writeDump(w io.Writer, world *sim.World) error {
	agents := slices.AppendSeq(make([]sim.Agent, 0, world.Population()), world.Agents())
	slices.SortFunc(agents, func(a, b sim.Agent) int { return cmp.Compare(a.ID, b.ID) })
	table := csv.NewWriter(w)
	if err := table.Write(strings.Split(dumpHeader, ",")); err != nil {
		return err
	}
	for _, a := range agents {
		if err := table.Write([]string{
			strconv.FormatUint(uint64(a.ID), 10), csvcell.Text(a.Archetype),
			csvcell.Number(a.Position.X), csvcell.Number(a.Position.Y), csvcell.Number(a.Position.Z), csvcell.Number(a.Yaw),
			csvcell.Number(a.Health), csvcell.Number(a.Shield), csvcell.Number(a.Speed),
			csvcell.Text(a.Target), csvcell.Number(a.Awareness), a.State, csvcell.Text(strings.Join(a.Tags, " ")),
			csvcell.Number(a.Velocity.X), csvcell.Number(a.Velocity.Z),
		}); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}
