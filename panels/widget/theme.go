//go:build cgo

package widget

import (
	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/sim/view"
)

// Color is 0xAABBGGRR, as ImGui's draw lists take it.
type Color = uint32

// RGB turns 0xRRGGBB into an opaque Color.
func RGB(hex uint32) Color { return 0xff000000 | hex&0xff<<16 | hex&0xff00 | hex>>16 }

// Fade returns a colour with another opacity.
func Fade(c Color, opacity float32) Color { return c&0xffffff | uint32(opacity*255)<<24 }

// Mix returns the opaque colour that is a share of the way from one to another.
func Mix(from, to Color, share float32) Color {
	mixed := Black
	for shift := 0; shift < 24; shift += 8 {
		mixed |= uint32(float32(from>>shift&255)*(1-share)+float32(to>>shift&255)*share) << shift
	}
	return mixed
}

// FromView converts one of the simulation's colours.
func FromView(c view.Color) Color {
	return RGB(uint32(c.R*255)<<16 | uint32(c.G*255)<<8 | uint32(c.B*255))
}

// ToView is the reverse of FromView.
func ToView(c Color) view.Color {
	return view.Color{R: float32(c&255) / 255, G: float32(c>>8&255) / 255, B: float32(c>>16&255) / 255}
}

// The palette.
var (
	Ink     = RGB(0xdde2ec)
	Dim     = RGB(0x8f98ab)
	Night   = RGB(0x0f1116)
	Panel   = RGB(0x191c24)
	Raised  = RGB(0x272c39)
	Hovered = RGB(0x353c4e)
	Edge    = RGB(0x303646)
	Accent  = RGB(0x62a5ff)
	Chosen  = RGB(0x2c4f85)
	Good    = RGB(0x63d191)
	Caution = RGB(0xf2b84b)
	Bad     = RGB(0xff7373)
	Violet  = RGB(0xb593ff)
	Cyan    = RGB(0x4fe0ee)
	Pink    = RGB(0xff7ad1)
	White   = RGB(0xffffff)
	Black   = RGB(0x000000)
)

var (
	scale float32 = 1
	fonts typefaces
)

// typefaces are the fonts beside ImGui's default.
type typefaces struct{ bold, headline, caption *imgui.Font }

// UseFonts is called each frame, because a change of scale replaces them.
func UseFonts(bold, headline, caption *imgui.Font) { fonts = typefaces{bold, headline, caption} }

// Px scales a length that was chosen for an ordinary monitor.
func Px(length float32) float32 { return length * scale }

// V is a vector in ImGui's units.
func V(x, y float32) imgui.Vec2 { return imgui.Vec2{X: x, Y: y} }

// Size is a vector of two lengths, scaled by Px.
func Size(x, y float32) imgui.Vec2 { return V(Px(x), Px(y)) }

// Style sets the theme's sizes and colours for a scale. It may be called again, outside any window.
func Style(newScale float32) {
	scale = newScale
	typed = pending{}
	spot = spotlight{}
	imgui.CurrentIO().SetConfigDragClickToInputText(true)
	s, stock := imgui.CurrentStyle(), imgui.NewStyle()
	*s.CData = *stock.CData // or the scales would compound
	stock.Destroy()
	s.SetWindowMinSize(V(96, 72))
	s.SetTabBarOverlineSize(2)
	s.SetTabBarBorderSize(0)
	s.SetWindowPadding(V(8, 8))
	s.SetFramePadding(V(7, 3))
	s.SetItemSpacing(V(6, 4))
	s.SetItemInnerSpacing(V(4, 4))
	s.SetCellPadding(V(6, 2))
	s.SetIndentSpacing(10)
	s.SetScrollbarSize(11)
	s.SetFrameRounding(4)
	s.SetPopupRounding(6)
	s.SetWindowRounding(5)
	s.SetChildRounding(5)
	s.SetTabRounding(3)
	s.SetGrabRounding(3)
	s.SetWindowBorderSize(0)
	s.SetDockingSeparatorSize(3)
	s.SetSeparatorTextBorderSize(1)
	s.SetSeparatorTextPadding(V(0, 3))
	s.SetWindowMenuButtonPosition(imgui.DirNone)
	s.ScaleAllSizes(scale)

	colors := s.Colors()
	for color, uses := range map[Color][]imgui.Col{
		Ink:   {imgui.ColText},
		Dim:   {imgui.ColTextDisabled},
		Panel: {imgui.ColWindowBg, imgui.ColTabSelected, imgui.ColTabDimmedSelected, imgui.ColScrollbarBg},
		Night: {
			imgui.ColTitleBg, imgui.ColTitleBgActive, imgui.ColTitleBgCollapsed, imgui.ColMenuBarBg, imgui.ColTab,
			imgui.ColTabDimmed, imgui.ColDockingEmptyBg, imgui.ColBorder,
		},
		RGB(0x20242f): {imgui.ColPopupBg, imgui.ColTableHeaderBg},
		Raised:        {imgui.ColFrameBg, imgui.ColButton, imgui.ColHeader},
		Hovered:       {imgui.ColFrameBgHovered, imgui.ColButtonHovered, imgui.ColHeaderHovered, imgui.ColTabHovered, imgui.ColScrollbarGrab},
		Chosen:        {imgui.ColFrameBgActive, imgui.ColButtonActive, imgui.ColHeaderActive, imgui.ColDockingPreview},
		Edge:          {imgui.ColSeparator, imgui.ColTableBorderLight, imgui.ColTableBorderStrong},
		Accent: {
			imgui.ColCheckMark, imgui.ColSliderGrab, imgui.ColSliderGrabActive, imgui.ColTabSelectedOverline,
			imgui.ColSeparatorHovered, imgui.ColSeparatorActive, imgui.ColPlotHistogram, imgui.ColTextLink,
		},
		Fade(Accent, 0.4): {imgui.ColTextSelectedBg, imgui.ColTabDimmedSelectedOverline},
		Fade(Night, 0.6):  {imgui.ColModalWindowDimBg},
		Fade(Ink, 0.025):  {imgui.ColTableRowBgAlt},
	} {
		for _, use := range uses {
			colors[use] = imgui.ColorConvertU32ToFloat4(color)
		}
	}
	s.SetColors(&colors)
}
