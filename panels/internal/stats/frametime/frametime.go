// Package frametime adds up where the time of the window's thread goes.
package frametime

import (
	"time"
)

// Kept is how many frames Meter.Recent holds.
const Kept = 120

// Frame is the times of one frame.
type Frame struct {
	Building, Showing time.Duration // the whole frame: reading input and building widgets, then drawing and swapping
	Sound, Painting   time.Duration // parts of Building
	Upload, Effects   time.Duration // parts of Painting
	WorldSteps        int           // how many the world has taken in all
}

// Sums adds up frames. Upload, Effects, UI and Rendering add up to Total.
type Sums struct {
	Frames, Steps                         int
	Total, Upload, Effects, UI, Rendering time.Duration
}

// Meter averages frames over a span of time.
type Meter struct {
	Latest Sums            // of the last whole span
	Recent []time.Duration // the totals of the last frames, oldest first

	open       Sums
	worldSteps int
}

// Add counts a frame. Once the frames so far fill a span, they become Latest.
func (m *Meter) Add(f Frame, span time.Duration) {
	total := f.Building + f.Showing
	m.open.Frames++
	m.open.Steps += f.WorldSteps - m.worldSteps
	m.open.Total += total
	m.open.Upload += f.Upload
	m.open.Effects += f.Effects + f.Sound
	m.open.UI += f.Building - f.Painting - f.Sound
	m.open.Rendering += f.Showing + f.Painting - f.Upload - f.Effects
	m.worldSteps = f.WorldSteps
	m.Recent = append(m.Recent[max(len(m.Recent)+1-Kept, 0):], total)
	if m.open.Total >= span {
		m.Latest = m.open
		m.open = Sums{}
	}
}
