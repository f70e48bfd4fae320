package level

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	recode "golang.org/x/text/transform"
)

// maxLine is the longest line, or statement with its continuations, in bytes.
const maxLine = 1 << 20

const notText = "this is binary data, or UTF-16 with no byte order mark; save it as UTF-8 text"

// scanLines reads text as UTF-8, or as its byte order mark says.
func scanLines(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(recode.NewReader(r, unicode.BOMOverride(recode.Nop)))
	lines.Buffer(make([]byte, 64<<10), maxLine)
	lines.Split(splitLines)
	return lines
}

// splitLines is bufio.ScanLines, but also ends a line at a lone carriage return.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, b := range data {
		switch {
		case b > '\r':
		case b == '\r' && i+1 == len(data) && !atEOF:
			return 0, nil, nil
		case b == '\r' && i+1 < len(data) && data[i+1] == '\n':
			return i + 2, data[:i], nil
		case b == '\r' || b == '\n':
			return i + 1, data[:i], nil
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// withPlainSpaces replaces no-break spaces, and the byte order marks that joining two files leaves.
func withPlainSpaces(line []byte) []byte {
	for _, space := range [...]string{"\u00a0", "\ufeff"} {
		if bytes.IndexByte(line, space[0]) >= 0 {
			line = bytes.ReplaceAll(line, []byte(space), []byte(" "))
		}
	}
	return line
}

func nextWord(text []byte) (word, rest []byte) {
	start := 0
	for start < len(text) && text[start] <= ' ' {
		start++
	}
	end := start
	for end < len(text) && text[end] > ' ' {
		end++
	}
	return text[start:end], text[end:]
}
