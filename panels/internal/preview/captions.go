//go:build cgo

package preview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/montage"
	"swarmlab/panels/internal/debugdraw"
	"swarmlab/panels/widget"
	"swarmlab/sim/rules"
)

// drawCaptions says who and what is shown at the top of the picture, and what happens to the dummy at the bottom.
func (p *Panel) drawCaptions(s *still, at Moment, area imgui.Rect) {
	r, pad, line := s.rehearsal, widget.Px(7), imgui.FontSize()+widget.Px(4)
	caption := func(y float32, color widget.Color, text string) {
		if text != "" {
			debugdraw.Label(widget.V(area.Min.X+pad, y), color, widget.Fit(text, area.Max.X-area.Min.X-2*pad))
			widget.MarkArea("preview/says/"+text, imgui.Rect{Min: widget.V(area.Min.X, y), Max: widget.V(area.Max.X, y+line)})
		}
	}
	top, bottom, who := area.Min.Y+pad, area.Max.Y-line-widget.Px(2), cmp.Or(r.Archetype, "hero")
	if s.clip != "" {
		caption(top, widget.Ink, who+" · "+s.clip)
		return
	}
	if isShared(p.Editor.Rules(), r.Montage, r.Ability) {
		who += " · " + r.Ability
	}
	caption(top, widget.Ink, fmt.Sprintf("%s · %s · frame %d", who, r.Montage, s.frame))
	if p.loop.at.Montage == "" {
		caption(top+line, widget.Caution, at.Marker)
	}
	text, color := s.verdict()
	caption(bottom, color, text)
	caption(bottom-line, widget.Caution, p.caveat(s))
}

// isShared reports whether any ability but one plays a montage.
func isShared(set *rules.Set, name, ability string) bool {
	m := set.Montages.Named(name)
	return slices.ContainsFunc(set.Abilities.Sorted, func(a *rules.Ability) bool { return a.Name != ability && slices.Contains(a.Montages, m) })
}

// verdict says whether and when the dummy is hit.
func (s *still) verdict() (string, widget.Color) {
	r := s.rehearsal
	switch {
	case r.Distance == 0:
		return "", 0
	case r.Ability == "":
		return "No ability plays it, so it hits nobody", widget.Dim
	case len(r.Hits) == 0:
		return "The dummy is not hit", widget.Dim
	case s.dummyIsRed():
		return fmt.Sprintf("HIT in frame %d", s.lastHit()), widget.Bad
	case len(r.Hits) > 1:
		return fmt.Sprintf("Dummy hit %d times, frames %d–%d", len(r.Hits), r.Hits[0], r.Hits[len(r.Hits)-1]), widget.Ink
	}
	return fmt.Sprintf("Dummy hit in frame %d", r.Hits[0]), widget.Ink
}

// caveat says why the picture is not all that the user might expect, or is empty.
func (p *Panel) caveat(s *still) string {
	set, r := p.Editor.Rules(), s.rehearsal
	segments, clips := set.Montages.Named(r.Montage).Def.Segments, kindOf(set, r.Archetype).Clips
	if r.Archetype == "" {
		clips = p.Editor.Clips()
	}
	poses := slices.ContainsFunc(segments, func(segment montage.Segment) bool {
		_, known := clips[segment.Clip]
		return known
	})
	switch {
	case s.figure == nil:
		return "There is no model"
	case !poses:
		return "No clip of this model poses it"
	case r.Cut:
		return fmt.Sprintf("Only %d frames are played", len(r.Frames))
	}
	return ""
}
