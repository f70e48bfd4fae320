//go:build cgo

package panels

import (
	"io/fs"
	"maps"
	"os"
	"slices"

	"swarmlab/projects/document"
)

// opening is a project as it was opened, which undoing everything must lead back to.
type opening struct {
	serial int
	doc    *document.Document
	dir    string
	files  map[string]string // nil for an example
}

// noteOpening starts afresh if another project has been opened.
func (m *monkey) noteOpening() {
	if m.opened.serial == m.ed.ProjectsOpened() {
		return
	}
	m.opened = opening{serial: m.ed.ProjectsOpened(), doc: m.ed.Document(), dir: m.ed.Dir()}
	if m.opened.dir != "" {
		m.opened.files = m.filesIn(m.opened.dir)
	}
}

// checkUndo saves, undoes everything, saves again and compares. Then it redoes everything, so that the monkey can go on.
func (m *monkey) checkUndo() {
	m.settle()
	m.noteOpening()
	m.save()
	latest := m.ed.Document()
	steps := m.undoAll()
	if !m.ed.Document().SameText(m.opened.doc) {
		m.T.Error("undoing everything leaves changes")
	}
	m.save()
	m.checkFiles()
	for range steps {
		m.ed.Redo()
	}
	if !m.ed.Document().SameText(latest) {
		m.T.Error("redoing everything does not bring it all back")
	}
	m.save()
}

func (m *monkey) save() {
	if m.ed.Dir() != "" {
		m.Must(m.ed.Save())
	}
}

func (m *monkey) checkFiles() {
	switch dir := m.ed.Dir(); dir {
	case "":
	case m.opened.dir:
		began, ended := m.opened.files, m.filesIn(dir)
		for _, path := range slices.Concat(slices.Collect(maps.Keys(began)), slices.Collect(maps.Keys(ended))) {
			if began[path] != ended[path] {
				m.T.Errorf("after undoing everything, %s is:\n%.2000q", path, ended[path])
			}
		}
	default: // Save As copies only the files that are in use, so the folders may differ in the others
		saved, err := document.Load(dir)
		m.Must(err)
		if !saved.SameText(m.opened.doc) {
			m.T.Errorf("after undoing everything, %s differs from the project that it is a copy of", dir)
		}
	}
}

// filesIn reads every file under a folder.
func (u *user) filesIn(dir string) map[string]string {
	files, root := map[string]string{}, os.DirFS(dir)
	u.Must(fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, path)
		files[path] = string(data)
		return err
	}))
	return files
}
