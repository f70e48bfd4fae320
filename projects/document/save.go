package document

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/internal/convert"
	"swarmlab/projects/staged"
)

// Save writes what differs from saved, the version that dir already holds, and puts back an import that has gone missing.
// It refuses to replace a file that another program has changed since.
//
// The folder holds all of the old version or all of the new, whatever fails and whenever the process dies.
// It is the old after any error but staged.ErrUnfinished.
func (d *Document) Save(dir string, saved *Document) error {
	change := staged.Change{Write: map[string]string{}}
	edited := differences(d.files, saved.files)
	for _, id := range edited {
		now := present(d.files[id])
		before := present(saved.files[id])
		if now != nil {
			change.Write[now.path] = now.text
		}
		if before != nil && (now == nil || now.path != before.path) {
			change.Remove = append(change.Remove, before.path)
		}
	}
	for name, data := range d.imported {
		if saved.imported[name] != data || stateOf(filepath.Join(dir, name)).stamp == "" && d.needs(name) {
			change.Write[name] = data.data
		}
		if saved.imported[name] == nil {
			data.keepOriginal(filepath.Join(dir, name))
		}
	}
	undone := d.undoImports(dir, saved, &change)
	err := d.write(dir, change, func(*staged.Folder) error {
		disk := readHeldFolder(dir, saved.files)
		changedOnDisk := d.importsChangedOnDisk(dir, saved)
		for _, id := range edited {
			if there := disk.files[id]; !same(there, saved.files[id]) && !same(there, d.files[id]) {
				changedOnDisk = append(changedOnDisk, pathOf(id, disk.files, saved.files))
			}
		}
		if len(changedOnDisk) > 0 {
			return fmt.Errorf("another program has changed %s", strings.Join(changedOnDisk, ", "))
		}
		return nil
	})
	if err == nil {
		for name, i := range undone { // so that a redo does not take this for another program's change
			i.lastWrite.Store(new(stateOf(filepath.Join(dir, name))))
		}
	}
	return err
}

// write changes a folder if check, which runs while no other Swarmlab can, allows it. A failure removes the folders that it added.
func (d *Document) write(dir string, change staged.Change, check func(*staged.Folder) error) (err error) {
	removeNewFolders, err := staged.MakeFolder(dir)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			removeNewFolders()
		}
	}()
	folder, err := staged.Hold(dir)
	if err != nil {
		return err
	}
	defer folder.Release()
	if err := folder.Recover(); err != nil {
		return errors.New(err.Error()) // what is unfinished is an earlier save, and this one has not begun
	}
	if err := check(folder); err != nil {
		return err
	}
	if err = folder.Apply(change); err == nil || errors.Is(err, staged.ErrUnfinished) {
		d.noteWritten(dir, change.Write)
	}
	return err
}

// needs reports whether the project names a file, the one that it was converted from, or one with a folder of its own that holds it.
func (d *Document) needs(name string) bool {
	return slices.ContainsFunc(d.AssetNames(), func(used string) bool {
		return used == name || used+convert.Suffix == name || strings.Count(used, "/") > 1 && strings.HasPrefix(name, path.Dir(used)+"/")
	})
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// SaveNew writes the whole project, with the other files that it uses, into a folder that is empty or missing.
func (d *Document) SaveNew(dir string) error {
	all := map[string]string{}
	for _, name := range d.AssetNames() {
		if !filepath.IsLocal(name) {
			if filepath.IsAbs(name) {
				continue
			}
			return fmt.Errorf("%s is outside the project's folder, so a copy would lose it; import it first", name)
		}
		if err := d.collectAsset(all, name); err != nil {
			return err
		}
	}
	for _, f := range d.files {
		if f.unreadable() && f.text == "" { // the copy would be empty
			return d.problemsIn(f)
		}
		all[f.path] = f.text
	}
	return d.write(dir, staged.Change{Write: all}, func(folder *staged.Folder) error {
		empty, err := folder.IsEmpty()
		if err == nil && !empty {
			return fmt.Errorf("%s is not empty; choose a new folder", dir)
		}
		return err
	})
}

// In returns the document as it is once it has been saved in a folder.
func (d *Document) In(dir string) *Document {
	moved := *d
	moved.dir, moved.example = dir, nil
	return &moved
}

// AssetNames lists the other files that any scene or definition names, such as levels, in order and each once.
func (d *Document) AssetNames() []string {
	var names []string
	for _, f := range d.sorted {
		names = append(names, f.assets...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// collectAsset adds a file, and those that it needs, to the contents of some files by their paths.
func (d *Document) collectAsset(all map[string]string, name string) error {
	names, err := d.FilesFor(name)
	if err != nil {
		return err
	}
	for _, name := range names {
		data, err := d.ReadAsset(name)
		if err != nil {
			return err
		}
		all[name] = string(data)
	}
	return nil
}
