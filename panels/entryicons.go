//go:build cgo

package panels

import (
	"swarmlab/panels/widget"
	"swarmlab/projects/document"
)

type tintedIcon struct {
	widget.Icon
	tint widget.Color
}

// entryIcons are by the first part of a key path.
var entryIcons = map[string]tintedIcon{
	"hero":     {widget.IconSword, widget.Caution},
	"spawners": {widget.IconSwarm, widget.Violet},
	"targets":  {widget.IconTarget, widget.Good},
	"emitters": {widget.IconNoise, widget.Cyan},
	"towers":   {widget.IconTower, widget.Accent},
	"lines":    {widget.IconBars, widget.Good},
	"level":    {widget.IconCube, widget.Dim},
	"nav":      {widget.IconFlag, widget.Good},

	document.Abilities.Key:   {widget.IconBolt, widget.Caution},
	document.Montages.Key:    {widget.IconTracks, widget.Accent},
	document.Effects.Key:     {widget.IconDrop, widget.Good},
	document.Cues.Key:        {widget.IconSpark, widget.Pink},
	document.Archetypes.Key:  {widget.IconBat, widget.Violet},
	document.Attributes.Key:  {widget.IconHeart, widget.Bad},
	document.Behaviors.Key:   {widget.IconBranch, widget.Violet},
	document.Movements.Key:   {widget.IconGo, widget.Cyan},
	document.Perceptions.Key: {widget.IconEye, widget.Cyan},
	document.Takes.Key:       {widget.IconPlay, widget.Bad},
	document.Scenes.Key:      {widget.IconCube, widget.Accent},
}

// iconOf returns the icon for the kind of thing at a key path.
func iconOf(path document.Path) tintedIcon {
	if icon, found := entryIcons[path[0]]; found {
		return icon
	}
	return tintedIcon{widget.IconSliders, widget.Dim}
}
