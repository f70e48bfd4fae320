package incoming

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"swarmlab/assets/gltffile"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/convert"
)

// NeedsConverting reports whether a file must be converted, given its name and what came of reading it as it is.
func NeedsConverting(name string, readErr error) bool {
	return convert.IsFBX(name) || errors.Is(readErr, gltffile.ErrDraco)
}

// Convert returns the file as a plain GLB file, and keeps that to be copied too. An up-to-date copy beside it is used as it is.
func (f *File) Convert(ctx context.Context) ([]byte, error) {
	folder := filepath.Dir(f.Path)
	source, err := convert.NewSource(f.Path, []byte(f.Data), f.ReadLink)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Path, err)
	}
	glb, _ := readInside(folder, filepath.Base(f.Path)+convert.Suffix) // usually there is none
	if convert.ChecksumOf(glb) != source.Checksum() {
		glb, err = source.Convert(ctx, func(link string) bool {
			_, err := readInside(folder, link)
			return err == nil
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Path, err)
		}
	}
	f.converted = string(glb)
	return glb, nil
}

// Converted returns one of a project's files as a plain GLB file. That is the copy beside it, which is made again and
// saved if the file has changed. If that cannot be done here, an old copy stands in, with a warning. ctx may be nil.
func Converted(ctx context.Context, doc *document.Document, name string, readLink func(string) ([]byte, error)) (glb []byte, warning string, err error) {
	kept, _ := doc.ReadAsset(name + convert.Suffix) // there may be none yet
	checksum := convert.ChecksumOf(kept)
	data, err := doc.ReadAsset(name)
	if err != nil {
		if checksum != "" { // a team may share only the copy
			return kept, "", nil
		}
		return nil, "", err
	}
	source, err := convert.NewSource(name, data, readLink)
	if err == nil && source.Checksum() == checksum {
		return kept, "", nil
	}
	if err == nil {
		exists := func(link string) bool { return doc.HasAsset(path.Join(path.Dir(name), link)) }
		glb, err = source.Convert(cmp.Or(ctx, context.Background()), exists)
	}
	switch {
	case errors.Is(err, convert.ErrNoAssimp) && checksum != "":
		return kept, "it has changed, and its old converted copy is in use, because " + err.Error(), nil
	case err != nil:
		return nil, "", fmt.Errorf("%s: %w", name, err)
	}
	if err := keep(doc.Dir(), name+convert.Suffix, glb, kept != nil && checksum == ""); err != nil {
		warning = fmt.Sprintf("its converted copy was not saved, so it is converted each time: %v", err)
	}
	return glb, warning, nil
}

// keep writes a converted copy into a project's folder, all at once. It leaves alone a file of that name that is the user's own.
func keep(dir, name string, glb []byte, isTaken bool) error {
	switch {
	case isTaken:
		return fmt.Errorf("%s is another file; rename one of them", name)
	case dir == "" || !filepath.IsLocal(name):
		return errors.New("it is outside the project's folder")
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	partial := path.Join(path.Dir(name), "."+rand.Text()+".partial")
	if err = root.WriteFile(partial, glb, 0o644); err == nil {
		err = root.Rename(partial, name)
	}
	if err != nil {
		_ = root.Remove(partial) // it may not have been made
	}
	return err
}
