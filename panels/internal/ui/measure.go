//go:build cgo

package ui

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/panels/widget"
)

// WindowWidth returns the width of the window that is being built.
func WindowWidth() float32 { return imgui.WindowWidth() }

// CursorX returns the next widget's offset from the window's left edge. Call it inside Lazy.
func CursorX() float32 { return imgui.CursorPosX() }

// FrameHeight returns the height of a button.
func FrameHeight() float32 { return imgui.FrameHeight() }

// ScreenSize returns the size of the program's window.
func ScreenSize() imgui.Vec2 { return imgui.MainViewport().Size() }

// LastItem returns where the last widget is on the screen. Call it inside Lazy.
func LastItem() imgui.Rect { return imgui.Rect{Min: imgui.ItemRectMin(), Max: imgui.ItemRectMax()} }

// WindowRight returns the screen position of the right edge of the window that is being built.
func WindowRight() float32 { return imgui.WindowPos().X + imgui.WindowWidth() }

// Now returns the interface's clock, in seconds.
func Now() float64 { return imgui.Time() }

// ButtonWidth returns the width of a Button with no icon.
func ButtonWidth(label string) float32 { return widget.Width(label) + widget.Px(14) }
