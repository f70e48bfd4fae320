package staged

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// A journal is written as planName before anything is staged, so that what is staged can always be found.
// Renaming it to commitName is the moment at which the folder turns from the old version into the new.
const (
	planName   = ".swarmlab-saving"
	commitName = ".swarmlab-saved"
)

type verb string

const (
	makeFolder verb = "folder"
	removeFile verb = "remove"
	writeFile  verb = "write"
)

// step is one line of a journal. It is still to be done for as long as its temporary file exists, which is empty for a removal.
type step struct {
	verb      verb
	name      string // relative, with slashes
	temporary string // its name beside the place
	old       uint32 // the checksum of what was in the place
}

// paths returns the file that a step changes, and its temporary file.
func (s step) paths(dir string) (place, temporary string) {
	place = filepath.Join(dir, s.name)
	if s.verb == writeFile {
		place = followLinks(place)
	}
	return place, filepath.Join(filepath.Dir(place), s.temporary)
}

func (s step) pending(dir string) bool {
	_, temporary := s.paths(dir)
	return exists(temporary)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// journal lists folders first and then removals, since where letter case is ignored a file may give way to its own new name.
type journal []step

const stepFormat = "%s %x %s %q\n"

func (j journal) write(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	var text []byte
	for _, s := range j {
		text = fmt.Appendf(text, stepFormat, s.verb, s.old, s.temporary, s.name)
	}
	if _, err := file.Write(text); err != nil {
		return err
	}
	return file.Sync()
}

// readJournal returns no steps if there is no journal. With an error, it returns those before the damage.
func readJournal(path string) (journal, error) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, failure("read", path, err)
	}
	var j journal
	for line := range strings.Lines(string(text)) {
		var s step
		_, err := fmt.Sscanf(line, stepFormat, &s.verb, &s.old, &s.temporary, &s.name)
		// A project may come from anyone, and its journal must reach nothing outside it.
		if err != nil || !filepath.IsLocal(s.name) || !strings.HasPrefix(s.temporary, temporaryPrefix) || strings.ContainsAny(s.temporary, `/\`) {
			return j, fmt.Errorf("%s:%d: this record of an interrupted save is damaged; delete it to go on", path, len(j)+1)
		}
		j = append(j, s)
	}
	return j, nil
}

// checksum is 0 for what cannot be read.
func checksum(path string) uint32 {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return 0
	}
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, _ = io.Copy(sum, file) // a part of the file gives another sum, which errs towards keeping it
	return sum.Sum32()
}
