//go:build cgo

package widget

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
)

// pending is what has been typed into the active field. It takes effect only
// when the field is left, so that typing 500 does not pass through 5 and 50.
type pending struct {
	id     imgui.ID
	number float64
	text   string
}

var typed pending

// Number describes a numeric field.
type Number struct {
	Min, Max float64
	Unit     string
	Whole    bool
}

// Edit shows a number that can be dragged or, after a click, typed. Dragging
// keeps to the range; typing does not, so that the caller can say what is allowed.
func (n Number) Edit(name string, value float64, width float32) (float64, bool) {
	imgui.SetNextItemWidth(width)
	unit := ""
	if n.Unit != "" && width > Width(strconv.FormatFloat(value, 'f', n.decimals(value), 64)+" "+n.Unit)+Px(4) {
		unit = n.Unit
		if unit != "°" && unit != "×" {
			unit = " " + unit
		}
		if n.Whole && value == 1 { // what is counted has a plural for its unit
			unit = strings.TrimSuffix(unit, "s")
		}
	}
	var edited float64
	var changed bool
	if n.Whole {
		whole := int32(value)
		changed = imgui.DragIntV("##"+name, &whole, float32(max(math.Abs(value)/150, 0.1)), int32(n.Min), int32(n.Max), "%d"+unit, 0)
		edited = float64(whole)
	} else {
		fraction := float32(value)
		speed := max(math.Abs(value), min((n.Max-n.Min)/4, 2)) / 150
		format := "%." + strconv.Itoa(n.decimals(value)) + "f" + unit
		changed = imgui.DragFloatV("##"+name, &fraction, float32(speed), float32(n.Min), float32(n.Max), format, 0)
		edited, _ = strconv.ParseFloat(strconv.FormatFloat(float64(fraction), 'g', -1, 32), 64) // as few digits as the float32 needs
	}
	Mark(name)
	id := imgui.ItemID()
	if changed && (imgui.InternalTempInputIsActive(id) || !imgui.IsItemActive()) {
		typed = pending{id: id, number: edited}
		changed = false
	}
	if typed.id == id && !imgui.IsItemActive() {
		typed.id = 0
		if imgui.IsKeyPressedBool(imgui.KeyEscape) {
			return value, false
		}
		return typed.number, typed.number != value
	}
	return edited, changed
}

// decimals is as many as a drag's steps need, or more to show the value as it is.
func (n Number) decimals(value float64) int {
	decimals := 2
	switch size := math.Abs(value); {
	case n.Whole || size >= 100:
		decimals = 0
	case size >= 10:
		decimals = 1
	}
	if _, fraction, found := strings.Cut(strconv.FormatFloat(value, 'f', -1, 64), "."); found {
		decimals = max(decimals, min(len(fraction), 4))
	}
	return decimals
}

// TextField shows text that can be edited, and reports a change when the field is left.
func TextField(name, value, hint string, width float32) (string, bool) {
	imgui.SetNextItemWidth(width)
	text := value
	edited := imgui.InputTextWithHint("##"+name, hint, &text, imgui.InputTextFlagsAutoSelectAll, nil)
	Mark(name)
	NoteLetters(text)
	id := imgui.ItemID()
	if edited {
		typed = pending{id: id, text: text}
	}
	if typed.id == id && !imgui.IsItemActive() {
		typed.id = 0
		return typed.text, typed.text != value
	}
	return value, false
}

// Picker offers a list of words.
type Picker struct {
	Options func() []string // called only while the list is open
	Label   func(string) string
	Hover   func(string) // if set, it is told of the option under the pointer
	None    string       // if not empty, the label of a first option that picks ""
	Open    bool         // a word that is not listed can be typed
}

// filter is the text typed into the picker that is open.
var filter string

// Combo shows the current word, and returns another when one is picked.
func (p Picker) Combo(name, current string, width float32) (string, bool) {
	at := imgui.CursorScreenPos()
	label, color := p.label(current), imgui.ColorU32Col(imgui.ColText)
	if current == "" {
		label = cmp.Or(p.None, "choose…")
		color = imgui.ColorU32Col(imgui.ColTextDisabled)
	}
	if frame(name, V(width, imgui.FrameHeight()), false) {
		imgui.OpenPopupStr(name + "/list")
	}
	Draw(at.Add(imgui.CurrentStyle().FramePadding()), color, Fit(label, width-Px(24)))
	IconDown.Draw(at.Add(V(width-Px(10), imgui.FrameHeight()/2)), Px(4), imgui.ColorU32Col(imgui.ColTextDisabled))
	// With no room below the box, the list opens by the pointer, wherever it fits.
	screen := imgui.MainViewport().Size()
	if imgui.IsPopupOpenStr(name+"/list") && at.Y < screen.Y-Px(370) {
		imgui.SetNextWindowPos(V(min(at.X, screen.X-max(width, Px(200))), at.Y+imgui.FrameHeight()))
	}
	picked, ok := p.Popup(name, current, width)
	return picked, ok && picked != current
}

func (p Picker) label(word string) string {
	if p.Label != nil {
		return p.Label(word)
	}
	return word
}

// Show opens the Popup of a name.
func (Picker) Show(name string) { imgui.OpenPopupStr(name + "/list") }

// Popup builds the list, if it is open. Its options are marked "option/WORD".
func (p Picker) Popup(name, current string, width float32) (picked string, ok bool) {
	if !imgui.IsPopupOpenStr(name + "/list") {
		return "", false
	}
	width = max(width, Px(200))
	imgui.SetNextWindowSizeConstraints(V(width, 0), V(width, Px(340)))
	if !imgui.BeginPopup(name + "/list") {
		return "", false
	}
	defer imgui.EndPopup()
	options, entered := p.Options(), false
	if imgui.IsWindowAppearing() {
		filter = ""
	}
	if p.Open || len(options) > 10 {
		if imgui.IsWindowAppearing() {
			imgui.SetKeyboardFocusHere()
		}
		imgui.SetNextItemWidth(-1)
		hint := "Search"
		if p.Open {
			hint = "Search, or type a new one"
		}
		entered = imgui.InputTextWithHint("##filter", hint, &filter, imgui.InputTextFlagsEnterReturnsTrue, nil)
		NoteLetters(filter)
	}
	offer := func(word, label string) {
		if Row("option/"+word, label, word == current) || entered && !ok {
			picked, ok = word, true
		}
		if p.Hover != nil && imgui.IsItemHovered() {
			p.Hover(word)
		}
	}
	if word := strings.TrimSpace(filter); p.Open && word != "" {
		imgui.PushIDStr("typed")
		offer(word, "Use “"+word+"”")
		imgui.PopID()
	} else if p.None != "" && word == "" {
		offer("", p.None)
	}
	// Enter takes the first that is listed, so the closest matches lead.
	closeness := func(option string) int {
		switch word, typed := strings.ToLower(option), strings.ToLower(strings.TrimSpace(filter)); {
		case word == typed:
			return 0
		case strings.HasPrefix(word, typed):
			return 1
		}
		return 2
	}
	options = slices.SortedStableFunc(slices.Values(options), func(a, b string) int { return closeness(a) - closeness(b) })
	for _, option := range options {
		if Matches(p.label(option), filter) || Matches(option, filter) {
			offer(option, p.label(option))
		}
	}
	if len(options) == 0 && !p.Open {
		Wrapped(Dim, "There is nothing to choose from.")
	}
	if ok {
		imgui.CloseCurrentPopup()
	}
	return picked, ok
}

// Matches reports whether a text has what was searched for, in any letter case.
func Matches(text, search string) bool {
	text = strings.ToLower(text)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(search)), func(word string) bool { return !strings.Contains(text, word) })
}
