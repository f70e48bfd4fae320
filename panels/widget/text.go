//go:build cgo

package widget

import (
	"strconv"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Text shows one line.
func Text(color Color, text string) {
	NoteLetters(text)
	imgui.PushStyleColorU32(imgui.ColText, color)
	imgui.TextUnformatted(text)
	imgui.PopStyleColor()
}

// Wrapped shows text that wraps at the panel's edge.
func Wrapped(color Color, text string) {
	imgui.PushTextWrapPosV(0)
	Text(color, text)
	imgui.PopTextWrapPos()
}

// Bold shows one line in the bold font.
func Bold(color Color, text string) {
	InBold(func() { Text(color, text) })
}

// InBold measures and draws with the bold font.
func InBold(build func()) { in(fonts.bold, build) }

// InHeadline measures and draws with the large font.
func InHeadline(build func()) { in(fonts.headline, build) }

// InCaption measures and draws with the small font.
func InCaption(build func()) { in(fonts.caption, build) }

func in(font *imgui.Font, build func()) {
	imgui.PushFont(font)
	build()
	imgui.PopFont()
}

// Heading starts a group within a panel.
func Heading(text string) {
	imgui.Dummy(Size(0, 2))
	Bold(Dim, text)
	y := (imgui.ItemRectMin().Y + imgui.ItemRectMax().Y) / 2
	right := imgui.CursorScreenPos().X + imgui.ContentRegionAvail().X
	if left := imgui.ItemRectMax().X + Px(8); left < right {
		imgui.WindowDrawList().AddLine(V(left, y), V(right, y), Edge)
	}
}

// Tooltip explains the last widget. Paragraphs after the first are dimmed, and empty ones left out.
func Tooltip(paragraphs ...string) {
	if imgui.IsItemActive() || !imgui.IsItemHoveredV(imgui.HoveredFlagsForTooltip|imgui.HoveredFlagsAllowWhenDisabled) {
		return
	}
	if !imgui.BeginTooltip() {
		return
	}
	imgui.PushTextWrapPosV(Px(360))
	color := Ink
	for _, text := range paragraphs {
		if text != "" {
			Text(color, text)
			color = Dim
		}
	}
	imgui.PopTextWrapPos()
	imgui.EndTooltip()
}

// Width measures one line.
func Width(text string) float32 {
	if text == "" { // common, and a call into ImGui is not free
		return 0
	}
	return imgui.CalcTextSizeV(text, false, -1).X
}

// Fit shortens a line to a width, ending it with an ellipsis.
func Fit(text string, width float32) string {
	if Width(text) <= width {
		return text
	}
	letters := []rune(text)
	letters = letters[:min(len(letters), max(int(width/Px(3)), 0))]
	for len(letters) > 0 && Width(string(letters)+"…") > width {
		letters = letters[:len(letters)-max(len(letters)/16, 1)]
	}
	return string(letters) + "…"
}

// Draw puts text at a point without making a widget.
func Draw(at imgui.Vec2, color Color, text string) {
	if text == "" {
		return
	}
	NoteLetters(text)
	imgui.WindowDrawList().AddTextVec2(V(float32(int(at.X)), float32(int(at.Y))), color, text)
}

// DrawCentered is Draw about a middle.
func DrawCentered(middle imgui.Vec2, color Color, text string) {
	Draw(middle.Sub(V(Width(text)/2, imgui.FontSize()/2)), color, text)
}

// DrawOutlined is DrawCentered for text that lies on a picture. opacity fades the text with its outline.
func DrawOutlined(middle imgui.Vec2, color Color, opacity float32, text string) {
	reach := max(float32(int(imgui.FontSize()/15)), 1)
	for _, side := range [...]imgui.Vec2{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}, {X: 1, Y: 1}} {
		DrawCentered(middle.Add(side.Mul(reach)), Fade(Black, 0.7*opacity*opacity), text)
	}
	DrawCentered(middle, Fade(color, opacity), text)
}

// DrawKeys draws a shortcut as a key cap that ends at a point halfway up a line, and returns its width.
func DrawKeys(end imgui.Vec2, keys string) (width float32) {
	InCaption(func() {
		width = Width(keys) + Px(10)
		half := imgui.FontSize()/2 + Px(2)
		imgui.WindowDrawList().AddRectFilledV(end.Sub(V(width, half)), end.Add(V(0, half)), Hovered, Px(3), 0)
		DrawCentered(end.Sub(V(width/2, 0)), Ink, keys)
	})
	return width
}

// DrawRight is Draw for text that ends at a point.
func DrawRight(end imgui.Vec2, color Color, text string) {
	Draw(end.Sub(V(Width(text), 0)), color, text)
}

// Count spells a whole number with commas between its thousands.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural spells a count with its noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Count(n) + " " + noun + "s"
}

// Cell shows text in a table's next column.
func Cell(color Color, text string) {
	imgui.TableNextColumn()
	Text(color, text)
}
