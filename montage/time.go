package montage

import "math"

// Time is a duration in units of 1/705,600,000 s, which divides every usual frame rate.
type Time int64

// Second is one second.
const Second Time = 705_600_000

// reach is the tolerance within which the playhead counts as having reached a mark, so
// that a time typed as 0.2667 fires on frame 16 at 60 Hz.
const reach = Second / 10_000

// Seconds converts to the nearest Time.
func Seconds(seconds float64) Time { return Time(math.Round(seconds * float64(Second))) }

// Seconds converts t to seconds.
func (t Time) Seconds() float64 { return float64(t) / float64(Second) }
