//go:build cgo

package widget

import (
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
	Mixed    bool // it stands for several numbers that differ, so Enter on the one that it offers is a change
}

// MixedLabel is shown in place of values that differ.
const MixedLabel = "mixed"

// Edit shows a number that can be dragged or, after a click, typed. Dragging
// keeps to the range; typing does not, so that the caller can say what is allowed.
func (n Number) Edit(name string, value float64, width float32) (float64, bool) {
	imgui.SetNextItemWidth(width)
	unit := ""
	if n.Unit != "" && width > Width(strconv.FormatFloat(value, 'f', n.decimals(value), 64)+" "+n.Unit)+Px(4) {
		unit = strings.ReplaceAll(n.Unit, "%", "%%") // it goes into a format
		if n.Unit != "°" && n.Unit != "×" && n.Unit != "%" {
			unit = " " + unit
		}
		if n.Whole && value == 1 { // what is counted has a plural for its unit
			unit = strings.TrimSuffix(unit, "s")
		}
	}
	hidden, wasTyping := "", false
	if n.Mixed {
		hidden, wasTyping = MixedLabel+"##", imgui.InternalTempInputIsActive(imgui.IDStr("##"+name))
	}
	var edited float64
	var changed bool
	if n.Whole {
		whole := int32(value)
		changed = imgui.DragIntV("##"+name, &whole, float32(max(math.Abs(value)/150, 0.1)), int32(n.Min), int32(n.Max), hidden+"%d"+unit, 0)
		edited = float64(whole)
	} else {
		fraction := float32(value)
		speed := max(math.Abs(value), min((n.Max-n.Min)/4, 2)) / 150
		if n.Unit == "°" { // 0 is an angle like any other
			speed = min(n.Max-n.Min, 180) / 360
		}
		format := hidden + "%." + strconv.Itoa(n.decimals(value)) + "f" + unit
		changed = imgui.DragFloatV("##"+name, &fraction, float32(speed), float32(n.Min), float32(n.Max), format, 0)
		edited, _ = strconv.ParseFloat(strconv.FormatFloat(float64(fraction), 'g', -1, 32), 64) // as few digits as the float32 needs
	}
	Mark(name)
	id := imgui.ItemID()
	changed = changed || wasTyping && typed.id != id && (imgui.IsKeyPressedBool(imgui.KeyEnter) || imgui.IsKeyPressedBool(imgui.KeyKeypadEnter))
	if changed && (imgui.InternalTempInputIsActive(id) || !imgui.IsItemActive()) {
		typed = pending{id: id, number: edited}
		changed = false
	}
	if typed.id == id && !imgui.IsItemActive() {
		typed.id = 0
		if imgui.IsKeyPressedBool(imgui.KeyEscape) {
			return value, false
		}
		return typed.number, typed.number != value || n.Mixed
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

// Matches reports whether a text has what was searched for, in any letter case.
func Matches(text, search string) bool {
	text = strings.ToLower(text)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(search)), func(word string) bool { return !strings.Contains(text, word) })
}
