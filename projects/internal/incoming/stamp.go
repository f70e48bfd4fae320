package incoming

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/convert"
)

var linkedExtensions = []string{".bin", ".mtl", ".png", ".jpg", ".jpeg", ".webp", ".bmp"}

// Stamp changes when one of some files changes on disk. It opens none of them, so it takes the buffers, materials
// and textures of a file to be those in its folder and in the folders directly under that.
func Stamp(doc *document.Document, files []string) string {
	var stamps []string
	for _, file := range files {
		if file == "" {
			continue
		}
		names := []string{file}
		if convert.IsFBX(file) && !doc.HasAsset(file) {
			names = append(names, file+convert.Suffix)
		}
		if mayLink(file) {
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
		if name := path.Join(folder, entry.Name()); entry.IsDir() && descend {
			names = appendLinked(names, doc, name, false)
		} else if slices.Contains(linkedExtensions, strings.ToLower(path.Ext(name))) {
			names = append(names, name)
		}
	}
	return names
}

// mayLink is true of a GLB or an FBX file only if it has its own folder, as an imported one with links does.
func mayLink(file string) bool {
	extension := strings.ToLower(path.Ext(file))
	return extension == ".gltf" || extension == ".obj" || (extension == ".glb" || extension == ".fbx") && strings.Count(file, "/") > 1
}
