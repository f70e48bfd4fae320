package cli

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"swarmlab/sim"
)

const dumpHeader = "id,archetype,x,y,z,yaw,health,shield,speed,target,awareness,state,tags"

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
			strconv.FormatUint(uint64(a.ID), 10), textCell(a.Archetype),
			numberCell(a.Position.X), numberCell(a.Position.Y), numberCell(a.Position.Z), numberCell(a.Yaw),
			numberCell(a.Health), numberCell(a.Shield), numberCell(a.Speed),
			textCell(a.Target), numberCell(a.Awareness), a.State, textCell(strings.Join(a.Tags, " ")),
		}); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

func numberCell(n float32) string { return strconv.FormatFloat(float64(n), 'f', -1, 32) }

// textCell keeps a spreadsheet from reading a name as a formula.
func textCell(text string) string {
	if text != "" && strings.ContainsAny(text[:1], "=+-@\t\r") {
		return "'" + text
	}
	return text
}
