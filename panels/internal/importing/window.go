//go:build cgo

// Package importing is the window that shows a level or a model before it is imported, with each guess open to change.
package importing

import (
	"context"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/dialog"
	"swarmlab/panels/internal/importing/draft"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

var roleLabels = map[draft.Role]string{draft.Level: "A level", draft.Hero: "The hero", draft.Enemy: "An enemy", draft.Clips: "Clips for the hero"}

// Window imports one file at a time.
type Window struct {
	Editor   *editor.Editor
	Dialog   *dialog.Modal
	Preview  Preview
	Imported func(role draft.Role, table document.Path)

	draft   draft.Draft
	builder *draft.Builder
	result  *draft.Result // nil until the file has been read
	cancel  func()        // of the build that is running; nil if none is
	stale   bool          // the draft has changed since that build began
	accept  bool          // Import was pressed before the result was up to date
}

// Open shows a file. archetype, if not empty, is the one that an enemy's model is for.
func (w *Window) Open(source draft.Source, role draft.Role, archetype string) {
	w.Dialog.Open("Import", 980, w.layout)
	w.Dialog.OnClose(w.stop)
	w.draft = draft.New(source, role)
	w.draft.Archetype = archetype
	if _, horde := draft.Horde(w.Editor.Document()); archetype == "" && !hasOwnModel(w.Editor.Document(), horde) {
		w.draft.Archetype = horde
	}
	w.builder = new(draft.Builder)
	w.Preview.reset()
	w.rebuild()
}

func (w *Window) stop() {
	if w.cancel != nil {
		w.cancel()
	}
	w.builder, w.result, w.cancel = nil, nil, nil
	w.stale, w.accept = false, false
	w.Preview.reset()
}

// rebuild brings the result up to date. Builds share what has been read, so one waits for another.
func (w *Window) rebuild() {
	if w.stale = w.cancel != nil; w.stale {
		return
	}
	builder, doc, current := w.builder, w.Editor.Document(), w.draft
	w.cancel = w.Editor.Background(func(ctx context.Context) func() {
		result := builder.Build(ctx, doc, current)
		return func() { w.built(result) }
	})
}

func (w *Window) built(result *draft.Result) {
	w.cancel, w.result = nil, result
	if !w.draft.Role.IsKnown() {
		w.draft.Role = result.Role
	}
	if w.stale {
		w.rebuild()
	} else if w.accept {
		w.finish()
	}
}

// change edits the draft.
func (w *Window) change(edit func(*draft.Draft)) {
	edit(&w.draft)
	w.rebuild()
}

// finish imports the result as one undo step, once it is up to date.
func (w *Window) finish() {
	if w.cancel == nil && w.result.Base != w.Editor.Document() { // another program has changed the project
		w.rebuild()
	}
	r, name := w.result, w.draft.Name()
	if w.accept = w.cancel != nil; w.accept || r.Err != nil {
		return
	}
	var err error
	if r.Role == draft.Level {
		err = w.Editor.AddLevel(r.Doc, r.Table)
	} else if err = w.Editor.Do("Import "+name, func(*document.Document) (*document.Document, error) { return r.Doc, nil }); err == nil {
		w.Editor.Tell("Imported " + name)
	}
	if err != nil {
		w.result = &draft.Result{Role: r.Role, Base: r.Base, Err: err}
		return
	}
	w.Dialog.Close()
	w.Imported(r.Role, r.Table)
}

// layout keeps one size while a file is read, so that no button moves from under the pointer.
func (w *Window) layout() giu.Layout {
	size := widget.V(0, min(widget.Px(500), ui.ScreenSize().Y*0.66))
	pane := func(id string, contents giu.Widget) giu.Widget {
		return ui.Pane{ID: id, Size: size, Background: widget.Panel, Contents: contents}
	}
	r := w.result
	var body giu.Widget
	switch {
	case r == nil || r.Role != w.draft.Role:
		body = pane("reading", ui.Text(widget.Dim, "Reading the file…"))
	case r.Err != nil:
		body = pane("error", giu.Layout{ui.Wrapped(widget.Bad, r.Err.Error()).Mark("dialog/error"), w.recovery()})
		return giu.Layout{w.roles(), dialog.Spacer(), body, w.Dialog.CloseButton()}
	default:
		settings := ui.Lazy(func() giu.Layout { return w.settings(r) })
		body = giu.Layout{w.Preview.layout(r, widget.V(widget.Px(470), size.Y)), ui.SameLine(), pane("settings", settings)}
	}
	return giu.Layout{w.roles(), dialog.Spacer(), body, w.Dialog.ButtonsKeepingOpen("Import", "Cancel", w.finish)}
}

// recovery offers a way back from a change that made the import impossible, such as hiding every mesh.
func (w *Window) recovery() giu.Layout {
	return ui.If(w.draft.IsEdited(), ui.Button("import/reset", "Go Back To The Guesses").OnClick(func() { w.change((*draft.Draft).Reset) }))
}

func (w *Window) roles() giu.Layout {
	row := giu.Layout{ui.Fitted(widget.Ink, w.draft.Name()), ui.Label(widget.Dim, "This file is")}
	for _, role := range w.draft.Roles() {
		choose := func() { w.change(func(d *draft.Draft) { d.Role = role }) }
		row = append(row, ui.SameLine(), ui.Button("import/"+string(role), roleLabels[role]).Lit(role == w.draft.Role).OnClick(choose))
	}
	return row
}
