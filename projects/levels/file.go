package levels

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// maxStemBytes keeps an entry that is named after a file within the limit on names.
const maxStemBytes = 64

var errIrregular = errors.New("it is not a regular file")

// File is a level file that has been read and found sound.
type File struct {
	name, data string
	links      map[string]string // the files that it needs, by their paths from its folder
}

// ReadFile reads a level from anywhere on disk.
func ReadFile(path string) (File, error) {
	source, err := openRegular(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot read the level %s: %w", path, err)
	}
	defer source.Close()
	links := map[string]string{}
	readLink := func(link string) ([]byte, error) {
		data, err := readInside(filepath.Dir(path), link)
		if err != nil {
			return nil, fmt.Errorf("cannot open %s: %w", link, cmp.Or(errors.Unwrap(err), err))
		}
		links[link] = string(data)
		return data, nil
	}
	// Copying while reading refuses a wrong or oversized file before all of it is in memory.
	var data strings.Builder
	if _, err := level.ReadLinked(path, io.TeeReader(source, &data), readLink); err != nil {
		return File{}, err
	}
	return File{filepath.Base(path), data.String(), links}, nil
}

// openRegular refuses pipes and devices, which may never end. Its error does not repeat the path.
func openRegular(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errIrregular
	}
	file, err := os.Open(path)
	return file, errors.Unwrap(err)
}

// readInside follows no symbolic link out of a folder, so that a model cannot bring just any file into a project.
func readInside(folder, name string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	if info, err := root.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, errIrregular
	}
	return root.ReadFile(name)
}

// AddTo copies the file into a project, adds it to the open scene and turns navigation on. It returns the new entry's path.
// A grid map that is the scene's only geometry also sets the bake to its own cells.
func (f File) AddTo(doc *document.Document) (*document.Document, document.Path, error) {
	extension := filepath.Ext(f.name)
	stem := strings.ReplaceAll(strings.TrimSuffix(f.name, extension), `\`, "_") // a project reads a backslash as a slash
	stem = cmp.Or(strings.TrimSpace(strings.ToValidUTF8(stem[:min(len(stem), maxStemBytes)], "")), "level")
	settings := []string{"nav.enabled=true"}
	if strings.EqualFold(extension, ".map") && len(doc.Choices("level")) == 0 {
		settings = append(settings, "nav.cell_size=1", "nav.clearance_radius=0")
	}
	name, files := f.layOut(stem, extension)
	for n := 2; hasAny(doc, files); n++ {
		name, files = f.layOut(fmt.Sprintf("%s_%d", stem, n), extension)
	}
	for name, data := range files {
		doc = doc.WithImport(name, data)
	}
	entry := doc.FreeName(document.Path{"level", "meshes", stem})
	doc, err := doc.Add(entry, schema.Table().With("file", schema.Text(name)))
	if err == nil {
		doc, err = doc.Assign(settings...)
	}
	return doc, entry, err
}

// layOut returns the level's path in a project, and all that is to be written there. A level that
// links to other files gets its own folder, since exporters give those names such as scene.bin.
func (f File) layOut(stem, extension string) (name string, files map[string]string) {
	folder := "levels/"
	if len(f.links) > 0 {
		folder += cmp.Or(strings.Trim(stem, "."), "level") + "/"
	}
	name, files = folder+stem+extension, map[string]string{}
	for link, data := range f.links {
		files[folder+link] = data
	}
	files[name] = f.data
	return name, files
}

func hasAny(doc *document.Document, files map[string]string) bool {
	for name := range files {
		if doc.HasAsset(name) {
			return true
		}
	}
	return false
}
