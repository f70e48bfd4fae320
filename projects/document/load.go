package document

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"swarmlab/projects/examples"
	"swarmlab/projects/schema"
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
	_, err := os.Stat(filepath.Join(dir, manifestName))
	if err != nil && examples.Open(location) != nil {
		return LoadExample(location)
	}
	if err != nil {
		info, missing := os.Stat(dir)
		switch {
		case missing != nil && !strings.ContainsAny(location, `/\`):
			return nil, fmt.Errorf("%s is neither a project's folder nor an example%s", location, schema.SuggestOrList(location, examples.Names()))
		case missing != nil:
			return nil, fmt.Errorf("cannot open %s: %w", dir, cause(missing))
		case !info.IsDir():
			return nil, fmt.Errorf("%s is not a project: give a project's folder or its %s", location, manifestName)
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("%s is not a project: it has no %s", dir, manifestName)
		}
		return nil, err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	return read(&Document{dir: dir}, os.DirFS(dir))
}

// LoadExample reads an embedded example.
func LoadExample(name string) (*Document, error) {
	files := examples.Open(name)
	if files == nil {
		return nil, fmt.Errorf("there is no example %q%s", name, schema.SuggestOrList(name, examples.Names()))
	}
	return LoadFS(files)
}

// LoadFS reads a project from files that cannot be written, such as embedded ones.
func LoadFS(files fs.FS) (*Document, error) { return read(&Document{example: files}, files) }

// Dir returns the folder that the project was loaded from, or nothing if it has none.
func (d *Document) Dir() string { return d.dir }

func read(d *Document, source fs.FS) (*Document, error) {
	d.files, d.indexes = map[fileID]*file{}, rules.NewIndexes()
	d.readFile(source, manifestID, manifestName)
	manifest := d.files[manifestID]
	if format := manifest.value.At("format").Number; format > Format {
		return nil, Problems{d.problem(manifest, []string{"format"},
			fmt.Sprintf("format %.0f was written by a newer Swarmlab; this one reads format %d", format, Format))}
	}
	for _, table := range Tables {
		entries, err := fs.ReadDir(source, table.Folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			d.problems = append(d.problems, Problem{File: table.Folder, Message: cause(err).Error()})
		}
		for _, entry := range entries {
			name := entry.Name()
			if extension := path.Ext(name); strings.EqualFold(extension, ".toml") && !strings.HasPrefix(name, ".") {
				d.readFile(source, fileID{table, nameOf(strings.TrimSuffix(name, extension))}, table.Folder+"/"+name)
			}
		}
	}
	scenes := d.Names(Scenes)
	if len(scenes) == 0 {
		return nil, append(d.fileProblems(), Problem{File: Scenes.Folder, Message: "a project needs at least one scene, such as scenes/main.toml"})
	}
	if d.scene = manifest.value.At("scene").Text; !slices.Contains(scenes, d.scene) {
		d.scene = scenes[0]
	}
	return d, nil
}

func (d *Document) readFile(source fs.FS, id fileID, name string) {
	if twin := d.files[id]; twin != nil {
		d.problems = append(d.problems, Problem{File: name, Message: "has the same name as " + twin.path})
		return
	}
	text, err := readLimited(source, name)
	f := parseFile(id, name, text)
	if err != nil { // as a fault of the file, it also keeps edits from saving over what was never read
		f.faults = []fault{{line: 1, message: cause(err).Error()}}
	}
	d.files[id] = f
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
	text, err := fs.ReadFile(source, name)
	return string(text), err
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
