package document

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/assets/gltffile"
	"swarmlab/assets/level"
	"swarmlab/projects/schema"
	"swarmlab/projects/staged"
)

// Save writes what differs from saved, the version that dir already holds, and puts back an import that has gone missing.
//
// Every file is written beside its place before any takes that place, so a full
// or read-only disk leaves the old files whole.
func (d *Document) Save(dir string, saved *Document) error {
	changed, stale := map[string]string{}, map[string]string{}
	for _, f := range saved.files {
		stale[f.path] = f.text
	}
	for _, f := range d.files {
		if text, existed := stale[f.path]; !existed || text != f.text {
			changed[f.path] = f.text
		}
		delete(stale, f.path)
	}
	for name, data := range d.imported {
		if saved.imported[name] != data || stateOf(filepath.Join(dir, name)).stamp == "" && d.needs(name) {
			changed[name] = data.data
		}
	}
	if err := writeAll(dir, changed); err != nil {
		return err
	}
	d.noteWritten(dir, changed)
	for name := range stale {
		// Where letter case is ignored, a file renamed only in case is the one just written.
		if slices.ContainsFunc(slices.Collect(maps.Keys(changed)), func(other string) bool {
			return strings.EqualFold(name, other) && sameFile(filepath.Join(dir, name), filepath.Join(dir, other))
		}) {
			continue
		}
		if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot remove %s: %w", name, cause(err))
		}
	}
	return nil
}

// needs reports whether the project names a file, or one with a folder of its own that holds it.
func (d *Document) needs(name string) bool {
	return slices.ContainsFunc(d.assetNames(), func(used string) bool {
		return used == name || strings.Count(used, "/") > 1 && strings.HasPrefix(name, path.Dir(used)+"/")
	})
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// SaveNew writes the whole project, with the other files that it uses, into a folder that is empty or missing.
func (d *Document) SaveNew(dir string) error {
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; choose a new folder", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot use %s: %w", dir, cause(err))
	}
	all := map[string]string{}
	for _, name := range d.assetNames() {
		if !filepath.IsLocal(name) {
			if filepath.IsAbs(name) {
				continue
			}
			return fmt.Errorf("%s is outside the project's folder, so a copy would lose it; import it first", name)
		}
		data, err := d.ReadAsset(name)
		if err != nil {
			return err
		}
		all[name] = string(data)
		for _, link := range level.Links(name, data) {
			link = path.Join(path.Dir(name), link)
			if data, err = d.ReadAsset(link); err != nil {
				return err
			}
			all[link] = string(data)
		}
		for _, link := range gltffile.ImageLinks([]byte(all[name])) {
			link = path.Join(path.Dir(name), link)
			if data, err := d.ReadAsset(link); err == nil { // a level is imported without its textures
				all[link] = string(data)
			}
		}
	}
	for _, f := range d.files {
		if f.unreadable() && f.text == "" { // the copy would be empty
			return d.problemsIn(f)
		}
		all[f.path] = f.text
	}
	if err := writeAll(dir, all); err != nil {
		return err
	}
	d.noteWritten(dir, all)
	return nil
}

// In returns the document as it is once it has been saved in a folder.
func (d *Document) In(dir string) *Document {
	moved := *d
	moved.dir, moved.example = dir, nil
	return &moved
}

func (d *Document) assetNames() []string {
	var names []string
	for _, f := range d.sortedFiles() {
		f.table.Schema.Walk(f.value, nil, func(field *schema.Field, _ []string, v schema.Value) {
			if field.Format == schema.FormatFile && v.Text != "" && !slices.Contains(field.BuiltIn, v.Text) {
				names = append(names, v.Text)
			}
		})
	}
	return names
}

// writeAll stages every file and then commits them. A failure removes the files and folders that it added.
func writeAll(dir string, files map[string]string) (err error) {
	var pending []*staged.File
	var added []string // each after the folder that holds it
	defer func() {
		if err == nil {
			return
		}
		for _, file := range pending {
			file.Discard()
		}
		for _, path := range slices.Backward(added) {
			_ = os.Remove(path) // the error that matters is the one being returned
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("cannot write %s: it is outside the project's folder", name)
		}
		place := filepath.Join(dir, name)
		added = append(added, missingParts(place)...)
		if err := os.MkdirAll(filepath.Dir(place), 0o755); err != nil {
			return fmt.Errorf("cannot write %s: %w", place, cause(err))
		}
		file, err := staged.Create(place)
		if err != nil {
			return err
		}
		pending = append(pending, file)
		_, _ = file.WriteString(files[name]) // Finish reports a failure
		if err := file.Finish(); err != nil {
			return err
		}
	}
	for _, file := range pending {
		if err := file.Commit(); err != nil {
			return err
		}
	}
	return nil
}

// missingParts lists a path and the folders above it that do not exist, outermost first.
func missingParts(path string) []string {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return nil
	}
	return append(missingParts(filepath.Dir(path)), path)
}
