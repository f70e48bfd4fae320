package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"swarmlab/assets/art"
	"swarmlab/assets/crowd"
	"swarmlab/projects/document"
	"swarmlab/projects/schema"
	"swarmlab/sim/rules"
)

var batModel = document.ParsePath("archetypes.bat.model")

func batLook(e *Editor) *crowd.Model { return e.Crowd()[e.Rules().Kinds.Named("bat").Index] }

func importModel(t *testing.T, e *Editor, name string, glb []byte, key document.Path) {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(file, glb, 0o644))
	e.ImportModel(file, key)
	e.Settle()
}

func problemAt(e *Editor, key string) (found document.Problem) {
	for _, problem := range e.Problems() {
		if strings.HasSuffix(problem.Key, key) {
			found = problem
		}
	}
	return found
}

func TestEveryKindHasAModel(t *testing.T) {
	e := openArena(t)
	if models := e.Crowd(); slices.Contains(models, nil) || models[rules.TargetKind] != crowd.BuiltIn("walker") ||
		batLook(e) != crowd.BuiltIn("bat") {
		t.Errorf("the models are %v", models)
	}
	must(t, e.Set(batModel, schema.Value{}))
	for fallback, want := range map[string]string{"tower": "tower", "": "bat"} {
		must(t, e.Set(document.ParsePath("visuals.model"), schema.Text(fallback)))
		if batLook(e) != crowd.BuiltIn(want) {
			t.Errorf("the fallback %q does not draw the %s", fallback, want)
		}
	}
}

func TestAnArchetypesFileIsFollowedOnDisk(t *testing.T) {
	e := openArena(t)
	dir := filepath.Join(t.TempDir(), "mine")
	importModel(t, e, "brute.glb", art.Walker, batModel)
	brute := batLook(e)
	e.Undo()
	if brute.Hover != 0 || batLook(e) != crowd.BuiltIn("bat") || e.Dirty() {
		t.Fatal("the import did not show, or was not one step")
	}
	e.Redo()
	must(t, e.SaveAs(dir))
	e.Settle()
	brute = batLook(e)
	must(t, e.Set(standOff, schema.Number(4)))
	rewrite := func(data []byte) {
		must(t, os.WriteFile(filepath.Join(dir, "models", "brute.glb"), data, 0o644))
	}
	rewrite(art.Walker[:100])
	pollUntil(t, e, "the problem", func() bool { return problemAt(e, "model").Message != "" })
	if problem := problemAt(e, "model"); batLook(e) != brute || problem.File != "archetypes/bat.toml" ||
		problem.Line != 1 || !strings.Contains(problem.Message, "brute.glb") {
		t.Errorf("a broken file gave %q, and the model stayed: %v", problem, batLook(e) == brute)
	}
	rewrite(art.Tower)
	pollUntil(t, e, "the new model", func() bool { return batLook(e) != brute })
	if problem := problemAt(e, "model"); batLook(e) == brute || problem.Message != "" {
		t.Errorf("a mended file gave %q, and the model stayed: %v", problem, batLook(e) == brute)
	}
}

func TestAFitWarnsOfWhatTheModelLacks(t *testing.T) {
	e := openArena(t)
	must(t, e.Set(document.ParsePath("archetypes.bat.fit.attack"), schema.Text("byte")))
	e.Settle()
	if problem := problemAt(e, "fit.attack"); !problem.Warning || !strings.Contains(problem.Message, "bite") {
		t.Errorf("the warning is %q", problem)
	}
}

func TestAnImportReplacesOnlyAnUnsavedCopy(t *testing.T) {
	for _, key := range []document.Path{batModel, {"visuals", "model"}, {"hero", "model"}} {
		e := openArena(t)
		dir := filepath.Join(t.TempDir(), "mine")
		must(t, e.SaveAs(dir))
		importModel(t, e, "kept.glb", art.Knight, key)
		must(t, e.Save())
		importModel(t, e, "tried.glb", art.Walker, key)
		importModel(t, e, "chosen.glb", art.Tower, key)
		must(t, e.Save())
		files, err := filepath.Glob(filepath.Join(dir, "models", "*"))
		must(t, err)
		if !slices.Equal(files, []string{filepath.Join(dir, "models", "chosen.glb"), filepath.Join(dir, "models", "kept.glb")}) {
			t.Errorf("%s left %v", key, files)
		}
	}
}
