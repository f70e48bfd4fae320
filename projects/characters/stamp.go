package characters

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/document"
	"swarmlab/sim/def"
)

var linkedExtensions = []string{".bin", ".png", ".jpg", ".jpeg"}

// Stamp changes when one of the hero's files changes on disk.
func Stamp(doc *document.Document, hero *def.Hero) string {
	return stampOf(doc, append([]string{hero.Model, hero.Character.Weapon}, hero.Character.ClipFiles...))
}

// stampOf opens none of the files, so it takes a glTF file's buffers and textures
// to be those in its folder and in the folders directly under that.
func stampOf(doc *document.Document, files []string) string {
	var stamps []string
	for _, file := range files {
		if file == "" {
			continue
		}
		names := []string{file}
		if strings.EqualFold(path.Ext(file), ".gltf") {
			names = appendLinked(names, doc, path.Dir(file), true)
		}
		for _, name := range names {
			if stamp := doc.Asset(name).Stamp(); stamp != "" {
				stamps = append(stamps, stamp)
			}
		}
	}
	return strings.Join(stamps, ";")
}

func appendLinked(names []string, doc *document.Document, folder string, descend bool) []string {
	place := filepath.FromSlash(folder)
	if !filepath.IsAbs(place) {
		place = filepath.Join(doc.Dir(), place)
	}
	entries, _ := os.ReadDir(place) // a folder that is gone shows in the file's own stamp
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if entry.IsDir() && descend {
			names = appendLinked(names, doc, name, false)
		} else if slices.Contains(linkedExtensions, strings.ToLower(path.Ext(name))) {
			names = append(names, name)
		}
	}
	return names
}
