package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"swarmlab/projects/document"
	"swarmlab/sim/geom"
)

const (
	maxRoutesBytes = 16 << 20
	maxCoordinate  = 1e9 // metres
)

var routeColumns = []string{"from_x", "from_y", "from_z", "to_x", "to_y", "to_z"}

func readRoutes(path string) ([]route, error) {
	file, err := os.Open(path)
	var data []byte
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, maxRoutesBytes+1))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the routes %s: %w", path, errors.Unwrap(err))
	}
	if len(data) > maxRoutesBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB for routes", path, maxRoutesBytes>>20)
	}
	return parseRoutes(path, data)
}

// parseRoutes reads a table as people and spreadsheets save it. Its error is document.Problems.
func parseRoutes(path string, data []byte) ([]route, error) {
	fail := func(line int, message string) error {
		return document.Problems{{File: path, Line: line, Message: message}}
	}
	text, _, err := transform.String(encodings.BOMOverride(transform.Nop), string(data))
	if err != nil || strings.ContainsRune(text, 0) {
		return nil, fail(1, "this is binary data such as a workbook, or UTF-16 with no byte order mark; save it as CSV in UTF-8")
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separatorOf(text)
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = reader.Comma != '\t' // which it would trim too
	table := routeTable{decimalComma: reader.Comma != ',', columns: []int{0, 1, 2, 3, 4, 5}}
	for {
		cells, err := reader.Read()
		if syntax, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, fail(syntax.StartLine, syntax.Err.Error())
		} else if err != nil {
			break
		}
		if err := table.add(cells); err != nil {
			line, _ := reader.FieldPos(0)
			return nil, fail(line, err.Error())
		}
	}
	if len(table.routes) == 0 && len(table.header) < len(routeColumns) {
		return nil, fail(1,
			"it needs a header and rows with six columns, parted by commas, semicolons or tabs: "+strings.Join(routeColumns, ", "))
	}
	return table.routes, nil
}

// separatorOf goes by the first line that has six columns. The comma comes last, as it may be a decimal one.
func separatorOf(text string) rune {
	for line := range strings.Lines(text) {
		for _, separator := range ";\t|," {
			if !strings.HasPrefix(line, "#") && strings.Count(line, string(separator)) >= len(routeColumns)-1 {
				return separator
			}
		}
	}
	return ','
}

type routeTable struct {
	decimalComma bool
	header       []string
	columns      []int // where each of routeColumns is
	routes       []route
}

func (t *routeTable) add(cells []string) error {
	width := len(cells)
	for width > 0 && strings.TrimSpace(cells[width-1]) == "" {
		width--
	}
	switch {
	case width == 0, strings.HasPrefix(cells[0], "#") && width < len(routeColumns):
		return nil
	case len(t.routes) == 0 && !slices.ContainsFunc(cells, t.isNumber) &&
		(len(t.header) < len(routeColumns) || namedColumns(cells) != nil):
		t.header = cells[:width] // or a title, which the header then replaces
		if named := namedColumns(cells); named != nil {
			t.columns, t.header = named, cells
		}
		return nil
	case width <= slices.Max(t.columns):
		return fmt.Errorf("the row has %s, and a route needs six numbers: %s",
			pluralise(width, "column"), strings.Join(routeColumns, ", "))
	case len(t.header) >= len(routeColumns) && width > len(t.header):
		return fmt.Errorf("the row has %d columns and the header %d; write decimals with a point", width, len(t.header))
	}
	var n [6]float32
	for i, column := range t.columns {
		value, ok := t.number(cells[column])
		if !ok {
			return fmt.Errorf("%s must be a number of metres such as -12.5, not %.40q", routeColumns[i], cells[column])
		}
		n[i] = float32(value)
	}
	t.routes = append(t.routes, route{geom.Vec3{X: n[0], Y: n[1], Z: n[2]}, geom.Vec3{X: n[3], Y: n[4], Z: n[5]}})
	return nil
}

// namedColumns finds the usual names in a header, so that moved columns are
// not misread. It is nil unless all six are there.
func namedColumns(header []string) []int {
	letters := func(name string) string {
		return strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), ""))
	}
	var columns []int
	for _, name := range routeColumns {
		at := slices.IndexFunc(header, func(cell string) bool { return letters(cell) == letters(name) })
		if at < 0 {
			return nil
		}
		columns = append(columns, at)
	}
	return columns
}

func (t *routeTable) number(cell string) (float64, bool) {
	cell = strings.Replace(strings.TrimSpace(cell), "−", "-", 1)
	if t.decimalComma {
		cell = strings.Replace(cell, ",", ".", 1)
	}
	value, err := strconv.ParseFloat(cell, 64)
	return value, err == nil && math.Abs(value) <= maxCoordinate
}

func (t *routeTable) isNumber(cell string) bool {
	_, ok := t.number(cell)
	return ok
}
