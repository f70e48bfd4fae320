//go:build cgo

package window

import "time"

// The scales that the interface can take.
const minScale, maxScale = 0.5, 4

// monitorCheck is how often the monitor is asked for its scale, which can be a trip to the display server.
const monitorCheck = 500 * time.Millisecond

// Scale returns the factor for sizes in ImGui's units. The fonts already have it; the style does not.
func (w *Window) Scale() float32 { return w.scale }

// SetScale chooses the scale from the next frame on. Zero follows the monitor.
func (w *Window) SetScale(scale float32) { w.chosenScale = scale }

// rescale rebuilds the fonts if the chosen scale or the monitor's has changed, or more letters have been found.
func (w *Window) rescale() {
	density := w.density
	if w.mode == Interactive && time.Since(w.monitorChecked) > monitorCheck {
		w.monitorScale, density = monitorScale(w.native)
		w.monitorChecked = time.Now()
	}
	scale := w.monitorScale
	if w.chosenScale > 0 {
		scale = w.chosenScale
	}
	scale = min(max(scale, minScale), maxScale)
	if w.fallback.poll() || scale != w.scale || density != w.density {
		w.scale, w.density = scale, density
		w.loadFonts()
	}
}
