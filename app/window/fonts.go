//go:build cgo

package window

import (
	"math"

	"github.com/AllenDang/cimgui-go/imgui"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// The heights of text at a scale of 1.
const bodyPixels, headlinePixels, captionPixels = 15, 30, 12

// glyphRanges holds pairs of first and last code points. ImGui keeps the pointer.
var glyphRanges = (*imgui.Wchar)(copyToC([]uint32{
	0x0020, 0x052f, // Latin, Greek and Cyrillic
	0x1e00, 0x1eff, // more accented Latin
	0x2010, 0x266f, // punctuation, arrows, mathematics and shapes
	0xfffd, 0xfffd, // stands for all the rest
	0,
}))

// loadFonts rebuilds the atlas for the window's scale. Go Regular is the default font. It is called between frames.
func (w *Window) loadFonts() {
	atlas := imgui.CurrentIO().Fonts()
	atlas.Clear()
	config := imgui.NewFontConfig()
	defer config.Destroy()
	config.SetRasterizerDensity(w.density)
	config.SetRasterizerMultiply(1.15) // light text on a dark ground looks thin
	add := func(file []byte, pixels float32) *imgui.Font {
		size := float32(math.Round(float64(pixels * w.scale)))
		// The atlas frees the copy.
		return atlas.AddFontFromMemoryTTFV(uintptr(copyToC(file)), int32(len(file)), size, config, glyphRanges)
	}
	add(goregular.TTF, bodyPixels)
	w.bold, w.headline, w.caption = add(gobold.TTF, bodyPixels), add(gobold.TTF, headlinePixels), add(gobold.TTF, captionPixels)
	atlas.Build()
	if w.widgets != nil {
		w.widgets.uploadFonts(atlas)
	}
}

// Fonts returns the fonts beside the default one. They are valid for the current frame.
func (w *Window) Fonts() (bold, headline, caption *imgui.Font) { return w.bold, w.headline, w.caption }
