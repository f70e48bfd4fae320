package tomltext

import "strings"

// TooDeep returns the first line on which brackets or the parts of a dotted key
// nest beyond a limit, or 0. Unlike the rest of the package, it takes any text.
func TooDeep(text string, limit int) int {
	s := scanner{text: text}
	brackets := 0
	dots := 0
	for s.until("\"'#[]{}.=,\n"); s.at < len(text); s.until("\"'#[]{}.=,\n") {
		switch text[s.at] {
		case '"', '\'':
			s.quoted()
			continue
		case '#':
			s.until("\n")
			continue
		case '[', '{':
			brackets++
		case ']', '}':
			brackets = max(brackets-1, 0)
		case '.':
			dots++
		default:
			dots = 0
		}
		if brackets+dots > limit {
			return 1 + strings.Count(text[:s.at], "\n")
		}
		s.at++
	}
	return 0
}
