package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"swarmlab/editor/history"
	"swarmlab/editor/trial"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

func (p *program) replayCommands() []*cobra.Command {
	return []*cobra.Command{p.compareCommand(), p.sweepCommand()}
}

func needTake(command *cobra.Command, flags *playFlags) error {
	if flags.take == "" {
		return fmt.Errorf("%s needs --take NAME", command.Name())
	}
	return nil
}

func (p *program) compareCommand() *cobra.Command {
	var flags playFlags
	command := &cobra.Command{
		Use:   "compare PROJECT --take NAME --set KEY=VALUE",
		Short: "Play a take without and with some changes",
		Long:  "Plays a take twice, without and with the changes that --set gives, and prints both as run would.",
		Example: `  swarmlab compare arena --take combo --set montages.light_a.rate=1.5
  swarmlab compare mygame --take boss --set spawners.main.count=5000 --json`,
		Args:    projectArgument,
		PreRunE: func(command *cobra.Command, _ []string) error { return needTake(command, &flags) },
		RunE:    p.action(func(ctx context.Context, args []string) error { return p.compare(ctx, args[0], flags) }),
	}
	flags.addTo(command)
	flags.addSeedTo(command)
	return command
}

type compareResult struct {
	Before   trial.Result `json:"before"`
	After    trial.Result `json:"after"`
	Handling struct {
		Before trial.Handling `json:"before"`
		After  trial.Handling `json:"after"`
	} `json:"handling"`

	outcomes [2]*trial.Outcome
}

func (r compareResult) String() string {
	before, after := trial.Row{Result: r.Before, Handling: r.Handling.Before}, trial.Row{Result: r.After, Handling: r.Handling.After}
	rows := [][]string{{"", "before", "after", "change"}}
	was, is := before.Cells(2), after.Cells(2)
	for i := 2; i < len(trial.Header); i++ { // past a sweep's value and seed
		x, _ := strconv.ParseFloat(was[i], 64)
		y, _ := strconv.ParseFloat(is[i], 64)
		change := ""
		if x != y && trial.Header[i] != "hash" {
			change = strings.TrimSuffix(fmt.Sprintf("%+.2f", y-x), ".00")
		}
		rows = append(rows, []string{trial.Header[i], was[i], is[i], change})
	}
	text := table(rows)
	for i, side := range []string{"before", "after"} {
		for _, miss := range r.outcomes[i].Misses {
			text += fmt.Sprintf("%s: %s missed at tick %d: %s\n", side, miss.Name, miss.Tick, miss.Reason)
		}
	}
	return text
}

// table aligns cells to the right.
func table(rows [][]string) string {
	var text strings.Builder
	aligned := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		fmt.Fprintln(aligned, strings.Join(row, "\t")+"\t")
	}
	_ = aligned.Flush() // a strings.Builder cannot fail
	return text.String()
}

func (p *program) compare(ctx context.Context, location string, flags playFlags) error {
	after, err := p.loadPlay(location, flags)
	if err != nil {
		return err
	}
	if len(p.assignments) == 0 {
		p.warn(document.Problem{Message: "nothing differs; give the changes with --set KEY=VALUE"})
	}
	before, err := p.quietly().playOf(after.Saved, nil, flags)
	if err != nil {
		return fmt.Errorf("without the changes: %w", err)
	}
	var result compareResult
	for i, side := range []play{before, after} {
		surface, err := p.surfaceOf(ctx, side)
		if err != nil {
			return err
		}
		running := p.startProgress("Running")
		fight := trial.Fight{Take: &def.Take{Ticks: side.ticks, Input: side.take.Input}}
		result.outcomes[i], err = fight.Play(ctx, history.Definitions{Rules: side.rules, Surface: surface}, p.workers, func(done float32) { running.show((float32(i) + done) / 2) })
		if running.clear(); err != nil {
			return err
		}
	}
	result.Before, result.Handling.Before = result.outcomes[0].End, result.outcomes[0].Handling
	result.After, result.Handling.After = result.outcomes[1].End, result.outcomes[1].Handling
	return printResult(p, result)
}

func (p *program) sweepCommand() *cobra.Command {
	var flags playFlags
	var vary, out string
	sweep := trial.Sweep{Seeds: 1}
	command := &cobra.Command{
		Use:   "sweep PROJECT --take NAME --vary KEY=FROM:TO:STEP",
		Short: "Play a take across a range of one setting",
		Long: "Plays a take for each value of one setting, both ends included, and for each seed, on all processors.\n" +
			fmt.Sprintf("Each row is what run would print for that value and seed. A sweep makes at most %d runs.", trial.MaxRuns),
		Example: `  swarmlab sweep arena --take combo --vary montages.light_a.rate=0.5:2:0.25
  swarmlab sweep arena --take showcase --vary spawners.main.count=500:4000:500 --seeds 5 --out kills.csv`,
		Args: projectArgument,
		PreRunE: func(command *cobra.Command, _ []string) error {
			return cmp.Or(needTake(command, &flags), readRange(vary, &sweep))
		},
		RunE: p.action(func(ctx context.Context, args []string) error { return p.sweep(ctx, args[0], flags, sweep, out) }),
	}
	flags.addTo(command)
	flags.addSeedTo(command)
	command.Flags().StringVar(&vary, "vary", "", "the setting and its range, as `KEY=FROM:TO:STEP`")
	command.Flags().Var(count{&sweep.Seeds, math.MaxInt32}, "seeds", "seeds for each value, counted up from the project's")
	command.Flags().StringVar(&out, "out", "", "write the rows to `FILE.csv`")
	return command
}

func readRange(vary string, sweep *trial.Sweep) (err error) {
	if vary == "" {
		return errors.New("sweep needs --vary KEY=FROM:TO:STEP")
	}
	at := strings.LastIndex(vary, "=")
	numbers := strings.Split(vary[at+1:], ":")
	if at <= 0 || len(numbers) != 3 {
		return fmt.Errorf("--vary must be KEY=FROM:TO:STEP, not %q", vary)
	}
	sweep.Key = document.ParsePath(vary[:at])
	for i, number := range []*float64{&sweep.From, &sweep.To, &sweep.Step} {
		if *number, err = strconv.ParseFloat(strings.TrimSpace(numbers[i]), 64); err != nil {
			return fmt.Errorf("in --vary, %q is not a number", numbers[i])
		}
	}
	return nil
}

type sweepResult struct {
	Key  string      `json:"key"`
	Rows []trial.Row `json:"rows"`
}

func (r sweepResult) String() string {
	rows := [][]string{trial.Header}
	for i := range r.Rows {
		rows = append(rows, r.Rows[i].Cells(2))
	}
	return table(rows)
}

func (p *program) sweep(ctx context.Context, location string, flags playFlags, sweep trial.Sweep, out string) error {
	loaded, err := p.loadPlay(location, flags)
	if err != nil {
		return err
	}
	doc := loaded.Document
	if sweep.Take = flags.take; flags.ticks >= 0 {
		if doc, err = doc.Set(document.Path{document.Takes.Key, flags.take, "ticks"}, schema.Number(float64(flags.ticks))); err != nil {
			return err
		}
	}
	files := outputs{stdout: p.stdout}
	defer files.close()
	file, err := files.create(out)
	if err != nil {
		return err
	}
	var showing sync.Mutex
	running := p.startProgress("Sweeping")
	rows, err := sweep.Run(ctx, doc, p.workers, func(done float32) {
		showing.Lock()
		defer showing.Unlock()
		running.show(done)
	})
	if running.clear(); err == nil && file != nil {
		err = trial.WriteCSV(file, rows)
	}
	if err == nil {
		err = files.commit()
	}
	if err != nil {
		return err
	}
	return printResult(p, sweepResult{sweep.Key.String(), rows})
}
