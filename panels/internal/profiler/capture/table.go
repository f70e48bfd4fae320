package capture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"swarmlab/editor/profile"
)

// The columns that are treated apart from the others.
const (
	NameColumn   = "System"
	MedianColumn = "Median ms"
	ChangeColumn = "Change"
)

const (
	largeRow  = 0.1  // the share of the step from which a system is split into parts
	leastPart = 0.01 // the share of a system under which a pass is left out
)

// Column is one column of numbers.
type Column struct {
	Name   string
	Format string  // printf's; the Change column has none
	Weight float32 // its share of the width
	Of     func(row *profile.Row) float64
}

// Table is the cost of each system over some steps. The zero value sorts by the median, largest first.
type Table struct {
	Summary  profile.Summary
	Baseline *profile.Summary // nil unless one is pinned

	sortedBy string
	reversed bool
}

// Columns lists the columns after the name.
func (t *Table) Columns() []Column {
	ms := profile.Milliseconds
	columns := []Column{
		{MedianColumn, "%.3f", 1.6, func(r *profile.Row) float64 { return ms(r.Median) }},
		{"p95", "%.3f", 1, func(r *profile.Row) float64 { return ms(r.P95) }},
		{"p99", "%.3f", 1, func(r *profile.Row) float64 { return ms(r.P99) }},
		{"Max", "%.3f", 1, func(r *profile.Row) float64 { return ms(r.Max) }},
		{"ns/agent", "%.1f", 1.35, func(r *profile.Row) float64 { return r.PerAgent }},
	}
	if t.Baseline == nil {
		return columns
	}
	return append(columns, Column{ChangeColumn, "", 2.1, func(r *profile.Row) float64 {
		before, _ := t.baselineOf(r.Name)
		return ms(r.Median - before)
	}})
}

// Sorting returns the column that the rows are sorted by. Unless reversed, names go up and numbers go down.
func (t *Table) Sorting() (column string, reversed bool) {
	return cmp.Or(t.sortedBy, MedianColumn), t.reversed
}

// SortBy sorts by a column, or reverses the order if it is sorted by that one already.
func (t *Table) SortBy(column string) {
	current, reversed := t.Sorting()
	t.sortedBy = column
	t.reversed = column == current && !reversed
}

// Rows returns the whole step, and then the systems in the chosen order.
func (t *Table) Rows() []profile.Row {
	rows, columns := slices.Clone(t.Summary.Systems), t.Columns()
	by := columns[max(slices.IndexFunc(columns, func(c Column) bool { return c.Name == t.sortedBy }), 0)]
	slices.SortStableFunc(rows, func(a, b profile.Row) int {
		if t.sortedBy == NameColumn {
			return strings.Compare(a.Name, b.Name)
		}
		return cmp.Compare(by.Of(&b), by.Of(&a))
	})
	if t.reversed {
		slices.Reverse(rows)
	}
	return slices.Insert(rows, 0, t.Summary.Whole)
}

// Parts returns the passes and then the archetypes of a large system. A list of one would say nothing, and is left out.
func (t *Table) Parts(row *profile.Row) (parts []profile.Part) {
	if float64(row.Mean) < largeRow*float64(t.Summary.Whole.Mean) {
		return nil
	}
	for _, archetypes := range []bool{false, true} {
		if own := t.Summary.PartsOf(row.Name, archetypes); len(own) > 1 {
			parts = append(parts, own...)
		}
	}
	return slices.DeleteFunc(parts, func(part profile.Part) bool { return part.Share < leastPart && !part.Archetype })
}

// Trend is how a median compares with the baseline's.
type Trend int

// The trends. A change of a few percent or microseconds is within the noise, and counts as Same.
const (
	Same Trend = iota
	Slower
	Faster
)

// Change words a row's median against the baseline's.
func (t *Table) Change(row *profile.Row) (Trend, string) {
	before, timed := t.baselineOf(row.Name)
	if !timed {
		return Same, "not timed"
	}
	by := row.Median - before
	text := fmt.Sprintf("%+.3f", profile.Milliseconds(by))
	if by.Abs() < 2*time.Microsecond || before == 0 {
		return Same, text
	}
	if row.Median >= 10*before {
		text += fmt.Sprintf("  %.0f×", float64(row.Median)/float64(before))
	} else {
		text += fmt.Sprintf("  %+.0f%%", 100*float64(by)/float64(before))
	}
	switch {
	case by.Abs() < before/20:
		return Same, text
	case by > 0:
		return Slower, text
	}
	return Faster, text
}

// baselineOf returns a row's median in the baseline, or false if its system was not timed then.
func (t *Table) baselineOf(name string) (time.Duration, bool) {
	for _, row := range append([]profile.Row{t.Baseline.Whole}, t.Baseline.Systems...) {
		if row.Name == name {
			return row.Median, true
		}
	}
	return 0, false
}
