package document

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"swarmlab/projects/schema"
	"swarmlab/projects/tomltext"
)

// author makes up values for a schema, and writes them in every way that TOML allows.
type author struct {
	*rand.Rand
	comments map[string]Path // each comment, with the keys that it is about
}

var oddNames = []string{"a", "b", "main", "0", "7", "two words", "dot.ted", `q"uote`, "é#", "x=[y]"}

func pick[T any](a *author, from []T) T { return from[a.IntN(len(from))] }

func (a *author) oneIn(n int) bool { return a.IntN(n) == 0 }

// value returns an unchecked value, in which a table has only some of its keys.
func (a *author) value(f *schema.Field) schema.Value {
	number := func() float64 { return min(max(float64(a.IntN(9)), f.Min), f.Max) }
	switch f.Kind {
	case schema.BoolKind:
		return schema.Bool(a.oneIn(2))
	case schema.TextKind:
		return schema.Text(a.text(f))
	case schema.VectorKind:
		return schema.Numbers([]float64{number(), number(), number()}[:f.Size]...)
	case schema.MagnitudeKind:
		return pick(a, []schema.Value{
			schema.Number(number()), schema.Numbers(number(), number()),
			schema.Table().With("from", schema.Text("target")).With("attribute", schema.Text("health")),
		})
	case schema.ListKind:
		list := schema.List()
		for range a.IntN(4) {
			list.Items = append(list.Items, a.value(f.Elem))
		}
		return list
	case schema.NamedKind:
		table := schema.Table()
		for _, i := range a.Perm(len(oddNames))[:a.IntN(4)] {
			name := oddNames[i]
			if f.Key == "pieces" { // which cannot have a mesh's name
				name += "2"
			}
			table = table.With(name, a.value(f.Elem))
		}
		return table
	case schema.TableKind:
		table := schema.Table()
		for _, i := range a.Perm(len(f.Fields)) {
			if field := f.Fields[i]; a.oneIn(1+len(f.Fields)/2) || field.HoldsTables() && a.oneIn(2) {
				table = table.With(field.Key, a.value(field))
			}
		}
		return table
	}
	return schema.Number(number())
}

func (a *author) text(f *schema.Field) string {
	switch {
	case len(f.Choices) > 0:
		return pick(a, f.Choices)
	case len(f.BuiltIn) > 0:
		return pick(a, f.BuiltIn)
	case f.Format == schema.FormatColor:
		return fmt.Sprintf("#%06x", a.IntN(1<<24))
	case f.Format == schema.FormatTag:
		return pick(a, []string{"State.Hot", "Cold"})
	}
	return pick(a, []string{"word", "not # a comment", `"]}, `, "it's"}) // none is the name of an entry
}

// place is where in a file something is being written.
type place struct {
	field  *schema.Field // nil inside a magnitude or a vector
	keys   Path
	header []string // the keys as a header spells them
}

func (a *author) child(p place, v schema.Value, i int) (child place, spelled string) {
	key := v.Key(i)
	child = place{keys: p.keys.Child(key), header: p.header}
	if p.field != nil && p.field.Kind >= schema.ListKind {
		child.field = p.field.Child(key)
	}
	if v.Type == schema.ListType {
		return child, ""
	}
	if (p.field == nil || p.field.Kind != schema.NamedKind) && a.oneIn(4) {
		key = strings.ToUpper(key)
	}
	spelled = tomltext.Key([]string{key})
	if a.oneIn(8) {
		spelled = "'" + key + "'"
	}
	child.header = append(slices.Clip(p.header), spelled)
	return child, spelled
}

func (a *author) comment(about Path) string {
	text := fmt.Sprintf("# note %d [x] = 'y", len(a.comments))
	a.comments[text] = about
	return text
}

func (a *author) file(f *schema.Field, v schema.Value) string {
	pairs, sections := a.table(place{field: f}, v, "")
	text := pick(a, []string{"", a.comment(nil) + "\n\n"}) + pairs + sections
	if a.oneIn(3) {
		text = strings.TrimSuffix(text, "\n")
	}
	if a.oneIn(2) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return pick(a, []string{"", "", "\ufeff"}) + text
}

// table writes a table's own pairs, each after a dotted prefix, and the sections that must follow them.
func (a *author) table(p place, v schema.Value, prefix string) (pairs, sections string) {
	for i, item := range v.Items {
		child, key := a.child(p, v, i)
		filled := len(item.Items) > 0
		switch style := a.IntN(4); {
		case item.Type == schema.TableType && style < 2:
			sections += a.section(child, item, "[%s]")
		case item.Type == schema.TableType && style == 2 && filled:
			more, below := a.table(child, item, prefix+key+pick(a, []string{".", " . "}))
			pairs, sections = pairs+more, sections+below
		case item.Type == schema.ListType && style < 3 && filled && item.Items[0].Type == schema.TableType:
			for j, element := range item.Items {
				at, _ := a.child(child, item, j)
				sections += a.section(at, element, "[[%s]]")
			}
		default:
			pairs += pick(a, []string{"", "  "}) + prefix + key + pick(a, []string{" = ", "="}) + a.inline(child, item)
			pairs += pick(a, []string{"", " " + a.comment(child.keys)}) + "\n"
		}
	}
	return pairs, sections
}

func (a *author) section(p place, v schema.Value, brackets string) string {
	pairs, sections := a.table(p, v, "")
	if brackets == "[%s]" && pairs == "" && sections != "" && a.oneIn(2) {
		return sections // the headers below imply this one
	}
	header := pick(a, []string{"", "\n", "\n" + a.comment(p.keys) + "\n"}) + fmt.Sprintf(brackets, strings.Join(p.header, ".")) + "\n"
	if brackets == "[%s]" && a.oneIn(4) {
		return sections + header + pairs
	}
	return header + pairs + sections
}

func (a *author) inline(p place, v schema.Value) string {
	if v.Type != schema.ListType && v.Type != schema.TableType {
		return v.String()
	}
	if v.Type == schema.TableType {
		return "{" + strings.Join(a.members(p, v, ""), ", ") + "}"
	}
	if len(v.Items) == 1 && v.Items[0].Type == schema.TextType && a.oneIn(2) {
		return v.Items[0].String()
	}
	text := "["
	tall := a.oneIn(3)
	for i, item := range v.Items {
		child, _ := a.child(p, v, i)
		text += a.inline(child, item)
		if i+1 < len(v.Items) || a.oneIn(2) {
			text += ","
		}
		if tall {
			text += " " + a.comment(child.keys) + "\n  "
		}
	}
	return text + "]"
}

func (a *author) members(p place, v schema.Value, prefix string) []string {
	var members []string
	for i, item := range v.Items {
		child, key := a.child(p, v, i)
		if item.Type == schema.TableType && len(item.Items) > 0 && a.oneIn(2) {
			members = append(members, a.members(child, item, prefix+key+".")...)
		} else {
			members = append(members, prefix+key+" = "+a.inline(child, item))
		}
	}
	return members
}
