//go:build cgo && !linux

package speaker

// quietenDriver has nothing to do: only ALSA writes to the terminal.
func quietenDriver() {}
