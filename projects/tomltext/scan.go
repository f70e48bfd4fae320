// Package tomltext edits the text of a TOML file in place, so that comments, key
// order and line ends survive, and finds the line of a key.
//
// It only locates things. The text must already have been accepted by a parser,
// and paths must be spelled as the file spells them. An array's element is
// addressed by its index, from "0".
package tomltext

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

type span struct{ from, to int }

type nodeKind uint8

const (
	header  nodeKind = iota // [table] or [[element]], with the pairs below it
	pair                    // key = value on a line of its own
	member                  // key = value in an inline table
	element                 // of an inline array
)

type node struct {
	kind  nodeKind
	path  []string
	keys  []span // for each part of path, where this node spells it; empty if it does not
	whole span   // for a header or a pair, whole lines
	value span
}

type scanner struct {
	text     string
	at       int
	nodes    []node
	elements map[string]int // how many [[elements]] each array has had so far
}

const byteOrderMark = "\ufeff"

func scan(text string) []node {
	s := &scanner{text: text, at: len(text) - len(strings.TrimPrefix(text, byteOrderMark)), elements: map[string]int{}}
	table := []string(nil)
	section := -1
	for s.skipBlank(); s.at < len(text); s.skipBlank() {
		index := len(s.nodes)
		from := lineStart(text, s.at)
		if s.peek() == '[' {
			table = s.header()
			section = index
		} else {
			s.keyValue(pair, table)
		}
		s.at = lineEnd(text, s.at)
		s.nodes[index].whole = span{from, s.at}
		if section >= 0 {
			s.nodes[section].whole.to = s.at
		}
	}
	return s.nodes
}

func (s *scanner) peek() byte {
	if s.at < len(s.text) {
		return s.text[s.at]
	}
	return 0
}

func (s *scanner) skip(chars string) {
	for s.at < len(s.text) && strings.IndexByte(chars, s.text[s.at]) >= 0 {
		s.at++
	}
}

// skipBlank passes white space, line ends and comments.
func (s *scanner) skipBlank() {
	for s.skip(" \t\r\n"); s.peek() == '#'; s.skip(" \t\r\n") {
		s.at = lineEnd(s.text, s.at)
	}
}

func (s *scanner) header() []string {
	isElement := strings.HasPrefix(s.text[s.at:], "[[")
	s.skip("[")
	names, spans := s.dottedKey()
	n := node{kind: header}
	for i, name := range names {
		n.path = append(n.path, name)
		n.keys = append(n.keys, spans[i])
		array := strings.Join(n.path, "\x00")
		if isElement && i == len(names)-1 {
			s.elements[array]++
		}
		if count := s.elements[array]; count > 0 {
			n.path = append(n.path, strconv.Itoa(count-1))
			n.keys = append(n.keys, span{})
		}
	}
	s.nodes = append(s.nodes, n)
	return n.path
}

func (s *scanner) dottedKey() (names []string, spans []span) {
	for {
		s.skip(" \t")
		from := s.at
		if quote := s.peek(); quote == '"' || quote == '\'' {
			s.quoted()
			names = append(names, unquote(s.text[from:s.at]))
		} else {
			s.until(" \t.=]")
			names = append(names, s.text[from:s.at])
		}
		spans = append(spans, span{from, s.at})
		s.skip(" \t")
		if s.peek() != '.' {
			return names, spans
		}
		s.at++
	}
}

func (s *scanner) until(chars string) {
	for s.at < len(s.text) && strings.IndexByte(chars, s.text[s.at]) < 0 {
		s.at++
	}
}

func (s *scanner) keyValue(kind nodeKind, table []string) {
	from := s.at
	names, spans := s.dottedKey()
	s.skip("= \t")
	keys := append(make([]span, len(table)), spans...)
	s.value(node{kind: kind, path: slices.Concat(table, names), keys: keys, whole: span{from: from}})
}

// value adds a node with the value that starts here, followed by the nodes inside it.
func (s *scanner) value(n node) {
	index := len(s.nodes)
	from := s.at
	s.nodes = append(s.nodes, n)
	switch opening := s.peek(); opening {
	case '"', '\'':
		s.quoted()
	case '[', '{':
		s.at++
		s.contents(n.path, opening == '[')
	default:
		s.at = min(s.at+1, len(s.text))
		s.until(",]}#\r\n")
		s.at = from + max(len(strings.TrimRight(s.text[from:s.at], " \t")), min(s.at-from, 1))
	}
	s.nodes[index].value = span{from, s.at}
	s.nodes[index].whole.to = s.at
}

func (s *scanner) contents(path []string, isArray bool) {
	for i := 0; s.at < len(s.text); i++ {
		s.skipBlank()
		if s.peek() == ']' || s.peek() == '}' {
			s.at++
			return
		}
		if isArray {
			itemPath := append(slices.Clip(path), strconv.Itoa(i))
			s.value(node{kind: element, path: itemPath, keys: make([]span, len(itemPath)), whole: span{from: s.at}})
		} else {
			s.keyValue(member, path)
		}
		s.skipBlank()
		s.skip(",")
	}
}

// quoted passes a string of any of the four kinds.
func (s *scanner) quoted() {
	delimiter := s.text[s.at : s.at+1]
	if triple := strings.Repeat(delimiter, 3); strings.HasPrefix(s.text[s.at:], triple) {
		delimiter = triple
	}
	for s.at += len(delimiter); s.at < len(s.text) && !strings.HasPrefix(s.text[s.at:], delimiter); s.at++ {
		if delimiter[0] == '"' && s.text[s.at] == '\\' {
			s.at++
		}
	}
	s.at = min(s.at+len(delimiter), len(s.text))
	if len(delimiter) == 3 {
		s.skip(delimiter[:1]) // a multi-line string may end in quotes of its own
	}
}

func unquote(quoted string) string {
	var decoded struct{ Key string }
	if _, err := toml.Decode("Key="+quoted, &decoded); err != nil {
		return quoted
	}
	return decoded.Key
}

func lineStart(text string, at int) int {
	if start := strings.LastIndexByte(text[:at], '\n') + 1; start > 0 || !strings.HasPrefix(text, byteOrderMark) {
		return start
	}
	return len(byteOrderMark)
}

// lineEnd returns the start of the next line.
func lineEnd(text string, at int) int {
	if end := strings.IndexByte(text[at:], '\n'); end >= 0 {
		return at + end + 1
	}
	return len(text)
}

// shared returns the length of two paths' common start.
func shared(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func (n *node) isUnder(path []string) bool { return shared(n.path, path) == len(path) }

// DottedPairs yields the path and the value's source of each pair that has a dotted key, in order.
func DottedPairs(text string) iter.Seq2[[]string, string] {
	return func(yield func([]string, string) bool) {
		for _, n := range scan(text) {
			dotted := n.kind != header && len(n.keys) > 1 && n.keys[len(n.keys)-2] != span{}
			if dotted && !yield(n.path, text[n.value.from:n.value.to]) {
				return
			}
		}
	}
}

// Lines returns a function that gives the line, from 1, of a key or else of the nearest table that holds it.
func Lines(text string) func(path []string) int {
	offsetOf := offsets(text)
	var lineEnds []int
	for at := range len(text) {
		if text[at] == '\n' {
			lineEnds = append(lineEnds, at)
		}
	}
	return func(path []string) int {
		above, _ := slices.BinarySearch(lineEnds, offsetOf(path))
		return above + 1
	}
}

// offsets is Lines in bytes from the start of the text.
func offsets(text string) func(path []string) int {
	first := map[string]int{} // where each path, or a longer one, first appears
	for _, n := range slices.Backward(scan(text)) {
		for depth := range n.path {
			first[strings.Join(n.path[:depth+1], "\x00")] = n.whole.from
		}
	}
	return func(path []string) int {
		for ; len(path) > 0; path = path[:len(path)-1] {
			if at, found := first[strings.Join(path, "\x00")]; found {
				return at
			}
		}
		return 0
	}
}
