package characters

import (
	"swarmlab/projects/document"
	"swarmlab/projects/internal/incoming"
	"swarmlab/sim/def"
)

// Stamp changes when one of the hero's files changes on disk.
func Stamp(doc *document.Document, hero *def.Hero) string {
	return incoming.Stamp(doc, append([]string{hero.Model, hero.Character.Weapon}, hero.Character.ClipFiles...))
}
