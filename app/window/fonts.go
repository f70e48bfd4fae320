//go:build cgo

package window

import (
	"math"
	"os"
	"slices"
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// The heights of text at a scale of 1.
const bodyPixels, headlinePixels, captionPixels = 15, 30, 12

// ownRanges are the first and last code points that are taken from the built-in font, where it has them.
var ownRanges = [][2]rune{
	{0x0020, 0x052f}, // Latin, Greek and Cyrillic
	{0x1e00, 0x1eff}, // more accented Latin
	{0x2010, 0x266f}, // punctuation, arrows, mathematics and shapes
	{0xfffd, 0xfffd}, // stands for a letter that no font has
}

func inOwnRanges(letter rune) bool {
	return slices.ContainsFunc(ownRanges, func(r [2]rune) bool { return letter >= r[0] && letter <= r[1] })
}

// fontSource is a font's file, and the ranges to take from it.
type fontSource struct {
	file   []byte
	ranges [][2]rune
}

// borrowedSources leaves out a font that has gone since it was found.
func (w *Window) borrowedSources() (sources []fontSource) {
	for _, b := range w.fallback.borrowed {
		if file, err := os.ReadFile(b.path); err == nil && len(file) > 0 {
			source := fontSource{file: file}
			for _, letter := range b.letters {
				source.ranges = append(source.ranges, [2]rune{letter, letter})
			}
			sources = append(sources, source)
		}
	}
	return sources
}

// loadFonts rebuilds the atlas for the window's scale. Go Regular is the default font. It is called between frames.
func (w *Window) loadFonts() {
	atlas, borrowed := imgui.CurrentIO().Fonts(), w.borrowedSources()
	atlas.Clear()
	config := imgui.NewFontConfig()
	defer config.Destroy()
	config.SetRasterizerDensity(w.density)
	config.SetRasterizerMultiply(1.15) // light text on a dark ground looks thin
	var lists []unsafe.Pointer         // of ranges, which ImGui reads as it builds
	add := func(file []byte, pixels float32) (font *imgui.Font) {
		size := float32(math.Round(float64(pixels * w.scale)))
		for i, source := range append([]fontSource{{file, ownRanges}}, borrowed...) {
			var ends []uint32
			for _, r := range source.ranges {
				ends = append(ends, uint32(r[0]), uint32(r[1]))
			}
			lists = append(lists, copyToC(append(ends, 0)))
			config.SetMergeMode(i > 0)
			// The atlas frees the copy of the file.
			font = atlas.AddFontFromMemoryTTFV(uintptr(copyToC(source.file)), int32(len(source.file)), size, config, (*imgui.Wchar)(lists[len(lists)-1]))
		}
		return font
	}
	add(goregular.TTF, bodyPixels)
	w.bold = add(gobold.TTF, bodyPixels)
	w.headline = add(gobold.TTF, headlinePixels)
	w.caption = add(gobold.TTF, captionPixels)
	atlas.Build()
	if w.widgets != nil {
		w.widgets.uploadFonts(atlas)
	}
	atlas.ClearInputData() // a font for Chinese is tens of megabytes
	for _, list := range lists {
		freeC(list)
	}
}

// Fonts returns the fonts beside the default one. They are valid for the current frame.
func (w *Window) Fonts() (bold, headline, caption *imgui.Font) { return w.bold, w.headline, w.caption }
