//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/giu"

	"swarmlab/panels/widget"
)

// Fold is a header that opens and closes. It stands in for giu.TreeNode, which would cut a user's label at ##.
type Fold struct {
	Name, Label, Note string
	Icon              *TintedIcon
	Flat              bool // it has no background until it is hovered
	OpenAtFirst       bool
	ForceOpen         bool       // it opens in this frame
	Reserve           float32    // the width kept for Buttons
	Buttons           giu.Layout // built straight after the header, open or not
	Contents          giu.Widget // built while it is open
}

// Build implements giu.Widget.
func (f Fold) Build() {
	open := f.header()
	f.Buttons.Build()
	if open && f.Contents != nil {
		f.Contents.Build()
	}
}

func (f Fold) header() (open bool) {
	if f.ForceOpen {
		imgui.SetNextItemOpen(true)
	}
	if f.Flat {
		imgui.PushStyleColorU32(imgui.ColHeader, 0)
		defer imgui.PopStyleColor()
	}
	if f.Icon == nil {
		return widget.Fold(f.Name, f.Label, f.Note, f.OpenAtFirst, f.Reserve)
	}
	return widget.IconFold(f.Name, &f.Icon.Icon, f.Icon.Tint, f.Label, f.Note, f.OpenAtFirst, f.Reserve)
}
