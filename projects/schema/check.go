package schema

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"swarmlab/sim/def"
)

// Report receives one fault, with its path as the value spells it.
type Report func(path []string, message string)

// Check returns a value in its one canonical form: keys and choices as they
// are declared, entries in order of name, and defaults for all that is missing or wrong.
func (f *Field) Check(v Value, report Report) Value { return checker{report: report}.check(f, v) }

type checker struct {
	path   []string
	report Report
}

func (c checker) at(key string) checker {
	c.path = append(slices.Clip(c.path), key)
	return c
}

func (c checker) check(f *Field, v Value) Value {
	if v.Type == Unset {
		return f.Default
	}
	checked, ok := c.convert(f, v)
	if !ok {
		message := fmt.Sprintf("must be %s, not %s", f.Allowed(), truncated(v.String()))
		if v.Type == TextType && f.Kind == TextKind {
			message += Suggest(v.Text, slices.Concat(f.Choices, f.BuiltIn))
		} else if v.Type == TextType && f.IsNumeric() && ParseValue(v.Text).Type == NumberType {
			message += "; write it without quotes"
		}
		c.report(c.path, message)
		return f.Default
	}
	return checked
}

func truncated(text string) string {
	if letters := []rune(text); len(letters) > 60 {
		return string(letters[:60]) + "…"
	}
	return text
}

func (c checker) convert(f *Field, v Value) (Value, bool) {
	switch f.Kind {
	case BoolKind:
		if word := strings.ToLower(v.Text); word == "true" || word == "false" {
			v = Bool(word == "true")
		}
		return v, v.Type == BoolType
	case IntKind:
		return v, f.inRange(v) && v.Number == math.Trunc(v.Number)
	case NumberKind:
		return v, f.inRange(v)
	case TextKind:
		return f.text(v)
	case VectorKind:
		return v, len(v.Items) == f.Size && f.allInRange(v)
	case RangeKind:
		if len(v.Items) == 2 && f.allInRange(v) {
			return Numbers(slices.Compact(v.Numbers())...), v.Items[0].Number <= v.Items[1].Number
		}
		return v, f.inRange(v)
	case MagnitudeKind:
		return c.magnitude(f, v)
	case ListKind:
		if v.Type == TextType && f.Elem.Kind == TextKind || v.Type == NumberType && len(f.Choices) > 0 {
			v = List(v)
		}
		if v.Type != ListType {
			return v, false
		}
		return c.entries(f, v), true
	case NamedKind:
		if v.Type != TableType {
			return v, false
		}
		return c.entries(f, v), true
	}
	return c.table(f, v), v.Type == TableType
}

func (f *Field) inRange(v Value) bool {
	return v.Type == NumberType && v.Number >= f.Min && v.Number <= f.Max
}

func (f *Field) allInRange(v Value) bool {
	return v.Type == ListType && !slices.ContainsFunc(v.Items, func(item Value) bool { return !f.inRange(item) })
}

var (
	colorPattern = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)
	tagPattern   = regexp.MustCompile(`^([^\s.]+(\.[^\s.]+)*)?$`)
)

func (f *Field) text(v Value) (Value, bool) {
	if v.Type == NumberType && (len(f.Choices) > 0 || f.Ref != "" || f.Format == FormatLayer) { // such as the key 1
		v = Text(v.String())
	}
	switch {
	case v.Type != TextType:
		return v, false
	case len(f.Choices) > 0:
		v.Text = strings.ToLower(strings.TrimSpace(v.Text))
		return v, slices.Contains(f.Choices, v.Text)
	case f.Format == FormatColor:
		return Text(strings.ToLower(v.Text)), colorPattern.MatchString(v.Text)
	case f.Format == FormatTag:
		return v, tagPattern.MatchString(v.Text)
	case f.Format == FormatLayer:
		return v, strings.TrimSpace(v.Text) != ""
	case len(f.BuiltIn) > 0 && !def.IsFile(v.Text):
		v.Text = strings.ToLower(strings.TrimSpace(v.Text))
		return v, v.Text == "" || slices.Contains(f.BuiltIn, v.Text)
	case f.Format == FormatFile:
		return Text(strings.ReplaceAll(v.Text, `\`, "/")), true
	}
	return v, true
}

// magnitudeInput is the table form of a magnitude.
var magnitudeInput = []*Field{
	{Kind: TextKind, Key: "from", Choices: []string{def.FromCaller, def.FromSource, def.FromTarget}, Default: Text(def.FromSource)},
	{Kind: TextKind, Key: "attribute", Default: Text("")},
}

func (c checker) magnitude(f *Field, v Value) (Value, bool) {
	if v.Type != TableType {
		return Numbers(v.Numbers()...), f.inRange(v) || len(v.Items) > 0 && f.allInRange(v)
	}
	times := &Field{Kind: MagnitudeKind, Key: "times", Min: min(f.Min, 0), Max: max(f.Max, 1), Default: Number(1)}
	table := c.table(&Field{Kind: TableKind, Fields: append(slices.Clip(magnitudeInput), times)}, v)
	return Magnitude(table.Magnitude()), table.At("times").Type != TableType
}

func (c checker) entries(f *Field, v Value) Value {
	order := make([]int, len(v.Items))
	for i := range order {
		order[i] = i
	}
	if v.Type == TableType {
		slices.SortFunc(order, func(a, b int) int { return strings.Compare(v.Keys[a], v.Keys[b]) })
	}
	checked := Value{Type: v.Type, Keys: slices.Sorted(slices.Values(v.Keys))}
	for _, i := range order {
		checked.Items = append(checked.Items, c.at(v.Key(i)).check(f.Elem, v.Items[i]))
	}
	return checked
}

func (c checker) table(f *Field, v Value) Value {
	checked := f.defaults()
	spelled := make([]string, len(f.Fields))
	for i, key := range v.Keys {
		at := slices.Index(f.Fields, f.Child(key))
		switch {
		case at < 0:
			c.report(c.at(key).path, "unknown key"+SuggestOrList(key, checked.Keys))
		case spelled[at] != "":
			c.report(c.at(key).path, "is given twice, also as "+spelled[at])
		default:
			spelled[at] = key
			checked.Items[at] = c.at(key).check(f.Fields[at], v.Items[i])
		}
	}
	return checked
}

// defaults returns a table with the default of each of its keys, in items of its own.
func (f *Field) defaults() Value {
	if len(f.Default.Keys) == 0 { // it is being described
		return f.zero()
	}
	table := Value{Type: TableType, Keys: slices.Clip(f.Default.Keys), Items: make([]Value, len(f.Fields))}
	for i, field := range f.Fields {
		table.Items[i] = field.Default
	}
	return table
}

// Allowed words the values that the field takes.
func (f *Field) Allowed() string {
	between := strings.TrimSpace(fmt.Sprintf("from %s to %s %s", formatNumber(f.Min), formatNumber(f.Max), f.Unit))
	switch f.Kind {
	case BoolKind:
		return "true or false"
	case IntKind:
		return "a whole number " + between
	case NumberKind:
		return "a number " + between
	case VectorKind:
		return map[int]string{2: "[x, z]", 3: "[x, y, z]"}[f.Size] + ", each " + between
	case RangeKind:
		return "a number or [low, high], " + between
	case MagnitudeKind:
		return "a magnitude " + between
	case ListKind:
		return "a list, each item " + f.Elem.Allowed()
	case NamedKind:
		return "a table of named entries"
	case TableKind:
		return "a table"
	}
	switch {
	case len(f.Choices) > 0:
		return "one of " + strings.Join(f.Choices, ", ")
	case len(f.BuiltIn) > 0:
		return "a file's path, or one of " + strings.Join(f.BuiltIn, ", ")
	case f.Ref != "":
		return "the name of an entry in " + f.Ref
	}
	return map[string]string{
		"": "text", FormatColor: `a colour such as "#ff8800"`, FormatTag: "a tag such as State.Burning",
		FormatFile: "a file's path", FormatAttribute: "an attribute's name", FormatLayer: "a layer's name",
		FormatClip: "a clip's name", FormatPart: "a mesh's name", FormatJoint: "a joint's name", FormatSection: "a section's name",
		FormatWindow: "a window's name", FormatEvent: "an event's name",
	}[f.Format]
}
