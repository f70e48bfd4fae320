//go:build cgo

package panels

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/editor/trial"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// sweepTake brings the Sweep panel forward, on a take.
func (s *Shell) sweepTake(name string) {
	s.sweep.Take = name
	s.raise(sweepTitle)
}

// sweepable lists the keys of the settings that are one number.
func (s *Shell) sweepable() []string {
	var keys []string
	_, settings := s.entriesAndSettings()
	for _, setting := range settings {
		if _, value := s.ed.Document().Get(document.ParsePath(setting.place)); value.Type == schema.NumberType && !isCosmetic(setting.place) {
			keys = append(keys, setting.place)
		}
	}
	// Timing and abilities are what a fight is most often swept by.
	rank := func(key string) int {
		return slices.Index([]string{"effects", "abilities", "montages"}, document.ParsePath(key)[0])
	}
	slices.SortStableFunc(keys, func(a, b string) int { return rank(b) - rank(a) })
	return keys
}

// isCosmetic reports whether a setting cannot change a fight.
func isCosmetic(key string) bool {
	return slices.Contains([]string{"visuals", "cues", "project"}, document.ParsePath(key)[0]) || key == "manager.timing_window"
}

// varySetting starts a range at half to one and a half times a setting's value, within what it allows.
func (s *Shell) varySetting(key document.Path) {
	field, value := s.ed.Document().Get(key)
	from := min(value.Number/2, value.Number*1.5)
	to := max(value.Number/2, value.Number*1.5)
	if from == to {
		to++
	}
	if field.Min < field.Max {
		from, to = max(from, field.Min), min(to, field.Max)
	}
	step := (to - from) / 10
	if field.Kind == schema.IntKind {
		from, to, step = math.Floor(from), math.Ceil(to), max(math.Round(step), 1)
	}
	tidy := func(n float64) float64 { return schema.Rounded(n, 6).Number }
	s.sweep.Key = key
	s.sweep.From = tidy(from)
	s.sweep.To = tidy(to)
	s.sweep.Step = tidy(step)
}

func (s *Shell) buildSweep() {
	takes, sweep := s.ed.Document().Names(document.Takes), &s.sweep
	if len(takes) == 0 {
		widget.Wrapped(widget.Dim, "A sweep plays a take across a range of one setting. This project has no take yet: press Record on the toolbar.")
		return
	}
	if !slices.Contains(takes, sweep.Take) {
		sweep.Take = takes[0]
	}
	if take, picked := (widget.Picker{Options: func() []string { return takes }}).Combo("sweep/take", sweep.Take, widget.Px(110)); picked {
		sweep.Take = take
	}
	widget.Tooltip("The take to play.")
	width := min(max(imgui.ContentRegionAvail().X-widget.Px(640), widget.Px(200)), widget.Px(380))
	widget.Flow(width)
	if key, picked := (widget.Picker{Options: s.sweepable}).Combo("sweep/key", sweep.Key.String(), width); picked {
		s.varySetting(document.ParsePath(key))
	}
	widget.Tooltip("The setting to vary.", sweep.Key.String())
	number := func(label string, value *float64, whole bool) {
		widget.Flow(widget.Width(label) + widget.Px(64))
		imgui.AlignTextToFramePadding()
		widget.Text(widget.Dim, label)
		imgui.SameLineV(0, widget.Px(4))
		*value, _ = widget.Number{Min: map[bool]float64{true: 1, false: -1e6}[whole], Max: 1e6, Whole: whole}.Edit("sweep/"+label, *value, widget.Px(map[bool]float32{true: 36, false: 58}[whole]))
	}
	seeds := float64(sweep.Seeds)
	number("From", &sweep.From, false)
	number("To", &sweep.To, false)
	number("Step", &sweep.Step, false)
	number("Seeds", &seeds, true)
	sweep.Seeds = int(min(max(seeds, 1), 1e6))
	s.buildSweepButtons()

	values, err := sweep.Values()
	running, done := s.ed.Sweeping()
	switch {
	case running:
		imgui.ProgressBarV(done, widget.V(-1, widget.Px(4)), "")
	case sweep.Key == nil:
		widget.Wrapped(widget.Dim, "Choose a setting. The take is played for each value and seed, on all processors, and each measure is plotted.")
	case err != nil:
		widget.Wrapped(widget.Bad, schema.Title(err.Error()[:1])+err.Error()[1:]+".")
		widget.Mark("sweep/refused")
	case s.ed.Swept() == nil:
		widget.Wrapped(widget.Dim, fmt.Sprintf("Run plays it %s.", widget.Plural(len(values)*sweep.Seeds, "time")))
	}
	if result := s.ed.Swept(); result != nil {
		s.buildSweepPlots(result)
	}
}

func (s *Shell) buildSweepButtons() {
	widget.Flow(widget.IconButtonWidth("Cancel") + widget.IconButtonWidth(""))
	_, err := s.sweep.Values()
	if running, _ := s.ed.Sweeping(); running {
		if widget.IconButton("sweep/cancel", widget.IconRemove, "Cancel", false) {
			s.ed.CancelSweep()
		}
	} else {
		imgui.BeginDisabledV(s.sweep.Key == nil || err != nil)
		if widget.IconButton("sweep/run", widget.IconPlay, "Run", true) {
			_ = s.ed.Sweep(s.sweep)
		}
		imgui.EndDisabled()
	}
	nextTool()
	result := s.ed.Swept()
	imgui.BeginDisabledV(result == nil)
	if widget.IconButton("sweep/save", widget.IconSave, "", false) {
		s.askWhereToSave("Save the sweep as CSV", "sweep.csv", func(path string) {
			s.ed.SaveFile(path, func(w io.Writer) error { return trial.WriteCSV(w, result.Rows) })
		})
	}
	imgui.EndDisabled()
	widget.Tooltip("Save the rows as CSV")
}
