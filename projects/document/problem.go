package document

import (
	"fmt"
	"slices"
	"strings"
)

// Problem is something wrong with a project.
type Problem struct {
	File    string `json:"file"` // relative to the project's folder
	Line    int    `json:"line"`
	Key     string `json:"key"`
	Message string `json:"message"`
	Warning bool   `json:"-"` // the project still runs
	Path    Path   `json:"-"`
}

func (p Problem) String() string {
	var parts []string
	if p.File != "" && p.Line > 0 {
		parts = append(parts, fmt.Sprintf("%s:%d", p.File, p.Line))
	} else if p.File != "" {
		parts = append(parts, p.File)
	}
	if p.Key != "" {
		parts = append(parts, p.Key)
	}
	return strings.Join(append(parts, p.Message), ": ")
}

// Problems is a list of problems, and an error that names them all.
type Problems []Problem

func (list Problems) Error() string {
	lines := make([]string, len(list))
	for i, p := range list {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Errors returns the problems that keep a project from running.
func (list Problems) Errors() Problems {
	return slices.DeleteFunc(append(Problems{}, list...), func(p Problem) bool { return p.Warning })
}

// Warnings returns the others.
func (list Problems) Warnings() Problems {
	return slices.DeleteFunc(append(Problems{}, list...), func(p Problem) bool { return !p.Warning })
}

// Err returns the errors as one, or nil.
func (list Problems) Err() error {
	if errs := list.Errors(); len(errs) > 0 {
		return errs
	}
	return nil
}

// editError is the error of an edit at a path.
func editError(path Path, message string) error {
	return Problems{{Key: path.String(), Path: path, Message: message}}
}
