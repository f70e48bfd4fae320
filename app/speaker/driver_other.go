//go:build cgo && !linux

package speaker

// silenceDriverLog has nothing to do: only ALSA writes to the terminal.
func silenceDriverLog() {}
