//go:build cgo

package window

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// fontPixels is the height of text at a scale of 1.
const fontPixels = 15

// glyphRanges holds pairs of first and last code points. ImGui keeps the pointer.
var glyphRanges = (*imgui.Wchar)(copyToC([]uint32{
	0x0020, 0x052f, // Latin, Greek and Cyrillic
	0x1e00, 0x1eff, // more accented Latin
	0x2010, 0x266f, // punctuation, arrows, mathematics and shapes
	0xfffd, 0xfffd, // stands for all the rest
	0,
}))

// loadFonts makes Go Regular ImGui's font 0, the default, and Go Bold its font 1.
func loadFonts(scale, density float32) (bold *imgui.Font) {
	atlas := imgui.CurrentIO().Fonts()
	atlas.Clear()
	config := imgui.NewFontConfig()
	defer config.Destroy()
	config.SetRasterizerDensity(density)
	size := float32(math.Round(float64(fontPixels * scale)))
	add := func(file []byte) *imgui.Font {
		// The atlas frees the copy.
		return atlas.AddFontFromMemoryTTFV(uintptr(copyToC(file)), int32(len(file)), size, config, glyphRanges)
	}
	add(goregular.TTF)
	bold = add(gobold.TTF)
	atlas.Build()
	return bold
}

// Bold returns the bold font, for imgui.PushFont.
func (w *Window) Bold() *imgui.Font { return w.bold }
