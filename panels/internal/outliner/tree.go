//go:build cgo

package outliner

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/AllenDang/giu"

	"swarmlab/editor"
	"swarmlab/panels/internal/entries"
	"swarmlab/panels/internal/levelobject"
	"swarmlab/panels/internal/placed"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/levels"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// The rows under one node are bounded, so that a frame costs no more with a huge level. The search finds the others.
const firstRows, moreRows = 100, 500

// member is a mesh or a piece.
type member struct {
	entry document.Path
	value schema.Value
}

// hierarchy lists the meshes and pieces of one version of a document.
type hierarchy struct {
	doc      *document.Document
	all      []member
	children map[string][]member // by the name of their piece; the top ones are under ""

	search string
	found  []member // of all: the meshes, whose objects are searched too, and the pieces that match
}

func (h *hierarchy) update(doc *document.Document, search string) {
	if doc != h.doc && !h.holdsFor(doc) {
		*h = hierarchy{doc: doc, children: map[string][]member{}}
		for _, table := range []document.Path{editor.MeshesPath, editor.PiecesPath} {
			value := doc.Value(table...)
			order := make([]int, len(value.Keys))
			for i := range order {
				order[i] = i
			}
			slices.SortStableFunc(order, func(a, b int) int { return byNumber(value.Keys[a], value.Keys[b]) })
			for _, i := range order {
				m, parent := member{table.Child(value.Keys[i]), value.Items[i]}, value.Items[i].At("parent").Text
				h.all, h.children[parent] = append(h.all, m), append(h.children[parent], m)
			}
		}
	}
	h.doc = doc
	if search != h.search {
		h.search = search
		h.found = slices.DeleteFunc(slices.Clone(h.all), func(m member) bool {
			return m.entry.HasPrefix(editor.PiecesPath) && !widget.Matches(m.entry.Last(), search)
		})
	}
}

// byNumber orders names so that crate_9 comes before crate_10.
func byNumber(a, b string) int {
	stem := func(name string) string { return strings.TrimRightFunc(name, unicode.IsDigit) }
	return cmp.Or(strings.Compare(stem(a), stem(b)), cmp.Compare(len(a), len(b)))
}

// holdsFor reports whether the rows are the same in another version. They show no numbers.
func (h *hierarchy) holdsFor(doc *document.Document) bool {
	if h.doc == nil {
		return false
	}
	_, onlyNumbers := doc.Retuned(h.doc)
	return onlyNumbers || doc.Value("level").Equal(h.doc.Value("level"))
}

// lineage is the selected mesh or piece, followed by the pieces that it is under.
type lineage struct {
	entries []document.Path
	isNew   bool // in this frame, so the tree opens and scrolls to it
}

func (l *lineage) update(ed *editor.Editor) {
	var entries []document.Path
	if selected := ed.Selection().Path; len(selected) > 2 && placed.InLevel(selected[:3]) {
		for entry := selected[:3]; entry.Last() != ""; {
			entries = append(entries, entry)
			entry = editor.PiecesPath.Child(ed.Document().Value(entry.Child("parent")...).Text)
		}
	}
	*l = lineage{entries, !slices.EqualFunc(entries, l.entries, slices.Equal)}
}

// index is 0 for what is selected, more for what that is under, and otherwise -1.
func (l *lineage) index(entry document.Path) int {
	return slices.IndexFunc(l.entries, func(e document.Path) bool { return slices.Equal(e, entry) })
}

// levelTree shows the level's pieces, its meshes and their objects. A search looks inside it even while it is closed.
func (p *Panel) levelTree() giu.Layout {
	level := &p.Editor.Rules().Scene.Level
	rows := ui.Lazy(func() giu.Layout {
		p.selected.update(p.Editor)
		p.tree.update(p.Editor.Document(), p.search)
		if p.search != "" {
			return p.branch(p.tree.found)
		}
		return p.branch(p.tree.children[""])
	})
	return giu.Layout{
		ui.Fold{
			Name: "group/level", Label: "Level", Note: widget.Count(len(level.Meshes) + len(level.Pieces)),
			Icon: new(entries.Icon(editor.PiecesPath)), Flat: true, OpenAtFirst: true, Reserve: widget.SmallSize(),
			Buttons: giu.Layout{
				p.dropTarget(""),
				ui.AtRight(widget.SmallSize()),
				ui.SmallButton("add/level", widget.IconAdd, "Add a blockout piece, or import a file").Opens("pieces"),
				giu.Popup("pieces").Layout(ui.Lazy(p.pieceMenu)),
			},
			Contents: ui.If(p.search == "", rows),
		},
		ui.If(p.search != "", rows),
	}
}

// branch shows the first of some members, and the one that is or holds the selection wherever it is.
func (p *Panel) branch(members []member) giu.Layout {
	shown := members[:min(len(members), firstRows+p.extraRows)]
	if rest := members[len(shown):]; len(p.selected.entries) > 0 {
		if i := slices.IndexFunc(rest, func(m member) bool { return p.selected.index(m.entry) >= 0 }); i >= 0 {
			shown = append(slices.Clip(shown), rest[i])
		}
	}
	var layout giu.Layout
	for _, m := range shown {
		entry, value := m.entry, m.value
		n := node{entry: entry, label: entry.Last(), enabled: value.At("enabled").Bool, trigger: value.At("trigger").Bool}
		if p.selected.isNew {
			n.forceOpen, n.scrollTo = p.selected.index(entry) > 0, p.selected.index(entry) == 0
		}
		if value.At("shape").Text != def.PieceGroup {
			n.layer = value.At("layer").Text
		}
		if entry.HasPrefix(editor.MeshesPath) {
			objects := levelobject.Under(p.Editor, entry)
			n.expandable = len(objects) > 1
			n.children = func() giu.Layout { return p.objects(entry, objects, "") }
		} else {
			children := p.tree.children[entry.Last()]
			n.expandable = len(children) > 0
			n.children = func() giu.Layout {
				if p.search != "" { // a search lists them itself
					return nil
				}
				return p.branch(children)
			}
		}
		layout = append(layout, p.row(n))
	}
	if len(members) == len(shown) {
		return layout
	}
	return append(layout, p.leftOut(members[0].entry.String(), len(members)-len(shown)))
}

// leftOut offers the rows that a node does not show. id tells the node from others.
func (p *Panel) leftOut(id string, rows int) giu.Layout {
	label := "Show " + widget.Count(min(rows, moreRows)) + " More"
	if rows > moreRows {
		label += " Of " + widget.Count(rows)
	}
	return ui.If(rows > 0, ui.Button("outliner/more/"+id, label).OnClick(func() { p.extraRows += moreRows }))
}

// objects shows the objects of a file whose names start with a prefix, grouped by the next part of each name.
func (p *Panel) objects(mesh document.Path, objects []*levels.Object, prefix string) giu.Layout {
	var names []string
	under := map[string][]*levels.Object{}
	for _, object := range objects {
		rest, found := strings.CutPrefix(object.Part, prefix)
		if !found || rest == "" || !widget.Matches(object.Part, p.search) {
			continue
		}
		name, _, _ := strings.Cut(rest, "/")
		if under[name] == nil {
			names = append(names, name)
		}
		under[name] = append(under[name], object)
	}
	var layout giu.Layout
	for _, name := range names[:min(len(names), firstRows+p.extraRows)] {
		entry, first := mesh.Child("objects", prefix+name), under[name][0]
		enabled := p.Editor.Document().Value(entry.Child("enabled")...)
		layout = append(layout, p.row(node{
			entry: entry, label: name, layer: first.Layer, trigger: first.Trigger,
			enabled:    enabled.Bool || enabled.Type == schema.Unset,
			expandable: len(under[name]) > 1 || first.Part != prefix+name,
			children:   func() giu.Layout { return p.objects(mesh, under[name], prefix+name+"/") },
		}))
	}
	return append(layout, p.leftOut(prefix+mesh.String(), len(names)-firstRows-p.extraRows))
}

// row shows a node and, if it is open, its children. A search shows all that match, as a flat list.
func (p *Panel) row(n node) giu.Layout {
	n.toggle = func() { _ = p.Editor.Set(n.entry.Child("enabled"), schema.Bool(!n.enabled)) }
	n.item = giu.Layout{p.List.Row(n.entry, "", ui.TintedIcon{})}
	if !editor.IsMeshObject(n.entry) {
		n.item = append(n.item,
			p.dragSource(n.entry),
			ui.If(n.entry.HasPrefix(editor.PiecesPath), p.dropTarget(n.entry.Last())),
			p.Actions.Menu(n.entry),
		)
	}
	if p.search == "" {
		return giu.Layout{n}
	}
	n.expandable = false
	return giu.Layout{ui.If(widget.Matches(n.label, p.search), n), n.children}
}

func (p *Panel) dragSource(entry document.Path) giu.Widget {
	dragged, name := []document.Path{entry}, entry.Last()
	if placed.Several(p.Editor) && p.Editor.IsSelected(entry) {
		dragged, name = p.Editor.Selected(), "the selection"
	}
	return ui.DragSource("entry", "Drop "+name+" on a group, or on Level", func() { p.dragged = dragged })
}

// dropTarget lets the last row take what is dragged as its children.
func (p *Panel) dropTarget(parent string) giu.Widget {
	return ui.DropTarget("entry", func() {
		_ = p.Editor.Do("Move "+placed.Label(p.dragged)+" in the tree", placed.Roots(p.Editor, p.dragged).Reparenting(parent))
	})
}
