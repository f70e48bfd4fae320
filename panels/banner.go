//go:build cgo

package panels

import (
	"fmt"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
	"swarmlab/projects/schema"
	"swarmlab/sim"
)

const (
	crowdOf     = 25  // the victims that earn a banner
	runGap      = 3   // ticks without a hit that end a count
	bannerLasts = 1.2 // simulated seconds after the last hit
)

// banner is the number of hits that one ability has just made. An actor that it hit twice counts twice.
type banner struct {
	ability string
	count   int
	tick    int // of its last hit
}

// latestCrowd returns the hero's most recent unbroken run of hits that reached a crowd, while it is fresh.
func (s *Shell) latestCrowd() banner {
	world := s.ed.World()
	var latest banner
	runs := map[string]banner{}
	for _, e := range s.ed.Events() {
		if ability := s.ed.Rules().Abilities.Named(e.Name); e.Kind != sim.Hits || ability == nil || len(ability.Def.Keys) == 0 {
			continue
		}
		run := runs[e.Name]
		if gap := e.Tick - run.tick; gap < 0 || gap > runGap { // time goes back at a replay
			run.count = 0
		}
		run = banner{e.Name, run.count + e.Count, e.Tick}
		runs[e.Name] = run
		if run.count >= crowdOf {
			latest = run
		}
	}
	if age := float64(world.Tick-latest.tick) * world.StepLength; age < 0 || age > bannerLasts {
		return banner{}
	}
	return latest
}

// drawBanner announces a crowd that was hit, or the hero's death, centred on a point of its lower edge.
func (s *Shell) drawBanner(foot imgui.Vec2, room float32) {
	const fadeSeconds = 0.3
	world, opacity := s.ed.World(), float32(1)
	color := widget.Bad
	headline := "The hero has fallen"
	caption := fmt.Sprintf("STARTING AGAIN IN %.1f s", world.HUD.RestartIn)
	if !world.Hero.Dead {
		crowd := s.latestCrowd()
		if crowd.count == 0 {
			return
		}
		color = widget.Caution
		headline = widget.Count(crowd.count) + " HITS"
		caption = strings.ToUpper(schema.Title(crowd.ability))
		opacity = float32(min((bannerLasts-float64(world.Tick-crowd.tick)*world.StepLength)/fadeSeconds, 1))
	}
	half, top := min(widget.Px(190), room/2), foot.Y-widget.Px(52)
	// The ribbon and its edges fade out to both sides.
	ribbon := func(from, to float32, middle widget.Color) {
		end := widget.Fade(middle, 0)
		for _, side := range []float32{-half, half} {
			imgui.WindowDrawList().AddRectFilledMultiColor(widget.V(foot.X, from), widget.V(foot.X+side, to), middle, end, end, middle)
		}
	}
	ribbon(top, foot.Y, widget.Fade(widget.Night, 0.92*opacity))
	ribbon(top, top+widget.Px(1), widget.Fade(color, opacity))
	ribbon(foot.Y-widget.Px(1), foot.Y, widget.Fade(color, opacity))
	widget.InHeadline(func() { widget.DrawOutlined(foot.Sub(widget.Size(0, 33)), color, opacity, widget.Fit(headline, room)) })
	widget.InCaption(func() {
		widget.DrawOutlined(foot.Sub(widget.Size(0, 11)), widget.White, opacity, widget.Fit(caption, room))
	})
	widget.MarkArea("hud/banner", imgui.Rect{Min: widget.V(foot.X-half, top), Max: widget.V(foot.X+half, foot.Y)})
}
