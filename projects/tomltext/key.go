package tomltext

import (
	"fmt"
	"strings"
)

// Key spells a path as a dotted key, quoting the parts that need it.
func Key(path []string) string {
	parts := make([]string, len(path))
	for i, part := range path {
		parts[i] = part
		if part == "" || strings.ContainsFunc(part, needsQuotes) {
			parts[i] = Quote(part)
		}
	}
	return strings.Join(parts, ".")
}

func needsQuotes(r rune) bool {
	return r != '_' && r != '-' && (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
}

// Quote spells a text as a TOML string.
func Quote(text string) string {
	quoted := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r < ' ' || r == 0x7f:
			quoted = fmt.Appendf(quoted, `\u%04X`, r)
		default:
			quoted = append(quoted, string(r)...)
		}
	}
	return string(append(quoted, '"'))
}

// SplitKey is the reverse of Key. It also takes an index in brackets, as in actions[0].radius.
func SplitKey(key string) []string {
	s := scanner{text: strings.TrimSpace(key)}
	var path []string
	for s.at < len(s.text) {
		from := s.at
		if quote := s.peek(); quote == '"' || quote == '\'' {
			s.quoted()
			path = append(path, unquote(s.text[from:s.at]))
		} else {
			s.until(".[]")
			path = append(path, strings.TrimSpace(s.text[from:s.at]))
		}
		s.skip(".[] ")
	}
	return path
}
