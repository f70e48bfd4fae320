//go:build cgo

package panels

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor"
	"swarmlab/panels/widget"
)

// browser is a dialog that chooses a project, a file or a new folder.
type browser struct {
	title, verb, hint string
	projects          bool     // it chooses a project's folder
	extensions        []string // or a file with one of these; with neither, a name that is typed
	use               func(path string)

	name    string // as typed; it may be a whole path
	dir     string
	entries []editor.FolderEntry
	err     error
}

func (s *Shell) browse(b browser) {
	b.enter(s.ed.StartFolder())
	s.openDialog(b.title, 600, func() { b.build(s) })
}

func (b *browser) enter(dir string) {
	b.dir = dir
	b.entries, b.err = editor.ListFolder(dir)
	b.entries = slices.DeleteFunc(b.entries, func(e editor.FolderEntry) bool {
		return !e.IsDir && !slices.Contains(b.extensions, strings.ToLower(filepath.Ext(e.Name)))
	})
}

func (b *browser) path() string {
	if name := strings.TrimSpace(b.name); filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(b.dir, strings.TrimSpace(b.name))
}

func (b *browser) build(s *Shell) {
	if widget.IconButton("browser/up", widget.IconUp, "", false) {
		b.enter(filepath.Dir(b.dir))
	}
	widget.Tooltip("Up one folder")
	imgui.SameLine()
	if dir, changed := widget.TextField("browser/dir", b.dir, "", -1); changed {
		b.enter(dir)
	}
	chosen := b.buildEntries()
	if s.dialogField(&b.name, b.hint) || chosen {
		b.accept(s)
	}
	dialog := s.dialog
	s.dialogButtons("Cancel", b.verb, func() {
		s.dialog = dialog
		b.accept(s)
	})
}

// accept uses what is named, unless it is a folder to look inside.
func (b *browser) accept(s *Shell) {
	path := b.path()
	if editor.IsFolder(path) && (b.extensions != nil || b.projects && !editor.IsProject(path)) {
		b.enter(path)
		b.name, s.dialog.fresh = "", true
		return
	}
	s.closeDialog()
	b.use(path)
}

// buildEntries lists the folder, and reports a double click on something to use.
func (b *browser) buildEntries() (chosen bool) {
	imgui.PushStyleColorU32(imgui.ColChildBg, widget.Panel)
	imgui.BeginChildStrV("entries", widget.Size(0, 260), imgui.ChildFlagsAlwaysUseWindowPadding, 0)
	imgui.PopStyleColor()
	defer imgui.EndChild()
	if b.err != nil {
		widget.Wrapped(widget.Bad, b.err.Error())
	} else if len(b.entries) == 0 {
		widget.Text(widget.Dim, "Nothing to choose in this folder.")
	}
	for _, entry := range b.entries {
		icon, color := widget.IconFile, widget.Dim
		if entry.IsDir {
			icon = widget.IconFolder
		}
		usable := !entry.IsDir || entry.IsProject && b.projects
		if usable {
			color = widget.Accent
		}
		clicked := widget.IconRow("browser/"+entry.Name, icon, color, entry.Name, entry.Name == b.name)
		switch {
		case usable && imgui.IsItemHovered() && imgui.IsMouseDoubleClicked(imgui.MouseButtonLeft):
			b.name, chosen = entry.Name, true
		case usable && clicked:
			b.name = entry.Name
		case clicked:
			b.enter(filepath.Join(b.dir, entry.Name))
			return false
		}
	}
	return chosen
}
