package document

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/examples"
	"swarmlab/projects/schema"
	"swarmlab/projects/staged"
	"swarmlab/sim/rules"
)

const (
	manifestName = "project.toml"
	maxFileBytes = 16 << 20
)

// Load reads a project from a folder, from its project.toml, or by an example's
// name. It fails only if there is no project to read; Compile reports what is wrong inside one.
func Load(location string) (*Document, error) {
	dir := location
	if strings.EqualFold(filepath.Base(location), manifestName) {
		dir = filepath.Dir(location)
	}
	defer lockAndRecover(dir)()
	_, err := os.Stat(staged.Locate(dir, manifestName))
	if err != nil && examples.Open(location) != nil {
		return LoadExample(location)
	}
	if err != nil {
		info, missing := os.Stat(dir)
		switch {
		case missing != nil && !strings.ContainsAny(location, `/\`):
			suggestion := schema.SuggestOrList(location, examples.Names())
			return nil, fmt.Errorf("%s is neither a project's folder nor an example%s", location, suggestion)
		case missing != nil:
			return nil, fmt.Errorf("cannot open %s: %w", dir, cause(missing))
		case !info.IsDir():
			return nil, fmt.Errorf("%s is not a project: give a project's folder or its %s", location, manifestName)
		case len(misnamed(os.DirFS(dir))) > 0:
			return nil, misnamed(os.DirFS(dir))
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("%s is not a project: it has no %s", dir, manifestName)
		}
		return nil, err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	return read(&Document{dir: dir}, staged.View(dir))
}

// lockAndRecover keeps other Swarmlabs from saving in a folder until release, and finishes or clears away an interrupted save.
// Reading needs neither: where this fails, as in a read-only folder, staged.View still shows a whole version.
func lockAndRecover(dir string) (release func()) {
	folder, err := staged.Hold(dir)
	if err != nil {
		return func() {}
	}
	_ = folder.Recover()
	return folder.Release
}

// LoadExample reads an embedded example.
func LoadExample(name string) (*Document, error) {
	files := examples.Open(name)
	if files == nil {
		return nil, fmt.Errorf("there is no example %q%s", name, schema.SuggestOrList(name, examples.Names()))
	}
	return read(&Document{example: namedExample{files, name}}, files)
}

type namedExample struct {
	fs.FS
	name string
}

// Example returns the name of the embedded example that the project is, or nothing.
func (d *Document) Example() string {
	example, _ := d.example.(namedExample)
	return example.name
}

// LoadFS reads a project from files that cannot be written, such as embedded ones.
func LoadFS(files fs.FS) (*Document, error) { return read(&Document{example: files}, files) }

// Dir returns the folder that the project was loaded from, or nothing if it has none.
func (d *Document) Dir() string { return d.dir }

func read(d *Document, source fs.FS) (*Document, error) {
	found := readFiles(source, nil)
	d.files = found.files
	d.relist()
	d.problems = found.problems
	d.indexes = rules.NewIndexes()
	if err := d.checkFormat().Err(); err != nil {
		return nil, err
	}
	scenes := d.Names(Scenes)
	if len(scenes) == 0 {
		noScene := Problem{File: Scenes.Folder, Message: "a project needs at least one scene, such as scenes/main.toml"}
		return nil, append(d.fileProblems(), noScene)
	}
	d.scene = d.files[manifestID].value.At("scene").Text
	if !slices.Contains(scenes, d.scene) {
		d.scene = scenes[0]
	}
	return d, nil
}

func (d *Document) checkFormat() Problems {
	manifest := d.files[manifestID]
	if format := manifest.value.At("format").Number; format > formatVersion {
		return Problems{d.problem(manifest, []string{"format"},
			fmt.Sprintf("format %.0f was written by a newer Swarmlab; this one reads format %d", format, formatVersion))}
	}
	return nil
}

// Disk is a project's TOML files as they were found at one time, whole or broken. It never changes.
type Disk struct {
	files    map[fileID]*file
	problems Problems // of folders that could not be read, and files that were left out
}

// readFiles parses only the files whose text is not among the known.
func readFiles(source fs.FS, known map[fileID]*file) *Disk {
	names, problems := listFiles(source)
	disk := &Disk{map[fileID]*file{}, problems}
	for _, name := range names {
		id, _ := idOf(name)
		if duplicate := disk.files[id]; duplicate != nil {
			disk.problems = append(disk.problems, Problem{File: name, Message: "has the same name as " + duplicate.path})
			continue
		}
		text, err := readLimited(source, name)
		f := known[id]
		if err != nil || f == nil || f.path != name || f.text != text || f.unreadable() {
			f = parseFile(id, name, text)
		}
		if err != nil { // as a fault of the file, it also keeps edits from saving over what was never read
			f.faults = []fault{{line: 1, message: cause(err).Error()}}
		}
		disk.files[id] = f
	}
	return disk
}

// listFiles returns the paths of a project's TOML files. The manifest is listed even if it is missing.
func listFiles(source fs.FS) (names []string, problems Problems) {
	names = []string{manifestName}
	problems = misnamed(source)
	for _, table := range Tables {
		entries, err := fs.ReadDir(source, table.Folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, Problem{File: table.Folder, Message: cause(err).Error()})
		}
		for _, entry := range entries {
			name := table.Folder + "/" + entry.Name()
			if _, ours := idOf(name); ours {
				names = append(names, name)
			}
			problems = append(problems, hiddenExtension(source, name)...)
		}
	}
	return names, problems
}

// idOf returns the definition that a relative path holds, if it holds one.
func idOf(name string) (id fileID, ours bool) {
	if name == manifestName {
		return manifestID, true
	}
	folder, base := path.Split(name)
	table := TableIn(strings.TrimSuffix(folder, "/"))
	extension := path.Ext(base)
	id = fileID{table, nameOf(strings.TrimSuffix(base, extension))}
	ours = table != nil && strings.EqualFold(extension, ".toml") && !strings.HasPrefix(base, ".")
	return id, ours
}

func readLimited(source fs.FS, name string) (string, error) {
	info, err := fs.Stat(source, name)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("is not a regular file")
	case info.Size() > maxFileBytes:
		return "", fmt.Errorf("is larger than the limit of %d MiB for a TOML file", maxFileBytes>>20)
	}
	reader, err := source.Open(name)
	if err != nil {
		return "", err
	}
	defer reader.Close()
	// Reading into the string's own memory saves a copy of a long take.
	var text strings.Builder
	text.Grow(int(info.Size()))
	_, err = io.CopyBuffer(&text, io.LimitReader(reader, maxFileBytes+1), make([]byte, min(info.Size()+1, 64<<10)))
	return text.String(), err
}

// cause strips the operation and path from a file error, for messages that name the file themselves.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// LoadWith is Load, then opens a scene if one is named, then applies KEY=VALUE assignments.
func LoadWith(location, scene string, assignments []string) (*Document, error) {
	d, err := Load(location)
	if err == nil && scene != "" {
		d, err = d.InScene(scene)
	}
	if err != nil {
		return nil, err
	}
	return d.Assign(assignments...)
}
