package document

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
)

// Unsaved is a project's unsaved work, in a form that can outlive the editor.
type Unsaved struct {
	Dir     string `json:"dir,omitempty"`
	Example string `json:"example,omitempty"` // if it has no folder
	Scene   string `json:"scene"`
	// Edited has the checksum of the saved text of each file that was changed, added or deleted, by path.
	Edited map[string]uint32 `json:"edited"`
	// Files has the text of every TOML file, in case the edited ones no longer fit what is on disk.
	Files   map[string]string `json:"files"`
	Imports map[string]string `json:"-"` // the contents of those not saved, by path
}

// UnsavedSince returns the work since a saved version. Any goroutine may call it.
func (d *Document) UnsavedSince(saved *Document) *Unsaved {
	u := &Unsaved{saved.dir, saved.Example(), d.scene, map[string]uint32{}, map[string]string{}, map[string]string{}}
	for _, f := range d.files {
		u.Files[f.path] = f.text
	}
	for _, id := range differences(d.files, saved.files) {
		u.Edited[pathOf(id, d.files, saved.files)] = textSum(saved.files[id])
	}
	for name, i := range d.imported {
		if saved.imported[name] != i {
			u.Imports[name] = i.data
		}
	}
	return u
}

func textSum(f *file) uint32 {
	if f == nil {
		return 0
	}
	return crc32.ChecksumIEEE([]byte(f.text))
}

// Load reads the project that the work belongs to.
func (u *Unsaved) Load() (*Document, error) {
	if u.Dir == "" {
		return LoadExample(u.Example)
	}
	return Load(u.Dir)
}

// BelongsTo reports whether the work was done on a project.
func (u *Unsaved) BelongsTo(d *Document) bool {
	return u.Example == d.Example() && (u.Dir == d.dir || sameFile(u.Dir, d.dir))
}

// Compare lists the files in which the work differs from a version of its
// project, and those of them that have been changed there since it was done.
// From a nil version, all of it differs.
func (u *Unsaved) Compare(d *Document) (differing, overtaken []string) {
	if d == nil {
		return append(slices.Sorted(maps.Keys(u.Edited)), slices.Sorted(maps.Keys(u.Imports))...), nil
	}
	for _, name := range slices.Sorted(maps.Keys(u.Edited)) {
		id, _ := idOf(name)
		f := d.files[id]
		if text, kept := u.Files[name]; kept == (f != nil) && (!kept || text == f.text) {
			continue
		}
		differing = append(differing, name)
		if textSum(f) != u.Edited[name] {
			overtaken = append(overtaken, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(u.Imports)) {
		if data, err := d.ReadAsset(name); err != nil || string(data) != u.Imports[name] {
			differing = append(differing, name)
		}
	}
	return differing, overtaken
}

// Restore returns the document with the work in it. If that would not run, because other
// files have changed since, every file is as it was when the work was done, and whole is true.
func (d *Document) Restore(u *Unsaved) (next *Document, whole bool, err error) {
	files := map[fileID]*file{}
	for name, text := range u.Files {
		id, ours := idOf(name)
		if !ours {
			return nil, false, fmt.Errorf("%s is not one of a project's files", name)
		}
		files[id] = d.files[id]
		if files[id] == nil || files[id].path != name || files[id].text != text {
			files[id] = parseFile(id, name, text)
		}
	}
	all := differences(d.files, files)
	edited := slices.DeleteFunc(slices.Clone(all), func(id fileID) bool {
		_, isEdited := u.Edited[pathOf(id, files, d.files)]
		return !isEdited
	})
	for _, name := range slices.Sorted(maps.Keys(u.Imports)) {
		d = d.WithImport(name, u.Imports[name])
	}
	for i, ids := range [][]fileID{edited, all} {
		next = d.withFilesInAnyScene(ids, files)
		if inScene, err := next.InScene(u.Scene); err == nil {
			next = inScene
		}
		if err = next.compileErrors().Err(); err == nil {
			return next, i > 0, nil
		}
	}
	return nil, false, err
}
