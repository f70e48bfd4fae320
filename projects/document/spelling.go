package document

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// misnamed finds the folders and the manifest that would be passed over for their spelling alone.
func misnamed(source fs.FS) (problems Problems) {
	entries, _ := fs.ReadDir(source, ".") // what cannot be listed is reported as it is read
	for _, entry := range entries {
		meant := strings.Replace(strings.ToLower(entry.Name()), "behaviours", Behaviors.Folder, 1)
		if meant == entry.Name() || TableIn(meant) == nil && meant != manifestName {
			continue
		}
		if _, err := fs.Stat(source, meant); err != nil { // some file systems find it anyway
			problems = append(problems, Problem{File: entry.Name(), Message: "is not read under this name; rename it to " + meant})
		}
	}
	return problems
}

// hiddenExtension reports a TOML file that a text editor has saved as plain text.
func hiddenExtension(source fs.FS, name string) Problems {
	meant, plain := strings.CutSuffix(name, ".txt")
	if _, ours := idOf(meant); !plain || !ours {
		return nil
	}
	if _, err := fs.Stat(source, meant); err == nil {
		return nil
	}
	return Problems{{File: name, Message: "is not read under this name; rename it to " + meant}}
}

// findIgnoringCase finds a file whose path was typed in another letter case, as Windows and macOS allow.
// It returns nothing if there is none, and an error if there are several.
func findIgnoringCase(dir, name string) (string, error) {
	for part := range strings.SplitSeq(name, "/") {
		if _, err := os.Stat(filepath.Join(dir, part)); err != nil {
			entries, _ := os.ReadDir(dir)
			entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.EqualFold(e.Name(), part) })
			if len(entries) > 1 {
				return "", fmt.Errorf("%s could be %s or %s, which differ only in letter case", part, entries[0].Name(), entries[1].Name())
			} else if len(entries) == 0 {
				return "", nil
			}
			part = entries[0].Name()
		}
		dir = filepath.Join(dir, part)
	}
	return dir, nil
}
