//go:build cgo

package sweep

import (
	"math"
	"slices"

	"swarmlab/panels/internal/settings"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// sweepableKeys lists the settings that are one number and can change a fight.
func sweepableKeys(doc *document.Document) []string {
	var paths []document.Path
	for _, setting := range settings.NewIndex(doc).Settings {
		if setting.Value.Type == schema.NumberType && !isCosmetic(setting.Path) {
			paths = append(paths, setting.Path)
		}
	}
	// Timing and abilities are what a fight is most often swept by, so they come first.
	rank := func(path document.Path) int {
		return slices.Index([]string{"effects", "abilities", "montages"}, path[0])
	}
	slices.SortStableFunc(paths, func(a, b document.Path) int { return rank(b) - rank(a) })
	var keys []string
	for _, path := range paths {
		keys = append(keys, path.String())
	}
	return keys
}

func isCosmetic(path document.Path) bool {
	return slices.Contains([]string{"visuals", "cues", "project"}, path[0]) || path.String() == "manager.timing_window"
}

// rangeAround returns ten steps from half to one and a half times a value, within what its setting allows.
func rangeAround(field *schema.Field, value float64) (from, to, step float64) {
	from = min(value/2, value*1.5)
	to = max(value/2, value*1.5)
	if from == to {
		to++
	}
	if field.Min < field.Max {
		from = max(from, field.Min)
		to = min(to, field.Max)
	}
	step = (to - from) / 10
	if field.Kind == schema.IntKind {
		from = math.Floor(from)
		to = math.Ceil(to)
		step = max(math.Round(step), 1)
	}
	tidy := func(n float64) float64 { return schema.Rounded(n, 6).Number }
	return tidy(from), tidy(to), tidy(step)
}
