package characters

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"swarmlab/assets/gltffile"
	"swarmlab/assets/model"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/incoming"
	"swarmlab/projects/schema"
)

// Extensions lists those of the files that can be read.
var Extensions = []string{".glb", ".gltf"}

// IsCharacter reports whether a file on disk is a glTF or GLB with a skin or an animation. It reads no buffers.
func IsCharacter(path string) bool {
	if !slices.Contains(Extensions, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	file, err := incoming.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return gltffile.IsAnimated(file)
}

// File is a model file that has been read and found sound.
type File struct {
	Model *model.Model
	disk  incoming.File
}

// ReadFile reads a model from anywhere on disk.
func ReadFile(path string) (File, error) {
	reader, err := incoming.Open(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot read the model %s: %w", path, err)
	}
	data, err := readAndClose(path, reader)
	if err != nil {
		return File{}, err
	}
	f := File{disk: incoming.File{Path: path, Data: string(data)}}
	if f.Model, err = model.Read(path, data, f.disk.ReadLink); err != nil {
		return File{}, err
	}
	return f, nil
}

// AddTo copies the file with its buffers and textures under models/, and makes it hero.model, hero.character.weapon
// or one more of hero.character.clip_files, as the key says. A new model gets a guessed scale and locomotion
// clips, and loses the settings that named parts of the old one. Another export of the same name keeps them all.
func (f File) AddTo(doc *document.Document, key document.Path) (*document.Document, error) {
	isClips := key.HasPrefix(clipFilesKey)
	if err := (&source{name: filepath.Base(f.disk.Path), model: f.Model}).check(!isClips); err != nil {
		return nil, err
	}
	doc, name := f.disk.CopyInto(doc, "model")
	switch {
	case isClips && len(f.Model.Clips) == 0:
		return nil, fmt.Errorf("%s has no clips; export it again with animation on", filepath.Base(f.disk.Path))
	case slices.Equal(key, clipFilesKey):
		return doc.Append(key, schema.Text(name))
	case isClips, slices.Equal(key, weaponKey), slices.Equal(key, modelKey) && sameStem(name, doc.Value(modelKey...).Text):
		return doc.Set(key, schema.Text(name))
	case slices.Equal(key, modelKey):
		return f.becomeHero(doc, name)
	}
	return nil, fmt.Errorf("%s does not take a model; use %s, %s or %s", key, modelKey, weaponKey, clipFilesKey)
}

// copyNumber is what a project adds to the name of a file that it already has.
var copyNumber = regexp.MustCompile(`(_[0-9]+)*\.[^.]*$`)

func sameStem(a, b string) bool {
	return copyNumber.ReplaceAllString(path.Base(a), "") == copyNumber.ReplaceAllString(path.Base(b), "")
}

func (f File) becomeHero(doc *document.Document, name string) (*document.Document, error) {
	clips := clipNames(f.Model)
	settings := schema.Table().
		With("scale", schema.Number(likelyScale(f.Model))).
		With("idle", schema.Text(likeliest(clips, "idle", "stand", "survey"))).
		With("run", schema.Text(likeliest(clips, "jog", "run", "walk"))).
		With("sprint", schema.Text(likeliest(clips, "sprint")))
	doc, err := doc.Set(modelKey, schema.Text(name))
	for _, key := range []string{"scale", "facing", "hidden", "idle", "run", "sprint", "upper_body", "root", "weapon_joint", "blade"} {
		if err == nil {
			doc, err = doc.Set(characterKey.Child(key), settings.At(key)) // unset restores the default
		}
	}
	return doc, err
}
