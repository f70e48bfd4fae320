package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"swarmlab/projects/document"
)

// errReported fails a command that has already printed why.
var errReported = errors.New("already reported")

// printResult prints a command's result as JSON, or else as its plain text.
func printResult[T fmt.Stringer](p *program, result T) error {
	if !p.json {
		_, err := fmt.Fprint(p.stdout, result)
		return err
	}
	encoder := json.NewEncoder(p.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

// findings is the result of a check, and of any command that fails.
type findings struct {
	Error    string            `json:"error,omitempty"`
	Problems document.Problems `json:"problems"`
	Warnings document.Problems `json:"warnings"`
}

func (f findings) String() string {
	var text []byte
	for _, problem := range f.Problems {
		text = fmt.Appendf(text, "error: %s\n", problem)
	}
	for _, warning := range f.Warnings {
		text = fmt.Appendf(text, "warning: %s\n", warning)
	}
	return string(text)
}

func problemsOf(err error) document.Problems {
	if problems, ok := errors.AsType[document.Problems](err); ok {
		return problems
	}
	return document.Problems{{Message: err.Error()}}
}

func (p *program) printFailure(err error) {
	failure := findings{err.Error(), problemsOf(err), document.Problems{}}
	fmt.Fprint(p.stderr, failure)
	if p.json {
		_ = printResult(p, failure) // stderr has it already
	}
}

func (p *program) warn(warnings ...document.Problem) {
	fmt.Fprint(p.stderr, findings{Warnings: warnings})
}

// quietly returns a program that prints no warnings, for compiling a project again.
func (p *program) quietly() *program {
	quiet := *p
	quiet.stderr = io.Discard
	return &quiet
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

func pluralise(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
