// Package cli is Swarmlab's command line. It is pure Go: the commands that need
// a window reach it through a Frontend.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"swarmlab/projects/characters"
)

// The exit statuses.
const (
	statusOK     = 0
	statusFailed = 1 // bad input, or a failed check
	statusUsage  = 2
)

// program is what every command shares.
type program struct {
	stdout, stderr io.Writer
	frontend       Frontend
	characters     characters.Loader

	assignments []string
	scene       string
	workers     int
	json        bool

	started bool // the command line was understood, so a failure is no longer one of usage
}

func init() {
	cobra.MousetrapHelpText = "" // a double click on Windows must open the editor
}

// Main runs one command line, given without the program's name, and returns its
// exit status. Cancelling ctx interrupts it. frontend is nil in a build with no
// window, and is otherwise called on the caller's goroutine.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer, frontend Frontend) (status int) {
	p := &program{stdout: stdout, stderr: stderr, frontend: frontend}
	defer func() {
		if recovered := recover(); recovered != nil {
			p.printFailure(fmt.Errorf("internal error, which is a bug in Swarmlab %s, at %s: %v", version(), panicSite(), recovered))
			status = statusFailed
		}
	}()
	root := p.editCommand()
	root.AddCommand(p.newCommand(), p.checkCommand(), p.runCommand(), p.testCommand(), p.bakeCommand(), p.shotCommand(), p.serveCommand())
	root.AddCommand(p.clipsCommand(), p.benchCommand(), p.exportCommand(), p.compareCommand(), p.sweepCommand(), p.tuneCommand())
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	flags := root.PersistentFlags()
	flags.StringArrayVar(&p.assignments, "set", nil, "change a setting, as `KEY=VALUE`; repeatable")
	flags.StringVar(&p.scene, "scene", "", "open the scene `NAME` in place of the project's first")
	flags.Var(countFlag{&p.workers, maxWorkers}, "workers", "threads to use; 0 is one for each processor")
	flags.BoolVar(&p.json, "json", false, "print one JSON object, on failure too")
	p.addCompletion(root)

	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return statusOK
	case !p.started:
		p.json = p.json || slices.Contains(args, "--json") // parsing may have stopped before it
		p.printFailure(err)
		fmt.Fprintf(stderr, "Usage: %s\nSee '%s --help'.\n", command.UseLine(), command.CommandPath())
		return statusUsage
	case errors.Is(err, context.Canceled):
		p.printFailure(errors.New("interrupted"))
	case !errors.Is(err, errReported):
		p.printFailure(err)
	}
	return statusFailed
}

// action adapts a command's work to cobra, which calls it once the arguments and flags are accepted.
func (p *program) action(work func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		p.started = true
		return work(command.Context(), args)
	}
}
