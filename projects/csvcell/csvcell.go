// Package csvcell spells the cells of every CSV file that Swarmlab writes.
package csvcell

import (
	"strconv"
	"strings"
)

// Number returns the fewest digits that read back as n, with no exponent.
func Number(n float32) string {
	if n == 0 {
		return "0" // never -0
	}
	return strconv.FormatFloat(float64(n), 'f', -1, 32)
}

// Text keeps a spreadsheet from reading a name as a formula, by putting an apostrophe before it.
// A name that starts with an apostrophe gets one too, so that dropping one always gives the name back.
func Text(name string) string {
	if name != "" && strings.ContainsAny(name[:1], "=+-@\t\r'") {
		return "'" + name
	}
	return name
}
