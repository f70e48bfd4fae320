package levels

import (
	"slices"

	"swarmlab/projects/document"
	"swarmlab/projects/internal/incoming"
	"swarmlab/sim/rules"
)

// Stamp changes when a file that the level reads changes on disk.
func Stamp(doc *document.Document, set *rules.Set) string {
	var files []string
	for _, mesh := range set.Scene.Level.Meshes {
		files = append(files, mesh.File)
	}
	slices.Sort(files)
	return incoming.Stamp(doc, slices.Compact(files))
}
