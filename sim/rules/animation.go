package rules

import (
	"fmt"
	"maps"
	"slices"

	"swarmlab/montage"
)

// Travel returns how many metres ahead root motion has carried the hero by a montage time, played straight through.
func (m *Montage) Travel(seconds float64) float64 {
	_, ahead := m.Timeline.Travel(montage.Seconds(seconds)).Metres()
	return ahead
}

// checkAnimation warns of segments and sections that never play.
func (c *compiler) checkAnimation(name string, m *montage.Montage) {
	at := path{"montages", name}
	for i, segment := range m.Segments {
		switch clip, known := c.project.Clips[segment.Clip]; {
		case c.project.Clips == nil:
		case !known:
			c.warn(at.item("segments", i).key("clip"), fmt.Sprintf("the hero has no clip %q, so this segment poses nothing", segment.Clip))
		case clip.Duration > 0 && segment.Length(clip.Duration) == 0:
			c.warn(at.item("segments", i).key("trim_end"), fmt.Sprintf("the trims leave nothing of the %.3g s of %s", clip.Duration, segment.Clip))
		}
	}
	for _, section := range slices.Sorted(maps.Keys(m.Sections)) {
		if m.Sections[section].Start >= m.Length {
			c.warn(at.key("sections", section, "start"), "it is past the end of the montage, so it never plays")
		}
	}
}
