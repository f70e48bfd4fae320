// Swarmlab is an editor for horde combat, with commands that check, run and bake its projects.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"swarmlab/app/cli"
)

func main() {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr, frontend))
}
