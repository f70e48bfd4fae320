package level

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestTextAsPeopleSaveItReadsLikeCleanText(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		}
	}
	spellings := map[string]func(string) string{
		"UTF-16":            utf16(unicode.LittleEndian),
		"big-endian UTF-16": utf16(unicode.BigEndian),
		"a byte order mark": func(text string) string { return "\ufeff" + text },
		"joined files":      replace("\n", "\n\ufeff"),
		"CRLF":              replace("\n", "\r\n"),
		"CR":                replace("\n", "\r"),
		"tabs":              replace(" ", " \t", "\n", " \n\n\t"),
		"no-break spaces":   replace(" ", "\u00a0", "\n", "\n\u00a0"),
		"capitals":          replace("v ", "V ", "f 4", "F 4", "o ", "O ", "height", "HEIGHT", "map", "Map"),
		"3.0 for 3":         replace("width 3", "width 3.0", "v 1", "v 1.0"),
		"no last line end":  strings.TrimSpace,
	}
	for name, clean := range map[string]string{
		"mes niveaux/Été.OBJ": square + "f 1 2 3\no Salle#2 dorée # north\nf 4 1 3\n",
		"mes niveaux/Été.Map": gridHeader + ".@T\n...\n",
	} {
		want, err := Read(name, strings.NewReader(clean))
		if err != nil || len(want) != 2 {
			t.Fatalf("%s: got %v, %v", name, want, err)
		}
		for spelling, respell := range spellings {
			if got, err := Read(name, strings.NewReader(respell(clean))); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s with %s: got %v, %v; want %v", name, spelling, got, err, want)
			}
		}
	}
}

func TestCountingAheadRefusesOnlyWhatReadingWould(t *testing.T) {
	for text := range readable {
		triangles := 0
		for _, mesh := range read(t, text) {
			triangles += len(mesh.Indices) / 3
		}
		if err := countOBJ("a.obj", strings.NewReader(text), triangles); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
	text := strings.NewReader(square + "f 1/1 2/1  3/1 -1/1 # 5 6\r\nf 1 2 3")
	if err := countOBJ("a.obj", text, 3); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if got, want := fmt.Sprint(countOBJ("a.obj", text, 2)), "a.obj:6: the level has more than the limit of 2 triangles"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
