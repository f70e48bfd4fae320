package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"swarmlab/sim"
	"swarmlab/sim/def"
)

type runFlags struct {
	playFlags
	events, dump string
}

func (p *program) runCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:   "run PROJECT",
		Short: "Step a project with no window",
		Long: "Steps a project with no window, and prints the totals and the state hash.\n" +
			"The same project, seed and take give the same hash at any worker count.",
		Example: `  swarmlab run arena --take combo --events events.jsonl
  swarmlab run arena --agents 100000 --ticks 120 --json
  swarmlab run arena --take combo --set montages.light_a.rate=1.5 --dump agents.csv`,
		Args: projectArgument,
		RunE: p.action(func(ctx context.Context, args []string) error { return p.run(ctx, args[0], flags) }),
	}
	flags.addTo(command)
	command.Flags().StringVar(&flags.seed, "seed", "", "set settings.seed to `N`")
	command.Flags().StringVar(&flags.events, "events", "", "write every event to `FILE`, as JSON Lines")
	command.Flags().StringVar(&flags.dump, "dump", "", "write the final agents to `FILE`, as CSV")
	return command
}

type runResult struct {
	Ticks  int    `json:"ticks"`
	Hash   string `json:"hash"` // text, because most JSON readers would round a number of 64 bits
	Agents int    `json:"agents"`
	sim.Totals
}

func (r runResult) String() string {
	return fmt.Sprintf(`ticks: %d
hash: %s
agents: %d
hits: %d
kills: %d
damage_dealt: %.1f
damage_taken: %.1f
`, r.Ticks, r.Hash, r.Agents, r.Hits, r.Kills, r.DamageDealt, r.DamageTaken)
}

func (p *program) run(ctx context.Context, location string, flags runFlags) error {
	loaded, err := p.loadPlay(location, flags.playFlags)
	if err != nil {
		return err
	}
	files := outputs{stdout: p.stdout}
	defer files.close()
	events, err := files.create(flags.events)
	if err != nil {
		return err
	}
	dump, err := files.create(flags.dump)
	if err != nil {
		return err
	}

	surface, err := p.surfaceOf(ctx, loaded)
	if err != nil {
		return err
	}
	world := sim.New(loaded.rules, surface, sim.Options{Workers: p.workers})
	defer world.Close()
	if err := p.step(ctx, world, loaded, events); err != nil {
		return err
	}

	if dump != nil {
		if err := writeDump(dump, world); err != nil {
			return fmt.Errorf("cannot write %s: %w", flags.dump, err)
		}
	}
	if err := files.commit(); err != nil {
		return err
	}
	return printResult(p, resultOf(world))
}

func resultOf(world *sim.World) runResult {
	return runResult{world.Tick(), fmt.Sprintf("%016x", world.Hash()), world.Population(), world.Totals()}
}

// step plays every tick. events may be nil.
func (p *program) step(ctx context.Context, world *sim.World, loaded play, events io.Writer) error {
	running := p.startProgress("Running")
	defer running.clear()
	take := loaded.take
	if take == nil {
		take = new(def.Take)
	}
	encoder := json.NewEncoder(events)
	for tick := 0; tick < loaded.ticks && ctx.Err() == nil; tick++ {
		world.Step(take.At(tick)...)
		running.show(float32(tick) / float32(loaded.ticks))
		if events == nil {
			continue
		}
		for _, event := range world.Events() {
			if err := encoder.Encode(event); err != nil {
				return fmt.Errorf("cannot write the events: %w", err)
			}
		}
	}
	return ctx.Err()
}
