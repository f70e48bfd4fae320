//go:build cgo

package window

import (
	"unsafe"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/AllenDang/cimgui-go/imguizmo"
	"github.com/AllenDang/cimgui-go/immarkdown"
	"github.com/AllenDang/giu"
)

// This file stands in for giu.MasterWindow, which panics on keys that it does not
// know and leaks a texture whenever it rebuilds its fonts.

// giuBackend has the only methods that giu's widgets call on a backend.
type giuBackend struct {
	giu.GIUBackend
}

func (giuBackend) DisplaySize() (width, height int32) {
	size := imgui.CurrentIO().DisplaySize()
	return int32(size.X), int32(size.Y)
}

// ContentScale is 1 because sizes reach giu already scaled.
func (giuBackend) ContentScale() (x, y float32) { return 1, 1 }

// CreateTexture is called for giu's fallback font, which loadFonts replaces.
func (giuBackend) CreateTexture(unsafe.Pointer, int, int) imgui.TextureID { return 0 }

// noShortcuts is there because a giu window calls its input handler on losing focus.
type noShortcuts struct{}

func (noShortcuts) RegisterKeyboardShortcuts(...giu.Shortcut) {}
func (noShortcuts) UnregisterWindowShortcuts()                {}
func (noShortcuts) Handle(giu.Key, giu.Modifier, giu.Action)  {}

func startGiu() {
	giu.Context = giu.CreateContext(giuBackend{})
	giu.Context.InputHandler = noShortcuts{}
	giu.Context.FontAtlas.AutoRegisterStrings(false)
}

// buildWithGiu calls build amid the housekeeping that giu's widgets need each frame.
func buildWithGiu(build func()) {
	immarkdown.ClearMarkdownLinkCallbackPool()
	imguizmo.BeginFrame()
	giu.Context.GetState("") // the only exported way to reset automatic IDs and drop stale state
	build()
	giu.Context.SetDirty()
}
