// Package sound reads WAV files and synthesises the built-in sounds.
package sound

// Clip is a sound in one channel. It never changes once made, so goroutines may share it.
type Clip struct {
	Samples []float32 // never empty; full scale is ±1
	Rate    int       // samples a second
}

// Seconds returns the clip's length.
func (c *Clip) Seconds() float64 { return float64(len(c.Samples)) / float64(c.Rate) }
