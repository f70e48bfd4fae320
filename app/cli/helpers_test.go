package cli

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// twoFloors is a floor of 20 by 10 m, and one of 4 by 4 m that nothing joins to it.
const twoFloors = `v 0 0 0
v 0 0 10
v 20 0 10
v 20 0 0
f 1 2 3 4
v 30 0 0
v 30 0 4
v 34 0 4
v 34 0 0
f 5 6 7 8
`

type outcome struct {
	status         int
	stdout, stderr string
}

// call runs a command line, split at spaces.
func call(ctx context.Context, frontend Frontend, line string) outcome {
	var stdout, stderr strings.Builder
	status := Main(ctx, strings.Fields(line), &stdout, &stderr, frontend)
	return outcome{status, stdout.String(), stderr.String()}
}

func succeed(t *testing.T, line string) outcome {
	t.Helper()
	got := call(t.Context(), nil, line)
	if got.status != statusOK {
		t.Fatalf("%s: %+v", line, got)
	}
	return got
}

// decode reads output that must be exactly one JSON value.
func decode[T any](t *testing.T, text string) (result T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &result); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return result
}

// inScratch moves the test to a folder that holds only floors.obj.
func inScratch(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "floors.obj", twoFloors)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantFiles(t *testing.T, want string) {
	t.Helper()
	if names, _ := filepath.Glob("*"); strings.Join(names, " ") != want {
		t.Errorf("the folder holds %q, want %s", names, want)
	}
}

func wantIn(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is missing from:\n%s", word, text)
		}
	}
}
