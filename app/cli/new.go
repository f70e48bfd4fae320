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
			"With --level, the project gets a copy of that level with navigation on. Its units and its up axis are\n" +
			"guessed, and the hero and the swarm start on its largest walkable region, or in the rooms under that.\n" +
			"Each choice is printed with the key that changes it.",
		Example: `  swarmlab new mygame
  swarmlab new defence --from towers
  swarmlab new crypt --level crypt.obj --set level.meshes.crypt.scale=0.01`,
		Args: oneArgument("the folder to write"),
		RunE: p.action(func(ctx context.Context, args []string) error { return p.create(ctx, args[0], example, level) }),
	}
	command.Flags().StringVar(&example, "from", examples.Default, "the `EXAMPLE` to copy: "+strings.Join(examples.Names(), ", "))
	command.Flags().StringVar(&level, "level", "", "an OBJ, glTF, GLB, FBX or Moving AI map `FILE` to play on")
	return command
}

type newResult struct {
	Project string      `json:"project"`
	Choices []newChoice `json:"choices,omitempty"`
}

// newChoice is a setting that was worked out from the level.
type newChoice struct {
	Key    string `json:"key"`
	Value  string `json:"value"` // as --set takes it
	Reason string `json:"reason"`
}

func (r newResult) String() string {
	var text strings.Builder
	for _, choice := range r.Choices {
		fmt.Fprintf(&text, "%s\n  %s=%s\n", choice.Reason, choice.Key, choice.Value)
	}
	if len(r.Choices) > 0 {
		text.WriteString("Give --set KEY=VALUE to choose differently.\n")
	}
	return text.String() + fmt.Sprintf("Wrote the project %s. Open it with: swarmlab %q\n", r.Project, r.Project)
}

func (p *program) create(ctx context.Context, dir, example, level string) error {
	doc, err := document.LoadExample(example)
	if err == nil && p.scene != "" {
		doc, err = doc.InScene(p.scene)
	}
	if err != nil {
		return err
	}
	var choices []levels.Choice
	if level != "" {
		doc, choices, err = starter.Start(ctx, doc, level, p.assignments, p.workers)
	} else {
		doc, err = doc.Assign(p.assignments...)
	}
	if err != nil {
		return err
	}
	if _, err := p.compile(doc); err != nil {
		return err
	}
	problems := new(levels.Loader).Check(doc)
	p.warn(problems.Warnings()...)
	if err := problems.Err(); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := doc.SaveNew(dir); err != nil {
		return err
	}
	result := newResult{Project: dir}
	for _, choice := range choices {
		result.Choices = append(result.Choices, newChoice{choice.Key.String(), choice.Value.String(), choice.Reason})
	}
	return printResult(p, result)
}
