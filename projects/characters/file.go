package characters

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"swarmlab/assets/gltffile"
	"swarmlab/assets/model"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/convert"
	"swarmlab/projects/internal/incoming"
	"swarmlab/projects/schema"
	"swarmlab/sim/def"
)

// Extensions lists those of the files that can be read.
var Extensions = []string{".glb", ".gltf", ".fbx"}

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

// File is a model file that has been read and found valid.
type File struct {
	Model *model.Model
	disk  incoming.File
}

// ReadFile is ReadFileContext, which cannot be cancelled.
func ReadFile(path string) (File, error) { return ReadFileContext(context.Background(), path) }

// ReadFileContext reads a model from anywhere on disk. An FBX file, or one that is compressed with Draco, is converted with Assimp.
func ReadFileContext(ctx context.Context, path string) (File, error) {
	reader, err := incoming.Open(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot read the model %s: %w", path, err)
	}
	data, err := readAndClose(path, reader)
	if err != nil {
		return File{}, err
	}
	f := File{disk: incoming.File{Path: path, Data: string(data)}}
	f.Model, err = model.Read(path, data, f.disk.ReadLink)
	if incoming.NeedsConverting(path, err) {
		if data, err = f.disk.Convert(ctx); err == nil {
			f.Model, err = model.Read(path+convert.Suffix, data, f.disk.ReadLink)
		}
	}
	if err != nil {
		return File{}, err
	}
	return f, nil
}

// AddTo copies the file with its buffers and textures under models/, and names it at a key: hero.model,
// hero.character.weapon, one more of hero.character.clip_files, an archetype's model or visuals.model.
// A new model loses the settings that named parts of the old one, and the hero's gets a guessed scale and locomotion
// clips. Another export of the same name keeps them all. The copy that it replaces goes, if that was never saved.
func (f File) AddTo(doc *document.Document, key document.Path) (*document.Document, error) {
	next, err := f.copyAndName(doc, key)
	if err != nil {
		return nil, err
	}
	return next.WithoutUnusedImport(doc.Value(key...).Text), nil
}

func (f File) copyAndName(doc *document.Document, key document.Path) (*document.Document, error) {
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
	case isClips, slices.Equal(key, weaponKey), slices.Equal(key, fallbackKey),
		(slices.Equal(key, modelKey) || isArchetypeModel(key)) && sameStem(name, doc.Value(key...).Text):
		return doc.Set(key, schema.Text(name))
	case slices.Equal(key, modelKey):
		return f.setHeroModel(doc, name)
	case isArchetypeModel(key):
		return f.setArchetypeModel(doc, key, name)
	}
	return nil, fmt.Errorf("%s does not take a model; use %s, %s, %s, %s or an archetype's model",
		key, modelKey, weaponKey, clipFilesKey, fallbackKey)
}

// copyNumber is what a project adds to the name of a file that it already has.
var copyNumber = regexp.MustCompile(`(_[0-9]+)*\.[^.]*$`)

func sameStem(a, b string) bool {
	return def.IsFile(b) && copyNumber.ReplaceAllString(path.Base(a), "") == copyNumber.ReplaceAllString(path.Base(b), "")
}

func (f File) setHeroModel(doc *document.Document, name string) (*document.Document, error) {
	clips := f.Model.ClipNames()
	settings := schema.Table().
		With("scale", schema.Number(likelyScale(f.Model))).
		With("idle", schema.Text(model.Likeliest(clips, "idle", "stand", "survey"))).
		With("run", schema.Text(model.Likeliest(clips, "jog", "run", "walk"))).
		With("sprint", schema.Text(model.Likeliest(clips, "sprint")))
	doc, err := doc.Set(modelKey, schema.Text(name))
	for _, key := range []string{"scale", "facing", "up_axis", "hidden", "idle", "run", "sprint", "upper_body", "root", "weapon_joint", "blade"} {
		if err == nil {
			doc, err = doc.Set(characterKey.Child(key), settings.At(key)) // unset restores the default
		}
	}
	return doc, err
}

func isArchetypeModel(key document.Path) bool {
	return len(key) == 3 && key[0] == archetypesKey && key[2] == "model"
}

// setArchetypeModel gives an archetype a model, at its true height, and clears the fit of its old one.
func (f File) setArchetypeModel(doc *document.Document, key document.Path, name string) (*document.Document, error) {
	doc, err := doc.Set(key, schema.Text(name))
	for _, setting := range append([]string{"scale", "facing", "hover", "hidden"}, clipKeys[:]...) {
		if err == nil {
			doc, err = doc.Set(key.Parent().Child("fit", setting), schema.Value{})
		}
	}
	if err != nil {
		return nil, err
	}
	return keepTrueHeight(doc, key.Parent(), f.Model)
}
