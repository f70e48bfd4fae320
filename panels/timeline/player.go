//go:build cgo

package timeline

import (
	"slices"

	"github.com/AllenDang/giu"

	"swarmlab/montage"
	"swarmlab/panels/internal/settings"
	"swarmlab/panels/internal/ui"
	"swarmlab/panels/widget"
	"swarmlab/sim/rules"
	"swarmlab/sim/view"
)

// playerOf returns the kind whose model a montage is shown with: the one that was chosen, or the selected one, or else the first.
func (p *Panel) playerOf(m *rules.Montage) *rules.Kind {
	players := p.Editor.Rules().Players(m)
	selected := ""
	if report := p.Editor.World().Report; report != nil {
		selected = report.Kind
	}
	for _, name := range []string{p.player, selected} {
		if i := slices.IndexFunc(players, func(kind *rules.Kind) bool { return kind.Name == name }); i >= 0 {
			return players[i]
		}
	}
	return players[0]
}

func isHero(kind *rules.Kind) bool { return kind.Index == rules.HeroKind }

// ShowAbility chooses one of an ability's montages, unless one is shown, and an actor that has the ability.
// Where other abilities play that montage too, the hits shown are this one's.
func (p *Panel) ShowAbility(name string) {
	set := p.Editor.Rules()
	ability := set.Abilities.Named(name)
	if ability == nil || len(ability.Montages) == 0 {
		return
	}
	if !slices.Contains(ability.Montages, set.Montages.Named(p.Montage)) {
		p.Montage = ability.Montages[0].Name
	}
	p.ability = name
	if owners := ownersOf(set, ability, p.shown()); len(owners) > 0 && !slices.Contains(owners, p.playerOf(p.shown())) {
		p.player = owners[0].Name
	}
}

// ownersOf lists the kinds that have an ability, which plays a montage.
func ownersOf(set *rules.Set, ability *rules.Ability, m *rules.Montage) []*rules.Kind {
	return slices.DeleteFunc(slices.Clone(set.Players(m)), func(kind *rules.Kind) bool { return !slices.Contains(kind.Repertoire, ability) })
}

// abilityOf returns the ability that a kind plays a montage with: the one that was chosen, unless only others have it,
// or else the first of the kind's own, or else the first of anyone's, or nil.
func (p *Panel) abilityOf(kind *rules.Kind, m *rules.Montage) *rules.Ability {
	set := p.Editor.Rules()
	if chosen := set.Abilities.Named(p.ability); chosen != nil && slices.Contains(chosen.Montages, m) {
		if owners := ownersOf(set, chosen, m); len(owners) == 0 || slices.Contains(owners, kind) {
			return chosen
		}
	}
	for _, ability := range slices.Concat(kind.Repertoire, set.Abilities.Sorted) {
		if slices.Contains(ability.Montages, m) {
			return ability
		}
	}
	return nil
}

func (p *Panel) clipsOf(kind *rules.Kind) montage.Library {
	if isHero(kind) {
		return p.Editor.Clips()
	}
	return kind.Clips
}

// clipPicker lists the clips of the player's model.
func (p *Panel) clipPicker() widget.Picker {
	player := p.sheet.player
	picker := widget.Picker{Options: func() []string { return settings.ClipsOf(p.Editor, player) }, Hover: p.Preview}
	if !isHero(player) {
		picker.Hover = func(clip string) { p.PreviewOn(player.Name, clip) }
	}
	return picker
}

// playerPicker says who plays the montage, unless only the hero does.
func (p *Panel) playerPicker(shown *rules.Montage) giu.Layout {
	players := p.Editor.Rules().Players(shown)
	if len(players) == 1 && isHero(players[0]) {
		return nil
	}
	var names []string
	for _, kind := range players {
		names = append(names, kind.Name)
	}
	picker := ui.Combo("timeline/player", widget.Picker{Options: ui.Options(names...)}, p.sheet.player.Name, widget.Px(100))
	return giu.Layout{ui.Gap(ui.ToolGap), picker.Into(&p.player).Tip("Who plays it. The clips and the root motion are those of its model.")}
}

// Followed returns the montage that the simulation should find a performer of, or nothing while the panel is hidden.
func (p *Panel) Followed() string {
	if !p.visible || p.sheet.first == nil {
		return ""
	}
	return p.sheet.first.Name
}

// playing returns what the playhead follows in a lane: the selected actor if that can play the
// lane's montage, or else the hero if it is shown with the hero, or else whoever is playing it.
func (p *Panel) playing(l *lane) []view.Playing {
	world, set := p.Editor.World(), p.sheet.rules
	if r := world.Report; r != nil && slices.ContainsFunc(set.Players(l.Montage), func(kind *rules.Kind) bool { return kind.Name == r.Kind }) {
		return r.Playing
	}
	if isHero(l.player) && slices.ContainsFunc(world.Playing, func(each view.Playing) bool { return each.Montage == l.Name }) {
		return world.Playing
	}
	return []view.Playing{world.Performance.Playing}
}

// travel returns how many metres ahead root motion has carried the lane's player by a montage time.
func (l *lane) travel(seconds float64) float64 {
	_, ahead := l.player.Timeline(l.Montage).Travel(montage.Seconds(seconds)).Metres()
	return ahead
}
