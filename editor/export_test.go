package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"swarmlab/projects/document"
	"swarmlab/projects/schema"
)

func TestExportHasUnsavedEditsWhoseBakeHasNotLanded(t *testing.T) {
	doc, err := document.LoadWith("ruins", "gatehouse", nil)
	must(t, err)
	e, err := New(doc, doc, 2)
	must(t, err)
	defer e.Close()
	e.SetPaused(true)
	e.Settle()

	dir := filepath.Join(t.TempDir(), "out")
	must(t, e.Set(document.Path{"nav", "cell_size"}, schema.Number(0.5)))
	e.Export(dir)
	e.Settle()
	manifest, err := os.ReadFile(filepath.Join(dir, "manifest.json"))
	must(t, err)
	if !strings.Contains(string(manifest), `"cell_size": 0.5`) || !strings.HasPrefix(e.Notice().Text, "Exported") {
		t.Errorf("%+v, with the manifest %s", e.Notice(), manifest)
	}

	e.Export(filepath.Dir(dir))
	e.Settle()
	if !e.Notice().Grave || !strings.Contains(e.Notice().Text, "not an earlier export") {
		t.Errorf("into a folder of other files: %+v", e.Notice())
	}
}
