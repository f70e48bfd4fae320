package schema

import (
	"slices"
	"strconv"
	"strings"

	"swarmlab/projects/tomltext"
	"swarmlab/sim/def"
	"swarmlab/sim/geom"
)

// Type says which of a Value's fields counts.
type Type uint8

// The types of value.
const (
	Unset Type = iota
	BoolType
	NumberType
	TextType
	ListType
	TableType
)

// Value is any TOML value. Values are shared and never changed in place.
type Value struct {
	Type   Type
	Bool   bool
	Number float64
	Text   string
	Items  []Value  // of a list or a table
	Keys   []string // of a table, one for each item
}

// Bool returns a true or false Value.
func Bool(b bool) Value { return Value{Type: BoolType, Bool: b} }

// Number returns a numeric Value. Adding zero turns -0 into 0.
func Number(n float64) Value { return Value{Type: NumberType, Number: n + 0} }

// Text returns a string Value.
func Text(s string) Value { return Value{Type: TextType, Text: s} }

// List returns an array Value.
func List(items ...Value) Value { return Value{Type: ListType, Items: items} }

// Table returns an empty table, to be filled by With.
func Table() Value { return Value{Type: TableType} }

// Rounded returns a number with at most so many decimals, as it should read in a file.
func Rounded(n float64, decimals int) Value {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'f', decimals, 64), 64)
	return Number(n)
}

// Point returns a position, to the centimetre.
func Point(p geom.Vec3) Value {
	return List(Rounded(float64(p.X), 2), Rounded(float64(p.Y), 2), Rounded(float64(p.Z), 2))
}

// Point is the reverse of the function Point.
func (v Value) Point() geom.Vec3 {
	return geom.Vec3{X: float32(v.At("0").Number), Y: float32(v.At("1").Number), Z: float32(v.At("2").Number)}
}

// With returns a copy of a table with one more key.
func (v Value) With(key string, item Value) Value {
	v.Keys = append(slices.Clip(v.Keys), key)
	v.Items = append(slices.Clip(v.Items), item)
	return v
}

// At returns the value under a path of keys and indexes, or an unset one.
func (v Value) At(path ...string) Value {
	for _, key := range path {
		i := v.indexOf(key)
		if i < 0 || i >= len(v.Items) {
			return Value{}
		}
		v = v.Items[i]
	}
	return v
}

// indexOf returns which item a key or an index names, or -1.
func (v Value) indexOf(key string) int {
	if v.Type == ListType {
		if index, err := strconv.Atoi(key); err == nil {
			return index
		}
		return -1
	}
	const many = 64 // only named entries are so many, and they are usually in order
	if len(v.Keys) > many {
		if i, found := slices.BinarySearch(v.Keys, key); found {
			return i
		}
	}
	return slices.Index(v.Keys, key)
}

// Key returns the key or the index of an item, as a part of a path.
func (v Value) Key(item int) string {
	if v.Type == TableType {
		return v.Keys[item]
	}
	return strconv.Itoa(item)
}

// Equal reports whether two values are the same, throughout.
func (v Value) Equal(other Value) bool {
	return v.Type == other.Type && v.Bool == other.Bool && v.Number == other.Number && v.Text == other.Text &&
		(isSameSlice(v.Keys, other.Keys) || slices.Equal(v.Keys, other.Keys)) &&
		(isSameSlice(v.Items, other.Items) || slices.EqualFunc(v.Items, other.Items, Value.Equal))
}

// isSameSlice spares a comparison of what two versions of a value share.
func isSameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// String returns the value as TOML source, on one line.
func (v Value) String() string {
	var parts []string
	for i, item := range v.Items {
		if v.Type == ListType {
			parts = append(parts, item.String())
		} else if item.Type != Unset {
			parts = append(parts, tomltext.Key(v.Keys[i:i+1])+" = "+item.String())
		}
	}
	switch v.Type {
	case BoolType:
		return strconv.FormatBool(v.Bool)
	case NumberType:
		return formatNumber(v.Number)
	case TextType:
		return tomltext.Quote(v.Text)
	case ListType:
		return "[" + strings.Join(parts, ", ") + "]"
	case TableType:
		if len(parts) == 0 {
			return "{}"
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return "unset"
}

func formatNumber(n float64) string {
	if n > -1e15 && n < 1e15 {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return strings.ToLower(strconv.FormatFloat(n, 'g', -1, 64))
}

// Numbers returns a number, or a list's numbers.
func (v Value) Numbers() []float64 {
	if v.Type == NumberType {
		return []float64{v.Number}
	}
	numbers := make([]float64, len(v.Items))
	for i, item := range v.Items {
		numbers[i] = item.Number
	}
	return numbers
}

// Numbers returns one number as itself, and any other count as a list.
func Numbers(numbers ...float64) Value {
	if len(numbers) == 1 {
		return Number(numbers[0])
	}
	list := List()
	for _, n := range numbers {
		list.Items = append(list.Items, Number(n))
	}
	return list
}

// Magnitude reads a checked value of a MagnitudeKind field.
func (v Value) Magnitude() def.Magnitude {
	if v.Type != TableType {
		return def.Magnitude{Levels: v.Numbers()}
	}
	return def.Magnitude{Levels: v.At("times").Numbers(), From: v.At("from").Text, Attribute: v.At("attribute").Text}
}

// Magnitude returns a magnitude in its shortest form.
func Magnitude(m def.Magnitude) Value {
	if m.From == "" {
		return Numbers(m.Levels...)
	}
	v := Table().With("from", Text(m.From))
	if m.From != def.FromCaller {
		v = v.With("attribute", Text(m.Attribute))
	}
	return v.With("times", Numbers(m.Levels...))
}
