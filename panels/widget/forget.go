//go:build cgo

package widget

// ForgetWindow is for a new window. It drops what was being typed, searched for or shown in the last one.
func ForgetWindow() {
	ForgetLetters()
	typed = pending{}
	list = openList{}
	spot = spotlight{}
	revealing = ""
}
