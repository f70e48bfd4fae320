//go:build !cgo

package main

import "swarmlab/app/cli"

// frontend is nil in a build without cgo, which has every command that needs no window.
var frontend cli.Frontend
