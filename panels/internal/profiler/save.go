//go:build cgo

package profiler

import (
	"fmt"
	"io"
	"slices"

	"swarmlab/editor"
	"swarmlab/editor/profile"
	"swarmlab/panels/internal/command"
	"swarmlab/panels/widget"
)

// SaveChoices is a menu of the files that the Profiler can write.
func (p *Panel) SaveChoices() []command.Command {
	return []command.Command{
		p.saveAs("Chrome Trace", "trace.json", profile.WriteTrace),
		p.saveAs("CSV", "steps.csv", profile.WriteCSV),
		{Name: "Go CPU Profile…", Run: func() {
			p.AskWhereToSave(fmt.Sprintf("Profile the next %v", editor.CPUProfileLasts), "cpu.pprof", p.Editor.SaveCPUProfile)
		}},
	}
}

func (p *Panel) saveAs(name, file string, write func(io.Writer, []profile.Step) error) command.Command {
	return command.Command{Name: name + "…", Enabled: p.hasSteps, Run: func() {
		steps := slices.Clone(p.steps())
		p.AskWhereToSave(fmt.Sprintf("Save %s as %s", widget.Plural(len(steps), "step"), name), file, func(path string) {
			p.Editor.SaveFile(path, func(w io.Writer) error { return write(w, steps) })
		})
	}}
}
