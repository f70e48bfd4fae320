package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"swarmlab/projects/document"
	"swarmlab/projects/examples"
	"swarmlab/projects/levels"
	"swarmlab/projects/starter"
)

func (p *program) newCommand() *cobra.Command {
	var example, level string
	command := &cobra.Command{
		Use:   "new DIR",
		Short: "Write a new project",
		Long: "Writes a copy of an example into a folder that is missing or empty. Settings given with --set are saved in it.\n\n" +
			"With --level, the project gets a copy of that level with navigation on. The hero stands on\n" +
			"the largest walkable region, and the spawner main covers it.",
		Example: `  swarmlab new mygame
  swarmlab new defence --from towers
  swarmlab new crypt --level crypt.obj --set level.meshes.crypt.scale=0.01`,
		Args: oneArgument("the folder to write"),
		RunE: p.action(func(ctx context.Context, args []string) error { return p.create(ctx, args[0], example, level) }),
	}
	command.Flags().StringVar(&example, "from", examples.Default, "the `EXAMPLE` to copy: "+strings.Join(examples.Names(), ", "))
	command.Flags().StringVar(&level, "level", "", "an OBJ, glTF, GLB or Moving AI map `FILE` to play on")
	return command
}

type newResult struct {
	Project string `json:"project"`
}

func (r newResult) String() string {
	return fmt.Sprintf("Wrote the project %s. Open it with: swarmlab %q\n", r.Project, r.Project)
}

func (p *program) create(ctx context.Context, dir, example, level string) error {
	doc, err := document.LoadExample(example)
	if err == nil && p.scene != "" {
		doc, err = doc.InScene(p.scene)
	}
	if err != nil {
		return err
	}
	if level != "" {
		doc, err = starter.OnLevel(ctx, doc, level, p.assignments, p.workers)
	} else {
		doc, err = doc.Assign(p.assignments...)
	}
	if err != nil {
		return err
	}
	if _, err := p.compile(doc); err != nil {
		return err
	}
	if err := new(levels.Loader).Check(doc).Err(); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := doc.SaveNew(dir); err != nil {
		return err
	}
	return printResult(p, newResult{dir})
}
