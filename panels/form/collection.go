//go:build cgo

package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// openUpTo is how many entries a collection may have for all of them to start open.
const openUpTo = 3

// collection shows a list of tables, or named entries, with no label of its own.
func (f *Form) collection(field *schema.Field, path document.Path, value schema.Value) {
	f.entries(field, path, value)
	f.addButton(field, path, imgui.ContentRegionAvail().X)
}

func (f *Form) addButton(field *schema.Field, path document.Path, width float32) {
	name, doc := path.String()+"/add", f.Editor.Document()
	attributes := widget.Picker{Options: doc.AttributeNames}
	switch {
	case !widget.IconButton(name, widget.IconAdd, "Add "+field.Item, false):
	case field.Kind == schema.ListKind:
		_ = f.Editor.Append(path, schema.Table())
	case field.KeyFormat == schema.FormatAttribute:
		attributes.Show(name)
	default:
		f.Create(path)
	}
	if picked, ok := attributes.Popup(name, "", width); ok {
		_ = f.Editor.Add(path.Child(picked), field.Elem.Default)
	}
}

// pageItems is how much of a long list, such as a recorded take's input, is shown at once.
const pageItems = 100

// page offers the pages of a long list, and returns the items of the one that is chosen.
func (f *Form) page(field *schema.Field, path document.Path, items int) (first, end int) {
	if items <= pageItems || field.Kind != schema.ListKind {
		return 0, items
	}
	name := path.String() + "/page"
	storage := imgui.StateStorage()
	pages := (items-1)/pageItems + 1
	id := imgui.IDStr(name)
	page, _ := widget.Number{Min: 1, Max: float64(pages), Whole: true}.Edit(name, float64(min(int(storage.IntV(id, 1)), pages)), widget.Px(60))
	page = min(max(page, 1), float64(pages))
	storage.SetInt(id, int32(page))
	imgui.SameLine()
	widget.Text(widget.Dim, "of "+widget.Plural(pages, "page"))
	return int(page-1) * pageItems, min(int(page)*pageItems, items)
}

func (f *Form) entries(field *schema.Field, path document.Path, value schema.Value) {
	first, end := f.page(field, path, len(value.Items))
	for i := first; i < end; i++ {
		entry, item := path.Child(value.Key(i)), value.Items[i]
		if field.Elem.Kind != schema.TableKind {
			f.namedValue(field.Elem, entry, item)
			continue
		}
		label, buttons := entry.Last(), widget.SmallSize()
		if field.Kind == schema.ListKind {
			label = schema.Title(field.Item) + " " + strconv.Itoa(i+1)
			buttons *= float32(min(len(value.Items), 2))
		}
		open := f.fold(entry, label, summary(field.Elem, item), len(value.Items) <= openUpTo, buttons)
		if field.Kind == schema.NamedKind {
			f.Menu(entry)
			widget.Tooltip("Right-click to duplicate, rename or delete.")
		} else {
			widget.AtRight(buttons)
			f.itemButtons(path, value, i)
		}
		if open {
			f.inside(field.Elem, entry, item)
		}
	}
}

// namedValue is a row for one plain entry, such as an override.
func (f *Form) namedValue(field *schema.Field, entry document.Path, value schema.Value) {
	named := *field
	named.Label = entry.Last()
	imgui.IndentV(widget.Px(10))
	f.control(&named, entry, value, f.label(&named, entry, value, ""))
	widget.Beside()
	if widget.Small(entry.String()+"/remove", widget.IconRemove, "Remove") {
		_ = f.Editor.Remove(entry)
	}
	f.showProblems(entry)
	imgui.UnindentV(widget.Px(10))
}

// summary words a closed entry by its first few settings that matter.
func summary(table *schema.Field, value schema.Value) string {
	const most = 3
	var words []string
	for i, field := range table.Fields {
		item := value.Items[i]
		chosen := len(field.Choices) > 0 && field.Group != ""
		plain := slices.Contains([]schema.Type{schema.TextType, schema.NumberType}, item.Type)
		if len(words) < most && plain && (chosen || !item.Equal(field.Default)) && table.Idle(field, value) == "" {
			words = append(words, strings.TrimSpace(cmp.Or(item.Text, item.String())+" "+field.Unit))
		}
	}
	return strings.Join(words, " · ")
}
