package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/staged"
)

// outputs are the files that a command writes. None takes its place unless the command succeeds.
type outputs struct {
	claimed []string
	files   []*staged.File
	streams []stream
}

// stream is a device or a pipe, which cannot be replaced and so is written as the command goes.
type stream struct {
	*bufio.Writer
	file *os.File
}

// claim refuses a path that the command already writes.
func (o *outputs) claim(path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(absolute); err == nil {
		absolute = target
	}
	if slices.Contains(o.claimed, absolute) {
		return fmt.Errorf("%s is named twice; give each output a file of its own", path)
	}
	o.claimed = append(o.claimed, absolute)
	return nil
}

// create starts an output. With no path it returns nil.
func (o *outputs) create(path string) (io.Writer, error) {
	if path == "" {
		return nil, nil
	}
	if isStream(path) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return nil, err
		}
		opened := stream{bufio.NewWriter(file), file}
		o.streams = append(o.streams, opened)
		return opened, nil
	}
	if err := o.claim(path); err != nil {
		return nil, err
	}
	file, err := staged.Create(path)
	if err != nil {
		return nil, err
	}
	o.files = append(o.files, file)
	return file, nil
}

func isStream(path string) bool {
	// These two stand for a regular file when the shell redirects them.
	if path == "/dev/stdout" || strings.HasPrefix(path, "/dev/fd/") {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode()&(os.ModeCharDevice|os.ModeNamedPipe) != 0
}

func (o *outputs) commit() error {
	for _, s := range o.streams {
		if err := s.Flush(); err != nil {
			return err
		}
	}
	for _, step := range []func(*staged.File) error{(*staged.File).Finish, (*staged.File).Commit} {
		for _, file := range o.files {
			if err := step(file); err != nil {
				return err
			}
		}
	}
	return nil
}

// close releases the outputs, and removes those that were not committed.
func (o *outputs) close() {
	for _, s := range o.streams {
		s.file.Close()
	}
	for _, file := range o.files {
		file.Discard()
	}
}
