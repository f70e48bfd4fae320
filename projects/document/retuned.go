package document

import (
	"maps"
	"slices"

	"swarmlab/projects/schema"
)

// Retuned lists the definitions, beside takes, whose values differ from those of an earlier version.
// It is false if anything has changed there but a number.
func (d *Document) Retuned(earlier *Document) (definitions []Path, onlyNumbers bool) {
	edited, sameNames := d.editedSince(earlier)
	if !sameNames || d.scene != earlier.scene || !maps.Equal(d.imported, earlier.imported) {
		return nil, false
	}
	for _, f := range edited {
		switch was := earlier.files[f.fileID]; {
		case f.table == Takes || was.value.Equal(f.value):
		case !sameButForNumbers(was.value, f.value):
			return nil, false
		default:
			definitions = append(definitions, Path{f.table.Key, f.name})
		}
	}
	return definitions, true
}

func sameButForNumbers(a, b schema.Value) bool {
	switch {
	case a.Type != b.Type:
		return false
	case a.Type == schema.NumberType:
		return true
	case a.Equal(b):
		return true
	case len(a.Items) == 0:
		return false
	}
	return slices.Equal(a.Keys, b.Keys) && slices.EqualFunc(a.Items, b.Items, sameButForNumbers)
}
