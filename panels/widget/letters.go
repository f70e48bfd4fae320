//go:build cgo

package widget

import "unicode/utf8"

// The letters beyond ASCII that have been shown, and those of them that NewLetters has not yet returned.
var (
	shownLetters = map[rune]bool{}
	newLetters   []rune
)

// NoteLetters is told of text that is shown. The functions here call it themselves.
func NoteLetters(text string) {
	for _, letter := range text {
		if letter >= utf8.RuneSelf && !shownLetters[letter] {
			shownLetters[letter] = true
			newLetters = append(newLetters, letter)
		}
	}
}

// NewLetters returns the letters that have been shown for the first time since the last call, for the window to find fonts for.
func NewLetters() []rune {
	letters := newLetters
	newLetters = nil
	return letters
}

// ForgetLetters is for a new window, whose fonts have none of them.
func ForgetLetters() { clear(shownLetters) }
