//go:build cgo

// Package browser is the dialog that chooses a project, a file or a new folder.
package browser

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
)

// Request says what is to be chosen. With neither Projects nor Extensions, it is a name that the user types.
type Request struct {
	Title, Verb, Hint string
	Name              string   // offered at first
	Projects          bool     // choose a project's folder
	Extensions        []string // choose a file with one of these, in lower case
	MustExist         bool     // refuse a path that names no file
	Use               func(path string)
	Options           func() giu.Layout // shown under the name; may be nil

	InProject    []string // files to offer beside the folder's
	UseInProject func(name string)
}

// browser is one open request.
type browser struct {
	Request // Name is as typed, and may be a whole path
	modal   *dialog.Modal
	dir     string
	entries []editor.FolderEntry
	err     error  // from listing dir
	missing string // the path that was last accepted, if there is no such file
}

// Open shows the browser, starting in a folder.
func Open(modal *dialog.Modal, dir string, request Request) {
	b := &browser{Request: request, modal: modal}
	b.enter(dir)
	modal.Open(request.Title, 600, b.layout)
}

func (b *browser) layout() giu.Layout {
	return giu.Layout{
		giu.Row(
			ui.IconButton("browser/up", widget.IconUp, "").Tip("Up one folder").OnClick(func() { b.enter(filepath.Dir(b.dir)) }),
			ui.TextField("browser/dir", b.dir, -1).OnChange(b.enter),
		),
		ui.Mark("folder/" + b.dir),
		ui.Pane{ID: "entries", Size: widget.Size(0, 260), Background: widget.Panel, Contents: ui.Lazy(b.list)},
		b.modal.Field(&b.Name, b.Hint, b.accept),
		ui.If(b.Options != nil, ui.Lazy(b.Options)),
		ui.If(b.missing != "" && b.missing == b.path(), ui.Wrapped(widget.Bad, "There is no file at "+b.missing).Mark("browser/missing")),
		b.modal.ButtonsKeepingOpen(b.Verb, "Cancel", b.accept),
	}
}

func (b *browser) list() giu.Layout {
	var layout giu.Layout
	for _, name := range b.InProject {
		icon := ui.TintedIcon{Icon: widget.IconFile, Tint: widget.Accent}
		layout = append(layout, ui.IconItem("browser/project/"+name, icon, name).OnClick(func() { b.UseInProject(name) }))
	}
	if len(layout) > 0 {
		layout = giu.Layout{ui.Heading("Already in the project"), layout, ui.Heading("In this folder")}
	}
	if b.err != nil {
		layout = append(layout, ui.Wrapped(widget.Bad, b.err.Error()))
	} else if len(b.entries) == 0 {
		layout = append(layout, ui.Text(widget.Dim, "Nothing to choose in this folder."))
	}
	for _, entry := range b.entries {
		layout = append(layout, b.item(entry))
	}
	return layout
}

// item is a folder that a click enters, or something that a click names and a double click uses.
func (b *browser) item(entry editor.FolderEntry) giu.Widget {
	usable := !entry.IsDir || entry.IsProject && b.Projects
	icon := ui.TintedIcon{Icon: widget.IconFile, Tint: widget.Dim}
	if entry.IsDir {
		icon.Icon = widget.IconFolder
	}
	if usable {
		icon.Tint = widget.Accent
	}
	item := ui.IconItem("browser/"+entry.Name, icon, entry.Name).Selected(entry.Name == b.Name)
	if !usable {
		return item.OnClick(func() { b.enter(filepath.Join(b.dir, entry.Name)) })
	}
	return item.OnClick(func() { b.Name = entry.Name }).OnDoubleClick(func() {
		b.Name = entry.Name
		b.accept()
	})
}

// enter lists a folder. A file's path names that file in its folder.
func (b *browser) enter(dir string) {
	if b.Extensions != nil && editor.Exists(dir) && !editor.IsFolder(dir) {
		dir, b.Name = filepath.Dir(dir), filepath.Base(dir)
	}
	b.dir = dir
	b.entries, b.err = editor.ListFolder(dir)
	b.entries = slices.DeleteFunc(b.entries, func(e editor.FolderEntry) bool {
		return !e.IsDir && !slices.Contains(b.Extensions, strings.ToLower(filepath.Ext(e.Name)))
	})
}

func (b *browser) path() string {
	name := strings.Trim(strings.TrimSpace(b.Name), `"`) // Windows copies a path with quotes
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(b.dir, name)
}

// accept uses what is named, unless it is a folder to look inside or a file that is not there.
func (b *browser) accept() {
	path := b.path()
	if editor.IsFolder(path) && (b.Extensions != nil || b.Projects && !editor.IsProject(path)) {
		b.enter(path)
		b.Name = ""
		return
	}
	if b.MustExist && !editor.Exists(path) {
		b.missing = path
		b.modal.Refocus()
		return
	}
	b.modal.Close()
	b.Use(path)
}
