// Swarmlab is an editor for horde combat, with commands that check, run and bake its projects.
package main

import (
	"context"
	"os"
	"os/signal"

	"swarmlab/app/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop) // a second interrupt ends the program at once
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr, frontend))
}
