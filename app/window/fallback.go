//go:build cgo

package window

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	findfont "github.com/AllenDang/go-findfont"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// maxBorrowed bounds the letters that other fonts add to the atlas.
const maxBorrowed = 4000

// borrowing is one of the system's fonts, with the letters that it is used for.
type borrowing struct {
	path    string
	letters []rune
}

// fallback finds the letters that the built-in font lacks in the system's fonts, in the background.
type fallback struct {
	waiting  []rune
	asked    int
	found    chan []borrowing // nil unless a search is running
	borrowed []borrowing
}

// WantLetters asks for letters that are about to be shown. Those that some font has appear a few frames later.
func (w *Window) WantLetters(letters []rune) {
	f := &w.fallback
	letters = letters[:min(len(letters), maxBorrowed-f.asked)]
	f.waiting, f.asked = append(f.waiting, letters...), f.asked+len(letters)
}

// poll reports whether more letters have been found.
func (f *fallback) poll() (grown bool) {
	select {
	case more := <-f.found:
		for _, b := range more {
			if i := slices.IndexFunc(f.borrowed, func(had borrowing) bool { return had.path == b.path }); i >= 0 {
				f.borrowed[i].letters = append(f.borrowed[i].letters, b.letters...)
			} else {
				f.borrowed = append(f.borrowed, b)
			}
		}
		f.found, grown = nil, len(more) > 0
	default:
	}
	if f.found == nil && len(f.waiting) > 0 {
		found, letters := make(chan []borrowing, 1), f.waiting
		f.found, f.waiting = found, nil
		go func() { found <- borrow(letters) }()
	}
	return grown
}

func borrow(letters []rune) (found []borrowing) {
	own, _ := sfnt.Parse(goregular.TTF) // it is compiled in
	letters = slices.DeleteFunc(letters, func(r rune) bool {
		return !unicode.IsGraphic(r) || inOwnRanges(r) && draws(own, r)
	})
	if len(letters) == 0 {
		return nil
	}
	paths := findfont.List()
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(oddness(a)-oddness(b), strings.Compare(a, b)) })
	for _, path := range paths {
		if has := lettersIn(path, letters); len(has) > 0 {
			found = append(found, borrowing{path, has})
			letters = slices.DeleteFunc(letters, func(r rune) bool { return slices.Contains(has, r) })
			if len(letters) == 0 {
				break
			}
		}
	}
	return found
}

// oddness guesses from a file's name how far its font is from a plain sans-serif.
func oddness(path string) (score int) {
	name := strings.ToLower(filepath.Base(path))
	for _, word := range []string{"bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "serif"} {
		if strings.Contains(name, word) {
			score += 2
		}
	}
	if !strings.Contains(name, "sans") {
		score++
	}
	return score
}

// lettersIn returns the letters that a file's first font has outlines for. Those are all that ImGui can draw.
func lettersIn(path string, letters []rune) (has []rune) {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil
	}
	font, err := collection.Font(0)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(letters), func(r rune) bool { return !draws(font, r) })
}

func draws(font *sfnt.Font, letter rune) bool {
	var buffer sfnt.Buffer
	glyph, err := font.GlyphIndex(&buffer, letter)
	if err != nil || glyph == 0 {
		return false
	}
	outline, err := font.LoadGlyph(&buffer, glyph, fixed.I(bodyPixels), nil)
	return err == nil && (len(outline) > 0 || unicode.IsSpace(letter))
}
