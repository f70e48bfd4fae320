package characters

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"swarmlab/projects/document"
)

// ModelsIn lists the model files that a project names, and the others in its models folder.
func ModelsIn(doc *document.Document) []string {
	hero := doc.Hero()
	names := append([]string{hero.Model, hero.Character.Weapon, doc.Value("visuals", "model").Text}, hero.Character.ClipFiles...)
	for _, archetype := range doc.Names(document.Archetypes) {
		names = append(names, doc.Value(document.Archetypes.Key, archetype, "model").Text)
	}
	if doc.Dir() != "" {
		for _, pattern := range []string{"models/*", "models/*/*"} {
			found, _ := fs.Glob(os.DirFS(doc.Dir()), pattern) // only a bad pattern is an error
			names = append(names, found...)
		}
	}
	isModel := func(name string) bool { return slices.Contains(Extensions, strings.ToLower(path.Ext(name))) }
	names = slices.DeleteFunc(names, func(name string) bool {
		isConvertedCopy := isModel(strings.TrimSuffix(name, path.Ext(name)))
		return !isModel(name) || isConvertedCopy || !doc.HasAsset(name)
	})
	slices.Sort(names)
	return slices.Compact(names)
}
