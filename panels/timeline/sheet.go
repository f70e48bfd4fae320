//go:build cgo

package timeline

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"swarmlab/montage"
	"swarmlab/panels/internal/figure"
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/rules"
)

type kind uint8

// The kinds of marker, in the order of their rows.
const (
	sectionKind kind = iota
	segmentKind
	notifyKind
	windowKind
	keyKind
	lengthKind
)

var kinds = [...]struct {
	row, table string
	color      widget.Color
	times      []string // the keys that move with the whole marker
	typed      []string // the keys that the bar offers
}{
	sectionKind: {"Sections", "sections", widget.Violet, []string{"start"}, []string{"start"}},
	segmentKind: {"Clips", "segments", widget.Good, []string{"start"}, []string{"start", "speed"}},
	notifyKind:  {"Notifies", "notifies", widget.Caution, []string{"time"}, []string{"time"}},
	windowKind:  {"Windows", "windows", widget.Accent, []string{"start", "end"}, []string{"start", "end"}},
	keyKind:     {"Root Motion", "curve", widget.Pink, []string{"time"}, []string{"time", "distance"}},
	lengthKind:  {"", "", widget.Dim, []string{"length"}, nil},
}

// missingClipLasts is how long, in seconds, a clip that cannot be found is drawn.
const missingClipLasts = 0.3

// sheetSource is all that a sheet is made from.
type sheetSource struct {
	rules                   *rules.Set
	first                   *rules.Montage
	player                  *rules.Kind
	figure                  *figure.Figure // nil if the player has no model
	combo                   bool
	chosenPath, chosenDodge string
	chosenAbility           string
}

// sheet is the montages in view, laid out.
type sheet struct {
	sheetSource
	ability *rules.Ability // that plays the first montage; nil if none does
	chain   []comboStep    // all the moves of the combo that first belongs to
	paths   []comboPath    // through that combo
	path    string         // the label of the one that the Combo view lays out
	dodges  []dodge        // that the player's attacks can be laid against
	dodge   *dodge         // the one that they are, or nil

	lanes      []*lane
	markers    []marker // by lane, kind, row and time
	tracks     []string // of notifies, after the first
	windowRows int
	topSpeed   float32 // of the weapon, in m/s
	extent     float64 // real seconds
	farthest   float64 // metres of root motion
	warnings   []string
}

// lane is one montage's stretch of the time axis, which is in real seconds.
type lane struct {
	comboStep
	player   *rules.Kind
	data     rules.FrameData // with landings, unset if no ability plays it
	landings []rules.Landing
	swing    *figure.Swing // nil if nothing moves
	path     document.Path
	clipAt   float64 // real seconds at which the next lane starts
	offset   float64
	frame    float64 // one tick, in montage time
}

func (l *lane) real(montageTime float64) float64 { return l.offset + montageTime/l.Def.Rate }
func (l *lane) local(seconds float64) float64    { return (seconds - l.offset) * l.Def.Rate }

// marker is anything that can be dragged. Its times are the montage's.
type marker struct {
	lane       *lane
	kind       kind
	entry      document.Path
	id, label  string
	start, end float64 // the same for a point
	row        int     // among those of its kind
	window     montage.Window
	distance   float64         // of a key
	segment    montage.Segment // of a clip,
	clip       float64         // and its clip's duration
	warning    string
}

// isPoint is true of a marker that has one time.
func (m *marker) isPoint() bool {
	return m.kind == notifyKind || m.kind == keyKind || m.kind == lengthKind
}

// hasEdges is true of a marker whose start and end can be dragged apart. A clip that cannot be found has none.
func (m *marker) hasEdges() bool { return m.kind == windowKind || m.kind == segmentKind && m.clip > 0 }

// traits says what a window does to its owner, if anything.
func (m *marker) traits() string {
	var traits []string
	if m.window.Invulnerable {
		traits = append(traits, "invulnerable")
	}
	if m.window.TurnRate > 0 {
		traits = append(traits, fmt.Sprintf("turns %g°/s", m.window.TurnRate))
	}
	return strings.Join(traits, ", ")
}

func (m *marker) color() widget.Color {
	switch {
	case m.warning != "":
		return widget.Bad
	case m.window.Invulnerable:
		return widget.Cyan
	case m.window.TurnRate > 0:
		return widget.Violet
	}
	return kinds[m.kind].color
}

// updateSheet makes the sheet again if what it shows has changed.
func (p *Panel) updateSheet(m *rules.Montage) {
	set := p.Editor.Rules()
	player := p.playerOf(m)
	source := sheetSource{set, m, player, p.figures.Of(p.Editor, player), p.combo, p.path, p.dodge.ability, p.ability}
	if p.sheet.sheetSource == source {
		return
	}
	if old := p.sheet; old.first == nil || old.combo != p.combo || old.first.Name != m.Name && !p.combo {
		p.axes.Zoomed = false
	}
	ability := p.abilityOf(player, m)
	s := sheet{sheetSource: source, ability: ability, chain: chainOf(set, ability), windowRows: 1}
	shown, offset := s.chooseSteps(), 0.0
	s.findTracks(shown)
	s.findDodges()
	for _, each := range shown {
		l := &lane{comboStep: each, player: player, path: document.Path{document.Montages.Key, each.Name}, offset: offset}
		l.frame = each.Def.Rate / float64(set.Settings.TickRate)
		if each.ability != nil {
			l.data, l.landings = each.ability.FrameData(each.Montage), each.ability.Landings(each.Montage)
			_, arrives := l.data.ReactSpan()
			s.extent = max(s.extent, l.offset+arrives)
		}
		if s.figure != nil {
			l.swing = s.figure.Swing(set, each.Montage)
		}
		if l.swing != nil {
			s.topSpeed = max(s.topSpeed, l.swing.Top)
		}
		offset = l.real(each.Def.Length)
		l.clipAt = offset
		s.lanes = append(s.lanes, l)
		s.addMarkers(l, p.clipsOf(player))
	}
	s.lanes[len(s.lanes)-1].clipAt = math.Inf(1)
	for _, other := range s.chain { // the swings of one chain share a scale, so that they can be compared
		s.extent = max(s.extent, other.Def.Length/other.Def.Rate)
	}
	s.addWarnings(p.Editor.Problems())
	p.sheet = s
}

func (s *sheet) addMarkers(l *lane, clips montage.Library) {
	d, first := l.Def, len(s.markers)
	add := func(k kind, name, label string, start, end float64) *marker {
		entry := l.path
		if k != lengthKind {
			entry = l.path.Child(kinds[k].table, name)
		}
		s.markers = append(s.markers, marker{lane: l, kind: k, entry: entry, id: entry.String(), label: label, start: start, end: end})
		if k != segmentKind {
			s.extent = max(s.extent, l.real(start), l.real(end))
		}
		return &s.markers[len(s.markers)-1]
	}
	for name, section := range d.Sections {
		end := d.Length
		for _, other := range d.Sections {
			if other.Start > section.Start {
				end = min(end, other.Start)
			}
		}
		add(sectionKind, name, sectionLabel(name, section), section.Start, max(end, section.Start))
	}
	for i, segment := range d.Segments {
		length := missingClipLasts
		clip, found := clips[segment.Clip]
		if found {
			length = segment.Length(clip.Duration)
		}
		m := add(segmentKind, strconv.Itoa(i), cmp.Or(segment.Clip, "no clip"), segment.Start, segment.Start+length)
		m.segment, m.clip = segment, clip.Duration
	}
	for name, notify := range d.Notifies {
		m := add(notifyKind, name, schema.Title(name), notify.Time, notify.Time)
		m.row = slices.Index(s.tracks, notify.Track) + 1
	}
	for row, name := range slices.Sorted(maps.Keys(d.Windows)) {
		m := add(windowKind, name, schema.Title(name), d.Windows[name].Start, d.Windows[name].End)
		m.row, m.window = row, d.Windows[name]
	}
	if d.RootMotion == montage.FromCurve {
		for i, key := range d.Curve {
			m := add(keyKind, strconv.Itoa(i), "Key", key.Time, key.Time)
			m.distance = key.Distance
		}
	}
	add(lengthKind, "", "Length", d.Length, d.Length)
	slices.SortFunc(s.markers[first:], func(a, b marker) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.row, b.row), cmp.Compare(a.start, b.start), cmp.Compare(a.id, b.id))
	})
	s.windowRows = max(s.windowRows, len(d.Windows))
	for i := range curveSamples + 1 {
		travel := l.travel(d.Length * float64(i) / curveSamples)
		s.farthest = max(s.farthest, travel, -travel)
	}
}

func sectionLabel(name string, section montage.Section) string {
	if section.Next == "" {
		return name
	}
	label := name + " → " + section.Next
	if section.Next == name {
		label = name + " loops"
	}
	if section.UntilRelease {
		label += " while held"
	}
	return label
}

// addWarnings puts each of the montages' problems on its marker, and lists them.
func (s *sheet) addWarnings(problems document.Problems) {
	byEntry := map[string]string{}
	for _, problem := range problems {
		if slices.ContainsFunc(s.lanes, func(l *lane) bool { return problem.Path.HasPrefix(l.path) }) {
			byEntry[problem.Path[:min(len(problem.Path), 4)].String()] = problem.Message
			s.warnings = append(s.warnings, problem.Path[1:].String()+": "+problem.Message)
		}
	}
	for i := range s.markers {
		s.markers[i].warning = byEntry[s.markers[i].id]
	}
}

// laneAt returns the lane of a real time. The first and the last run on for ever.
func (s *sheet) laneAt(seconds float64) *lane {
	for _, l := range slices.Backward(s.lanes) {
		if seconds >= l.offset {
			return l
		}
	}
	return s.lanes[0]
}

// chosenLane returns the lane of the montage that was chosen.
func (p *Panel) chosenLane() *lane {
	return p.sheet.lanes[max(slices.IndexFunc(p.sheet.lanes, func(l *lane) bool { return l.Montage == p.sheet.first }), 0)]
}

func (p *Panel) selection() []*marker {
	var chosen []*marker
	for i := 0; i < len(p.sheet.markers) && len(p.selected) > 0; i++ {
		m := &p.sheet.markers[i]
		// A montage that a combo plays twice has its markers twice.
		if p.selected[m.id] && !slices.ContainsFunc(chosen, func(other *marker) bool { return other.id == m.id }) {
			chosen = append(chosen, m)
		}
	}
	return chosen
}
