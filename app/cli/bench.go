package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"swarmlab/editor"
	"swarmlab/editor/bench"
	"swarmlab/editor/profile"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim"
	"swarmlab/sim/rules"
)

// maxBenchTicks bounds the samples that are kept.
const maxBenchTicks = 1_000_000

type benchFlags struct {
	counts, scenarios             string
	ticks, warmUp                 int
	noRender, offscreen, portable bool
	quality, out, shots           string
}

func (p *program) benchCommand() *cobra.Command {
	flags := benchFlags{ticks: defaultTicks, warmUp: 120}
	command := &cobra.Command{
		Use:   "bench [PROJECT]",
		Short: "Measure the step and the frame at several populations",
		Long: "Plays by itself as fast as it can. For each population it waits until all have spawned, warms up,\n" +
			"and measures each scenario: moving (the hero stands), combat (it keeps up its area abilities) and, if asked,\n" +
			"burning (every agent is on fire). It needs a display, unless --no-render is given.",
		Example: `  swarmlab bench --no-render --counts 10000,1000000
  swarmlab bench --no-render --counts 1000000 --set settings.lod.enabled=false --warmup 3600
  swarmlab bench mygame --offscreen --ticks 120 --out results.txt --shots pictures`,
		Args:    cobra.MaximumNArgs(1),
		PreRunE: func(*cobra.Command, []string) error { return flags.check() },
		RunE: p.action(func(ctx context.Context, args []string) error {
			return p.bench(ctx, projectOrDefault(args), flags)
		}),
	}
	f := command.Flags()
	f.StringVar(&flags.counts, "counts", "", "the populations, as `N,N,…` (default: the six presets)")
	f.StringVar(&flags.scenarios, "scenarios", "moving,combat",
		"which to measure, as `NAMES`: "+strings.Join(bench.Scenarios, ", "))
	f.Var(countFlag{&flags.ticks, maxBenchTicks}, "ticks", "steps to measure for each row")
	f.Var(countFlag{&flags.warmUp, maxTicks}, "warmup", "steps to play first, once all have spawned")
	f.BoolVar(&flags.noRender, "no-render", false, "time the simulation alone, with no display")
	f.BoolVar(&flags.offscreen, "offscreen", false,
		"draw 1920x1080 to a texture, wait for the GPU each frame, and save the last picture")
	f.BoolVar(&flags.portable, "portable", false, "step without vector instructions")
	f.StringVar(&flags.quality, "quality", "", qualityHelp)
	f.StringVar(&flags.out, "out", "", "write the table to `FILE.txt`, with a .json and a .csv of every sample beside it")
	f.StringVar(&flags.shots, "shots", "", "save a picture of each row in `DIR`")
	return command
}

func (f *benchFlags) check() error {
	switch {
	case f.ticks == 0:
		return errors.New("--ticks must be at least 1")
	case f.out != "" && !strings.EqualFold(filepath.Ext(f.out), ".txt"):
		return fmt.Errorf("--out must name a .txt file, not %s; the .json and the .csv go beside it", f.out)
	case f.noRender && (f.offscreen || f.shots != "" || f.quality != ""):
		return errors.New("--no-render draws nothing, so it cannot go with --offscreen, --shots or --quality")
	}
	for _, name := range splitList(f.scenarios) {
		if !slices.Contains(bench.Scenarios, name) {
			return fmt.Errorf("there is no scenario %q%s", name, schema.SuggestOrList(name, bench.Scenarios))
		}
	}
	return checkQuality(&f.quality)
}

// splitList splits a flag at its commas.
func splitList(text string) []string {
	items := strings.Split(strings.ToLower(text), ",")
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return items
}

// populations reads --counts. With none given, it is the presets that the project has room for.
func populations(text string, limit int) ([]int, error) {
	if text == "" {
		counts := slices.Clone(editor.Presets)
		for i := range counts {
			counts[i] = min(counts[i], limit)
		}
		return slices.Compact(counts), nil
	}
	var counts []int
	for _, item := range splitList(text) {
		n, err := strconv.Atoi(item)
		if err != nil || n < 1 || n > limit {
			return nil, fmt.Errorf("--counts takes whole numbers from 1 to %d, which is settings.max_agents, and not %q",
				limit, item)
		}
		counts = append(counts, n)
	}
	return counts, nil
}

// benchRules compiles a project for each population, so that none can fail after measuring has begun.
func (p *program) benchRules(doc *document.Document, counts []int, scenarios []string) (sets []*rules.Set, err error) {
	if slices.Contains(scenarios, bench.Burning) {
		if doc, err = bench.WithFire(doc); err != nil {
			return nil, err
		}
	}
	for _, agents := range counts {
		populated, err := p.withAgents(doc, "--counts", strconv.Itoa(agents))
		if err != nil {
			return nil, err
		}
		set, problems := p.characters.Compile(populated)
		if set == nil {
			return nil, problems.Err()
		}
		if !set.Scene.Hero.Enabled && scenarios[len(scenarios)-1] != bench.Moving {
			return nil, fmt.Errorf("the scene %q has no hero to fight with; use --scenarios moving", doc.Scene())
		}
		sets = append(sets, set)
	}
	return sets, nil
}

func (p *program) bench(ctx context.Context, location string, flags benchFlags) error {
	loaded, err := p.loadPlay(location, playFlags{})
	if err != nil {
		return err
	}
	counts, err := populations(flags.counts, loaded.rules.Settings.MaxAgents)
	if err != nil {
		return err
	}
	plan := bench.Plan{WarmUp: flags.warmUp, Ticks: flags.ticks, Options: sim.Options{Workers: p.workers, Portable: flags.portable}}
	plan.Scenarios = slices.DeleteFunc(slices.Clone(bench.Scenarios), func(name string) bool {
		return !slices.Contains(splitList(flags.scenarios), name)
	})
	sets, err := p.benchRules(loaded.Document, counts, plan.Scenarios)
	if err != nil {
		return err
	}
	files, err := p.openBenchFiles(flags)
	defer files.close()
	if err != nil {
		return err
	}
	surface, err := p.surfaceOf(ctx, loaded)
	if err != nil {
		return err
	}
	report := &bench.Report{
		Project:  location,
		Version:  version(),
		Hardware: profile.ThisMachine(),
		Workers:  cmp.Or(p.workers, runtime.GOMAXPROCS(0)),
		Kernels:  plan.Options.Kernels(),
		WarmUp:   flags.warmUp,
		Ticks:    flags.ticks,
	}
	if !flags.noRender {
		if p.frontend == nil {
			return errNoWindow
		}
		if plan.Screen, err = p.frontend.OpenScreen(loaded.Launch, flags.offscreen, flags.quality); err != nil {
			return err
		}
		defer plan.Screen.Close()
		report.Display = new(plan.Screen.Describe())
	}
	plan.Measured = func(result *bench.Result) error {
		report.Results = append(report.Results, result)
		return files.saveShot(plan.Screen, result)
	}
	for i, set := range sets {
		measuring := p.startProgress(fmt.Sprintf("Measuring %d agents", counts[i]))
		plan.Progress = measuring.show
		err := plan.Run(ctx, set, surface, counts[i])
		measuring.clear()
		if err != nil {
			return err
		}
	}
	// The table comes first, so that a disk that has filled meanwhile does not lose it.
	return errors.Join(printResult(p, report), files.finish(plan.Screen, report))
}
