package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

// completeAssignment completes KEY=VALUE: the key a part at a time, and then the value if there are few.
func (p *program) completeAssignment(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	doc := p.typedProject(command, args)
	if doc == nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	if key, _, ok := strings.Cut(typed, "="); ok {
		return startingWith(typed, prefixed(key+"=", valuesOf(doc, document.ParsePath(key)))), cobra.ShellCompDirectiveNoFileComp
	}
	var parent document.Path
	if dot := strings.LastIndex(typed, "."); dot > 0 {
		parent = document.ParsePath(typed[:dot])
	}
	var keys []string
	for _, key := range keysUnder(doc, parent) {
		path, ending := parent.Child(key), "="
		if field, _ := doc.Get(path); field == nil || field.Kind == schema.NamedKind || field.HoldsTables() {
			ending = "."
		}
		keys = append(keys, path.String()+ending)
	}
	return startingWith(typed, keys), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

func keysUnder(doc *document.Document, parent document.Path) (keys []string) {
	if len(parent) == 0 {
		keys = append(append(keys, "settings"), document.Scenes.Schema.Default.Keys...)
	}
	for _, table := range document.Tables {
		if len(parent) == 0 {
			keys = append(keys, table.Key)
		} else if len(parent) == 1 && parent[0] == table.Key {
			return doc.Names(table)
		}
	}
	value := doc.Value(parent...)
	for i := range value.Items {
		keys = append(keys, value.Key(i))
	}
	return keys
}

func valuesOf(doc *document.Document, key document.Path) []string {
	switch field, _ := doc.Get(key); {
	case field == nil:
		return nil
	case field.Kind == schema.BoolKind:
		return []string{"false", "true"}
	case field.Ref != "" && document.TableIn(field.Ref) != nil:
		return doc.Names(document.TableIn(field.Ref))
	case len(field.BuiltIn) > 0:
		return field.BuiltIn
	default:
		return field.Choices
	}
}
