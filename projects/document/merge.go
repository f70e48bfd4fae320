package document

import (
	"maps"
	"path/filepath"
	"slices"
)

// maxTriedAlone bounds the time spent on finding which of several changed files is the one that does not fit.
const maxTriedAlone = 12

// Merge is what comes of bringing other programs' changes into a project that may have unsaved edits. It goes file by file.
type Merge struct {
	Document *Document // with the changes that could be taken; it runs
	Saved    *Document // likewise
	Taken    []string  // the files in which Document changed
	Problems Problems  // why changes were left on disk as broken

	Clashes []string // valid changes that cannot be had together with the unsaved edits
	Broken  []string // broken changes that saving would undo

	disk             *Disk
	clashing, broken []fileID
	imports          []string // among Clashes
}

// Merge brings in what differs between saved and the disk.
func (d *Document) Merge(saved *Document, disk *Disk) *Merge {
	m := &Merge{Document: d, Saved: saved, Problems: disk.problems, disk: disk, imports: d.importsChangedOnDisk(saved.dir, saved)}
	var agreed, free, contested []fileID
	for _, id := range differences(saved.files, disk.files) {
		switch {
		case same(d.files[id], disk.files[id]):
			agreed = append(agreed, id)
		case same(d.files[id], saved.files[id]):
			free = append(free, id)
		default:
			contested = append(contested, id)
		}
	}
	taken := m.compatibleFiles(d, free)
	m.Taken = m.paths(taken) // first, while the versions still have the files that were deleted
	m.Document = d.withFilesFrom(taken, disk.files)
	m.Saved = saved.withFilesInAnyScene(slices.Concat(agreed, taken), disk.files)

	// A remaining change clashes if it would run but for the unsaved edits, and is otherwise broken.
	remaining := slices.Concat(contested, without(free, taken))
	unedited := m.Saved
	if inScene, err := unedited.InScene(m.Document.scene); err == nil {
		unedited = inScene
	}
	m.clashing = m.compatibleFiles(unedited, remaining)
	if broken := without(remaining, m.clashing); len(broken) > 0 {
		m.Problems = slices.Concat(m.Problems, unedited.withFilesFrom(remaining, disk.files).compileErrors())
		m.broken = slices.DeleteFunc(broken, func(id fileID) bool { return disk.files[id] != nil && !slices.Contains(contested, id) })
	}
	m.Clashes = append(m.paths(m.clashing), m.imports...)
	m.Broken = m.paths(m.broken)
	return m
}

// compatibleFiles returns as many of some changed files as a version still runs with.
func (m *Merge) compatibleFiles(d *Document, ids []fileID) []fileID {
	files := m.disk.files
	// Without its manifest or one of its folders the project is being moved or cannot be read, and nothing was deleted on purpose.
	incomplete := files[manifestID] == nil || slices.ContainsFunc(m.disk.problems, func(p Problem) bool { return TableIn(p.File) != nil })
	valid := slices.DeleteFunc(slices.Clone(ids), func(id fileID) bool {
		return files[id] == nil && incomplete || files[id] != nil && len(files[id].faults) > 0
	})
	if len(valid) == 0 || runs(d.withFilesFrom(valid, files)) {
		return valid
	}
	var fit []fileID
	for _, id := range valid[:min(len(valid), maxTriedAlone)] {
		// A file that comes or goes may be half of a rename, and waits for the rest.
		if more := append(slices.Clip(fit), id); files[id] != nil && d.files[id] != nil && runs(d.withFilesFrom(more, files)) {
			fit = more
		}
	}
	return fit
}

func without(ids, unwanted []fileID) []fileID {
	return slices.DeleteFunc(slices.Clone(ids), func(id fileID) bool { return slices.Contains(unwanted, id) })
}

func (m *Merge) paths(ids []fileID) []string {
	var paths []string
	for _, id := range ids {
		paths = append(paths, pathOf(id, m.disk.files, m.Document.files, m.Saved.files))
	}
	return paths
}

// KeepMine returns a record of what is saved against which Document replaces the Clashes when it is saved.
func (m *Merge) KeepMine() (saved *Document) {
	for _, name := range m.imports {
		state := stateOf(filepath.Join(m.Saved.dir, name))
		m.Document.imported[name].lastWrite.Store(&state)
	}
	return m.Saved.withFilesInAnyScene(m.clashing, m.disk.files)
}

// OverwriteBroken is KeepMine for the files that are Broken.
func (m *Merge) OverwriteBroken() (saved *Document) {
	return m.Saved.withFilesInAnyScene(m.broken, m.disk.files)
}

// TakeTheirs settles the Clashes for the disk. Edits in other files that cannot stand without
// the ones given up, such as the other parts of a rename, go too, and are listed in also.
func (m *Merge) TakeTheirs() (doc, saved *Document, also []string) {
	saved = m.Saved.withFilesInAnyScene(m.clashing, m.disk.files)
	doc = m.Document.withFilesInAnyScene(m.clashing, saved.files)
	for problems := doc.compileErrors(); len(problems) > 0; problems = doc.compileErrors() {
		edited := differences(doc.files, saved.files)
		if len(edited) == 0 {
			break
		}
		// First the files at fault, then those that were deleted or added, and only then the rest.
		for _, isSuspect := range []func(fileID) bool{
			func(id fileID) bool {
				return slices.ContainsFunc(problems, func(p Problem) bool { return p.File == pathOf(id, doc.files) })
			},
			func(id fileID) bool { return doc.files[id] == nil || saved.files[id] == nil },
		} {
			if slices.ContainsFunc(edited, isSuspect) {
				edited = slices.DeleteFunc(edited, func(id fileID) bool { return !isSuspect(id) })
				break
			}
		}
		doc = doc.withFilesInAnyScene(edited, saved.files)
		also = append(also, m.paths(edited)...)
	}
	if len(m.imports) > 0 {
		doc, saved = doc.withoutImports(m.imports), saved.withoutImports(m.imports)
	}
	return doc, saved, also
}

func (d *Document) withoutImports(names []string) *Document {
	next := d.clone()
	next.imported = maps.Clone(d.imported)
	for _, name := range names {
		delete(next.imported, name)
	}
	return next
}
