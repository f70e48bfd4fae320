package levels

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/document"
	"swarmlab/sim/rules"
)

// Stamp changes when a file that the level reads changes on disk. It opens none of
// them, so it takes a glTF file's buffers to be the .bin files in the same folder.
func Stamp(doc *document.Document, set *rules.Set) string {
	var stamp strings.Builder
	meshes := set.Scene.Level.Meshes
	for _, name := range slices.Sorted(maps.Keys(meshes)) {
		for _, file := range append(likelyBuffers(doc, meshes[name].File), meshes[name].File) {
			if file != "" {
				stamp.WriteString(doc.Asset(file).Stamp() + ";")
			}
		}
	}
	return strings.Trim(stamp.String(), ";")
}

func likelyBuffers(doc *document.Document, file string) []string {
	if !strings.EqualFold(path.Ext(file), ".gltf") {
		return nil
	}
	folder := filepath.FromSlash(path.Dir(file))
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(doc.Dir(), folder)
	}
	entries, _ := os.ReadDir(folder) // a folder that is gone shows in the file's own stamp
	var names []string
	for _, entry := range entries {
		if strings.EqualFold(path.Ext(entry.Name()), ".bin") {
			names = append(names, path.Join(path.Dir(file), entry.Name()))
		}
	}
	return names
}
