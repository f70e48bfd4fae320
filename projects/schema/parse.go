package schema

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxNesting keeps a file of nothing but brackets from exhausting the parser's stack.
const maxNesting = 200

// SyntaxError is text that is not TOML.
type SyntaxError struct {
	Line    int
	Message string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Parse reads a TOML file into a table, with keys as the file spells them.
func Parse(text string) (Value, *SyntaxError) {
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return Value{}, &SyntaxError{1, "the file is UTF-16; save it as UTF-8"}
	}
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '[', '{':
			if depth++; depth > maxNesting {
				return Value{}, &SyntaxError{1 + strings.Count(text[:i], "\n"), fmt.Sprintf("brackets are nested more than %d deep", maxNesting)}
			}
		case ']', '}':
			depth = max(depth-1, 0)
		}
	}
	var tree map[string]any
	if _, err := toml.Decode(text, &tree); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return Value{}, &SyntaxError{max(syntax.Position.Line, 1), syntax.Message}
		}
		return Value{}, &SyntaxError{1, err.Error()}
	}
	return valueOf(tree), nil
}

// ParseValue reads one TOML value. Anything else is taken as a bare word.
func ParseValue(text string) Value {
	if table, err := Parse("v = " + text); err == nil && len(table.Items) == 1 {
		return table.Items[0]
	}
	return Text(strings.TrimSpace(text))
}

func valueOf(decoded any) Value {
	switch v := decoded.(type) {
	case bool:
		return Bool(v)
	case int64:
		return Number(float64(v))
	case float64:
		return Number(v)
	case string:
		return Text(v)
	case []any:
		return listOf(v)
	case []map[string]any:
		return listOf(v)
	case map[string]any:
		table := Value{Type: TableType, Keys: slices.Sorted(maps.Keys(v))}
		for _, key := range table.Keys {
			table.Items = append(table.Items, valueOf(v[key]))
		}
		return table
	}
	return Text(fmt.Sprint(decoded)) // a date or a time, which no setting takes
}

func listOf[T any](items []T) Value {
	list := List()
	for _, item := range items {
		list.Items = append(list.Items, valueOf(item))
	}
	return list
}
