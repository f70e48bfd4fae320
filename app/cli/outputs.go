package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"swarmlab/projects/staged"
)

// outputs are the files that a command writes. None takes its place unless the command succeeds.
type outputs struct {
	stdout  io.Writer
	claimed []string
	files   []*staged.File
	streams []*bufio.Writer // to devices and pipes, which cannot be replaced and so are written as the command goes
	opened  []*os.File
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
	if path == "/dev/stdout" { // opening it again would overwrite the result when the shell sends both to a file
		return o.stream(o.stdout), nil
	}
	if info, err := os.Stat(path); err == nil && info.Mode()&(os.ModeCharDevice|os.ModeNamedPipe) != 0 {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		o.opened = append(o.opened, file)
		return o.stream(file), nil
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

func (o *outputs) stream(to io.Writer) io.Writer {
	buffered := bufio.NewWriter(to)
	o.streams = append(o.streams, buffered)
	return buffered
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
	for _, file := range o.opened {
		file.Close()
	}
	for _, file := range o.files {
		file.Discard()
	}
}

// checkWritable fails now on a file that could not be written later. It leaves nothing behind.
func checkWritable(path string) error {
	file, err := staged.Create(path)
	if err == nil {
		file.Discard()
	}
	return err
}
