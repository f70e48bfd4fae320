package cli

import (
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"swarmlab/projects/characters"
)

func (p *program) clipsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "clips MODEL",
		Short: "List the joints and clips of a glTF, GLB or FBX file",
		Long: "Prints how many joints the model's skins use, and each clip's duration in seconds and root motion:\n" +
			"how far it carries the joint that travels along x, y and z. That is in the file's own units, or for FBX in metres.",
		Example: `  swarmlab clips Knight.glb
  swarmlab clips Fox/Fox.gltf --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one glTF, GLB or FBX file, not %d", len(args))
			}
			return nil
		},
		RunE: p.action(p.clips),
	}
}

type clipsResult struct {
	Joints int          `json:"joints"`
	Clips  []clipResult `json:"clips"`
}

type clipResult struct {
	Name       string     `json:"name"`
	Duration   float64    `json:"duration"`
	RootMotion [3]float64 `json:"root_motion"`
}

func (r clipsResult) String() string {
	text := fmt.Appendf(nil, "joints: %d\nclips: %d\n", r.Joints, len(r.Clips))
	width := 0
	for _, clip := range r.Clips {
		width = max(width, len(clip.Name))
	}
	for _, clip := range r.Clips {
		text = fmt.Appendf(text, "  %-*s  %.4f s  root motion %.3f\n", width, clip.Name, clip.Duration, clip.RootMotion)
	}
	return string(text)
}

func (p *program) clips(ctx context.Context, args []string) error {
	file, err := characters.ReadFileContext(ctx, args[0])
	if err != nil {
		return err
	}
	// The file's numbers have about seven digits. Adding zero turns -0 into 0.
	tidy := func(n float64) float64 { return math.Round(n*1e6)/1e6 + 0 }
	m := file.Model
	result := clipsResult{m.Joints, make([]clipResult, len(m.Clips))}
	root := m.TravellingJoint()
	for i, clip := range m.Clips {
		result.Clips[i] = clipResult{Name: clip.Name, Duration: tidy(clip.Duration)}
		if len(clip.Tracks) > 0 {
			moved := m.Travel(m.Straightened(clip, root), root).At(clip.Duration)
			result.Clips[i].RootMotion = [3]float64{tidy(moved[0]), tidy(moved[1]), tidy(moved[2])}
		}
	}
	return printResult(p, result)
}
