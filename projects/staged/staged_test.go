package staged

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyACommitReplacesTheFileBehindALink(t *testing.T) {
	dir := t.TempDir()
	target := filepath.Join(dir, "target")
	link := filepath.Join(dir, "link")
	if err := os.WriteFile(target, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skip("this system has no links:", err)
	}
	for _, want := range []string{"old", "new"} {
		file, err := Create(link)
		if err != nil {
			t.Fatal(err)
		}
		if _, err = file.WriteString("new"); err == nil && want == "new" {
			err = file.Commit()
		}
		file.Discard()
		got, _ := os.ReadFile(target)
		info, _ := os.Stat(target)
		entries, _ := os.ReadDir(dir)
		if err != nil || string(got) != want || info.Mode().Perm() != 0o600 || len(entries) != 2 {
			t.Errorf("want %q, got %q with the mode %v among %v: %v", want, got, info.Mode(), entries, err)
		}
	}
}
