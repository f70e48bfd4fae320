//go:build cgo

package main

import (
	"swarmlab/app/cli"
	"swarmlab/app/desktop"
)

var frontend cli.Frontend = desktop.Frontend{}
