package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

const (
	maxWorkers = 1024
	maxTicks   = 100_000_000 // as for a take
)

// countFlag is a flag that takes a whole number from 0. Unlike the flag package's own, it reads 010 as ten.
type countFlag struct {
	value *int
	most  int
}

func (c countFlag) Type() string   { return "N" }
func (c countFlag) String() string { return strconv.Itoa(max(*c.value, 0)) }

func (c countFlag) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > c.most {
		return fmt.Errorf("it must be a whole number from 0 to %d", c.most)
	}
	*c.value = n
	return nil
}

// oneArgument accepts exactly one argument, and says what a missing one is.
func oneArgument(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 || args[0] == "":
			return fmt.Errorf("%s needs %s", command.Name(), what)
		case len(args) > 1:
			return fmt.Errorf("%s takes one argument, and %q is extra", command.Name(), strings.Join(args[1:], " "))
		}
		return nil
	}
}

var projectArgument = oneArgument("a project: a folder, its project.toml or an example's name")

// checkPNGName keeps a typing mistake from overwriting a level or a table with a picture.
func checkPNGName(flag, path string) error {
	if !strings.EqualFold(filepath.Ext(path), ".png") {
		return fmt.Errorf("%s must name a .png file, not %s", flag, path)
	}
	return nil
}

var qualities = []string{"light", "full"}

const qualityHelp = "the viewport's `DETAIL`: light or full (default: light on a software renderer, otherwise full)"

func checkQuality(quality *string) error {
	*quality = strings.ToLower(*quality)
	if *quality != "" && !slices.Contains(qualities, *quality) {
		return fmt.Errorf("--quality must be light or full, not %q", *quality)
	}
	return nil
}
