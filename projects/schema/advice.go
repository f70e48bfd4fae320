package schema

import (
	"regexp"
	"strings"
)

// commonMistakes are the usual causes of a syntax error. The first whose patterns match the parser's message and the line is named.
var commonMistakes = []struct{ message, line, advice string }{
	{`'0x0d'`, ``, "a line ends in CR alone, so save the file with LF or CRLF line ends"},
	{`invalid UTF-8`, ``, "the file is in another encoding, so save it as UTF-8"},
	{`'\\u(00a0|202f)'`, ``, "that is a no-break space, so type a plain one in its place"},
	{`'\\u(200[b-f]|2060|feff)'`, ``, "that is an invisible character, so type the line again"},
	{`'[“”„‘’]'|cannot contain newlines|unexpected EOF`, `[“”„‘’]`, `it has a curly quote, so type a straight one (") in its place`},
	{`'[−–—]'`, ``, "type a plain minus sign (-) in its place"},
	{`(?i)found "(true|false)"`, ``, "write true and false in lower case"},
	{`expected value but found "\pL`, ``, "put text in quotes"},
	{`got ','`, `=\s*[-+]?\d+,\d`, "write decimals with a point, and a list in [brackets]"},
	{`invalid escape|hexadecimal digits`, ``, `write a backslash as \\, or in a path as /`},
}

// adviceOn explains the parser's message about a line of a text, counted from 1. It may be empty.
func adviceOn(message, text string, number int) string {
	var line string
	for line = range strings.Lines(text) {
		number--
		if number <= 0 {
			break
		}
	}
	for _, mistake := range commonMistakes {
		if regexp.MustCompile(mistake.message).MatchString(message) && regexp.MustCompile(mistake.line).MatchString(line) {
			return "; " + mistake.advice
		}
	}
	return ""
}
