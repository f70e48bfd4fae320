package tomltext

import (
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestEdits(t *testing.T) {
	set := func(key, value string) func(string) string {
		return func(text string) string { return Set(text, SplitKey(key), value) }
	}
	remove := func(key string) func(string) string {
		return func(text string) string { return Remove(text, SplitKey(key)) }
	}
	addTable := func(key string) func(string) string {
		return func(text string) string { return AddTable(text, SplitKey(key)) }
	}
	addElement := func(key string, count int) func(string) string {
		return func(text string) string { return AddElement(text, SplitKey(key), count) }
	}
	swap := func(text string) string { return SwapWithNext(text, []string{"a"}, 0) }
	// A bar stands for a line end.
	for name, c := range map[string]struct {
		before string
		edit   func(string) string
		after  string
	}{
		"value":              {"# top|a  =  1 # why|b = 2|", set("a", "3"), "# top|a  =  3 # why|b = 2|"},
		"past strings":       {"s = '''|a = 1|'''|t = \"\\\"#\"|a = 1|", set("a", "2"), "s = '''|a = 1|'''|t = \"\\\"#\"|a = 2|"},
		"inline":             {"a = { b = [1, { c = 2 }] }|", set("a.b[1].c", "5"), "a = { b = [1, { c = 5 }] }|"},
		"second element":     {"[[a]]|x = 1|[[a]]|x = 2|", set("a.1.x", "7"), "[[a]]|x = 1|[[a]]|x = 7|"},
		"new top key":        {"a = 1||# t|[t]|", set("b", "2"), "a = 1|b = 2||# t|[t]|"},
		"first top key":      {"# file|[t]|", set("b", "2"), "# file|b = 2|[t]|"},
		"empty file":         {"", set("t.b", "2"), "[t]|b = 2|"},
		"byte order mark":    {"\ufeff[t]|a = 1|", set("b", "2"), "\ufeffb = 2|[t]|a = 1|"},
		"no final line end":  {"[t]|a = 1", set("t.b", "2"), "[t]|a = 1|b = 2|"},
		"new table by kin":   {"[s.a]|x = 1||[z]|", set("s.b.x", "2"), "[s.a]|x = 1||[s.b]|x = 2||[z]|"},
		"beside dotted":      {"lod.on = true|", set("lod.far", "2"), "lod.on = true|lod.far = 2|"},
		"new member":         {"a = { b = 1 }|", set("a.c.d", "2"), "a = { b = 1, c.d = 2 }|"},
		"in an element":      {"[[a]]|[[a]]|", set("a.0.t.x", "1"), "[[a]]|t.x = 1|[[a]]|"},
		"table to value":     {"a = 1||[r]|from = 'x'|", set("r", "4"), "a = 1|r = 4|"},
		"odd name":           {"[s.a]|", addTable(`s."b. \"c\""`), "[s.a]||[s.\"b. \\\"c\\\"\"]|"},
		"table among dotted": {"s.a.x = 1|", addTable("s.b"), "s.a.x = 1|s.b = {}|"},
		"element":            {"[[a]]|[[a.b]]|[z]|", addElement("a", 1), "[[a]]|[[a.b]]||[[a]]|[z]|"},
		"nested element":     {"[[a]]|[[a.b]]|[[a]]|", addElement("a.0.b", 1), "[[a]]|[[a.b]]||[[a.b]]|[[a]]|"},
		"first nested":       {"[[a]]|", addElement("a.0.b", 0), "[[a]]|b = [{}]|"},
		"inline element":     {"a = [{ x = 1 },]|", addElement("a", 1), "a = [{ x = 1 }, {},]|"},
		"remove section":     {"x = 1||# about a|[s.a]|y = 1|[s.a.b]||[s.c]|", remove("s.a"), "x = 1||[s.c]|"},
		"remove element":     {"a = [1, 2, 3]|", remove("a.1"), "a = [1, 3]|"},
		"remove last member": {"a = { b = 1, c.x = 2, c.y = 3 }|", remove("a.c"), "a = { b = 1 }|"},
		"swap sections":      {"x = 1|# one|[[a]]|n = 1||[[a]]|n = 2", swap, "x = 1|[[a]]|n = 2||# one|[[a]]|n = 1|"},
		"swap inline":        {"a = [{ n = 1 }, 2]|", swap, "a = [2, { n = 1 }]|"},
		"rename every header": {"[s.a] # k|[s.a.b]|[s.ab]|",
			func(text string) string { return Rename(text, []string{"s", "a"}, "n m") }, "[s.\"n m\"] # k|[s.\"n m\".b]|[s.ab]|"},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			if c.before == "" {
				newline = "\n"
			}
			got := c.edit(strings.ReplaceAll(c.before, "|", newline))
			want := strings.ReplaceAll(c.after, "|", newline)
			if got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
			if _, err := toml.Decode(got, &struct{}{}); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestLinesInsideArraysOfTables(t *testing.T) {
	line := Lines("[[a]]\nx = 1\n\n[[a]]\ny = [\n  1,\n  2,\n]\n")
	for key, want := range map[string]int{"a.0.x": 2, "a.1.y.1": 7, "a.1.missing": 4, "missing": 1} {
		if got := line(SplitKey(key)); got != want {
			t.Errorf("%s is on line %d, want %d", key, got, want)
		}
	}
}

func FuzzSetKeepsTheFileValid(f *testing.F) {
	f.Add("a = 1\n[t]\nb = { c = [1, '#'] } # x\n[[e]]\nd = 1979-05-27 07:32:00\n", "new key")
	f.Fuzz(func(t *testing.T, text, key string) {
		meta, err := toml.Decode(text, &struct{}{})
		key = strings.ToValidUTF8(key, "")
		if err != nil || !strings.HasPrefix(text+"\n", strings.ToValidUTF8(text, "")) || meta.IsDefined(key) {
			t.Skip()
		}
		edited := Set(text, []string{key}, "1")
		if meta, err = toml.Decode(edited, &struct{}{}); err != nil || !meta.IsDefined(key) {
			t.Fatalf("%q became %q: %v", text, edited, err)
		}
		if back := SplitKey(Key([]string{key, key})); !slices.Equal(back, []string{key, key}) {
			t.Fatalf("%q came back as %q", key, back)
		}
	})
}
