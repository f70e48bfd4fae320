package document

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/schema"
)

// Save writes what differs from saved, the version that dir already holds.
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
		if saved.imported[name] != data {
			changed[name] = data.Data
		}
	}
	if err := writeAll(dir, changed); err != nil {
		return err
	}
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
		data, err := d.readAsset(name)
		if err != nil {
			return err
		}
		all[name] = data
	}
	for _, f := range d.files {
		all[f.path] = f.text
	}
	return writeAll(dir, all)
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
			if field.Format == schema.FormatFile && v.Text != "" {
				names = append(names, v.Text)
			}
		})
	}
	return names
}

func (d *Document) readAsset(name string) (string, error) {
	reader, err := d.Open(d.Asset(name))
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(reader)
	return string(data), errors.Join(err, reader.Close())
}

func writeAll(dir string, files map[string]string) error {
	staged := map[string]string{} // each place, with the temporary file that is to take it
	defer func() {
		for _, temporary := range staged {
			_ = os.Remove(temporary) // the error that matters is the one being returned
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		place := filepath.Join(dir, name)
		if target, err := filepath.EvalSymlinks(place); err == nil {
			place = target
		}
		temporary, err := stage(place, files[name])
		if temporary != "" {
			staged[place] = temporary
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", place, cause(err))
		}
	}
	for _, place := range slices.Sorted(maps.Keys(staged)) {
		if err := os.Rename(staged[place], place); err != nil {
			return fmt.Errorf("cannot write %s: %w", place, errors.Unwrap(err))
		}
		delete(staged, place)
	}
	return nil
}

// stage writes data to a hidden file beside a place, with that place's permissions.
func stage(place, data string) (string, error) {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(place); err == nil {
		if !info.Mode().IsRegular() {
			return "", errors.New("something other than a file is in its place")
		}
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(place), 0o755); err != nil {
		return "", err
	}
	out, err := os.CreateTemp(filepath.Dir(place), ".saving-*")
	if err != nil {
		return "", err
	}
	_, err = out.WriteString(data)
	return out.Name(), errors.Join(err, out.Chmod(mode), out.Sync(), out.Close())
}
