package characters

import (
	"bytes"
	"context"
	"fmt"
	"io"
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

// IsCharacter reports whether a file on disk is a model with a skin or an animation. It converts nothing.
func IsCharacter(path string) bool {
	if !slices.Contains(Extensions, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	file, err := incoming.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	if convert.IsFBX(path) {
		data, _ := io.ReadAll(io.LimitReader(file, model.MaxBytes)) // reading it in full reports an error
		return bytes.Contains(data, []byte("SubDeformer")) || bytes.Contains(data, []byte("AnimCurve"))
	}
	return gltffile.IsAnimated(file)
}

// File is a model file that has been read and found valid.
type File struct {
	Model     *model.Model
	disk      incoming.File
	inProject bool // the project has it already, under the disk's Path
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

// ReadProjectFile reads a model that a project already has. AddTo then names it, and copies nothing.
func ReadProjectFile(ctx context.Context, doc *document.Document, name string) (File, error) {
	file := sources{}.read(ctx, nil, doc, doc.Asset(name))
	return File{Model: file.model, disk: incoming.File{Path: name}, inProject: true}, file.err
}

// AddTo copies the file with its buffers and textures under models/, and names it at a key: hero.model,
// hero.character.weapon, one more of hero.character.clip_files, an archetype's model or visuals.model.
// A new model loses the settings that named parts of the old one, and gets guessed ones. A new hero loses the clip files of another skeleton.
// Another export of the same name keeps them all. The copy that it replaces goes, if that was never saved.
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
	name := f.disk.Path
	if !f.inProject {
		doc, name = f.disk.CopyInto(doc, "model")
	}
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
	settings, upright := guessPlacing(f.Model)
	settings = settings.With("scale", schema.Number(likelyScale(upright)))
	for role, clip := range GuessLocomotion(f.Model.ClipNames()) {
		settings = settings.With(role, schema.Text(clip))
	}
	doc, err := f.withoutForeignClips(doc)
	if err == nil {
		doc, err = doc.Set(modelKey, schema.Text(name))
	}
	for _, key := range []string{"scale", "facing", "up_axis", "hidden", "idle", "run", "sprint", "upper_body", "root", "weapon_joint", "blade"} {
		if err == nil {
			doc, err = doc.Set(characterKey.Child(key), settings.At(key)) // unset restores the default
		}
	}
	return doc, err
}

// withoutForeignClips takes from the hero the clip files that are for another skeleton than this model's. One that cannot be read stays.
func (f File) withoutForeignClips(doc *document.Document) (*document.Document, error) {
	names := doc.Value(clipFilesKey...).Items
	kept := slices.DeleteFunc(slices.Clone(names), func(name schema.Value) bool {
		clips, err := ReadProjectFile(context.Background(), doc, name.Text)
		return err == nil && !shareSkeleton(clips.Model, f.Model.Skeleton)
	})
	if len(kept) == len(names) {
		return doc, nil
	}
	return doc.Set(clipFilesKey, schema.List(kept...))
}

func isArchetypeModel(key document.Path) bool {
	return len(key) == 3 && key[0] == archetypesKey && key[2] == "model"
}

// setArchetypeModel gives an archetype a model, at its true height, with a guessed fit in place of its old one.
func (f File) setArchetypeModel(doc *document.Document, key document.Path, name string) (*document.Document, error) {
	doc, err := doc.Set(key, schema.Text(name))
	guessed, _ := guessPlacing(f.Model)
	for _, setting := range append([]string{"scale", "facing", "up_axis", "hover", "hidden"}, clipKeys[:]...) {
		if err == nil {
			doc, err = doc.Set(key.Parent().Child("fit", setting), guessed.At(setting)) // unset restores the default
		}
	}
	if err != nil {
		return nil, err
	}
	return keepTrueHeight(doc, key.Parent(), f.Model)
}
