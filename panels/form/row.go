//go:build cgo

package form

import (
	"fmt"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// setting is one row: label, control, reset button, and any notes beneath.
func (f *Form) setting(field *schema.Field, path document.Path, value schema.Value, idle string) {
	width := f.label(field, path, value, idle)
	if idle != "" {
		imgui.PushStyleVarFloat(imgui.StyleVarAlpha, 0.55)
	}
	imgui.BeginGroup()
	f.optional(field, path, value, width)
	imgui.EndGroup()
	if idle != "" {
		imgui.PopStyleVar()
	}
	tooltip(field, path, idle)
	if !value.Equal(field.Default) {
		widget.AtRight(widget.SmallSize())
		if widget.Small(path.String()+"/reset", widget.IconReplay, "Reset to "+field.Default.String()) {
			_ = f.Editor.Set(path, schema.Value{})
		}
	}
	f.notes(field, path, idle)
}

// label shows a row's name, leaves the cursor where its control goes, and returns that control's width.
func (f *Form) label(field *schema.Field, path document.Path, value schema.Value, idle string) float32 {
	widget.Spot(path.String())
	left, available := imgui.CursorScreenPos(), imgui.ContentRegionAvail().X
	// The column is measured from the panel's edge, so that indented rows line up with the rest.
	column := max(imgui.WindowPos().X+min(imgui.WindowWidth()*0.46, widget.Px(200))-left.X, widget.Px(30))
	known, saved := f.Editor.Saved().Get(path)
	if known == nil { // in a new entry, only what has been set stands out
		saved = field.Default
	}
	if !saved.Equal(value) {
		imgui.WindowDrawList().AddRectFilled(left.Add(widget.Size(-5, 3)), left.Add(widget.V(widget.Px(-2.5), imgui.FrameHeight()-widget.Px(3))), widget.Caution)
	}
	color := widget.Ink
	if idle != "" {
		color = widget.Dim
	}
	imgui.AlignTextToFramePadding()
	label := field.Label
	if field.Kind == schema.VectorKind && field.Unit != "" {
		label += " (" + field.Unit + ")"
	}
	widget.Text(color, widget.Fit(label, column-widget.Px(4)))
	tooltip(field, path, idle)
	imgui.SameLine()
	imgui.SetCursorScreenPos(widget.V(left.X+column, left.Y))
	return max(available-column-widget.SmallSize(), widget.Px(30))
}

func tooltip(field *schema.Field, path document.Path, idle string) {
	if !imgui.IsItemHovered() {
		return
	}
	allowed := ""
	if field.IsNumeric() {
		allowed = "It takes " + field.Allowed() + ". Drag it, or click to type."
	}
	if idle != "" {
		idle = "No effect while " + idle + "."
	}
	widget.Tooltip(field.Label+": "+field.Help, idle, allowed, path.String())
}

func (f *Form) notes(field *schema.Field, path document.Path, idle string) {
	if idle != "" {
		imgui.IndentV(widget.Px(8))
		widget.Wrapped(widget.Fade(widget.Dim, 0.8), "No effect: "+idle)
		imgui.UnindentV(widget.Px(8))
	}
	if field.Reset && f.Editor.AwaitsReset(path) {
		imgui.AlignTextToFramePadding()
		widget.Text(widget.Caution, "Takes effect at the next reset.")
		widget.Flow(widget.Px(80))
		if widget.Button(path.String()+"/restart", "Reset now", false) {
			f.Editor.Reset()
		}
	}
	f.showProblems(path)
}

// optional puts a switch before a setting that may be left unset.
func (f *Form) optional(field *schema.Field, path document.Path, value schema.Value, width float32) {
	if field.Optional {
		set := value.Type != schema.Unset
		if widget.Checkbox(path.String()+"/set", "", &set) {
			_ = f.Editor.Set(path, map[bool]schema.Value{true: f.Editor.Offer(path, field)}[set])
		}
		imgui.SameLineV(0, gap())
		width -= imgui.FrameHeight() + gap()
		if value.Type == schema.Unset {
			widget.Text(widget.Dim, f.unsetLabel(field, path))
			return
		}
	}
	f.control(field, path, value, width)
}

// unsetLabel says that a setting is unset, and for an archetype's body, what follows from its radius.
func (f *Form) unsetLabel(field *schema.Field, path document.Path) string {
	if len(path) == 3 && path[0] == document.Archetypes.Key && (path[2] == "mass" || path[2] == "height") {
		return fmt.Sprintf("unset: %v %s", f.Editor.Offer(path, field), field.Unit)
	}
	return "unset"
}

func gap() float32 { return widget.Px(3) }
