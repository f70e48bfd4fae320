package document

import (
	"maps"
	"path"
	"strings"
)

// WithoutUnusedImport forgets an import that the project no longer names, with the files in its own folder,
// so that Save does not write them. What has been saved stays.
func (d *Document) WithoutUnusedImport(name string) *Document {
	if d.imported[name] == nil {
		return d
	}
	next := d.clone()
	next.imported = maps.Clone(d.imported)
	maps.DeleteFunc(next.imported, func(other string, i *imported) bool {
		belongs := other == name || strings.Count(name, "/") > 1 && strings.HasPrefix(other, path.Dir(name)+"/")
		return belongs && !i.saved.Load() && !d.needs(other)
	})
	return next
}
