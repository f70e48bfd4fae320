package sounds

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"swarmlab/assets/sound"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/incoming"
	"swarmlab/projects/schema"
)

// Extensions lists those of the files that can be read.
var Extensions = []string{".wav"}

// File is a WAV file that has been read and found playable.
type File struct{ disk incoming.File }

// ReadFile reads a WAV file from anywhere on disk.
func ReadFile(path string) (File, error) {
	reader, err := incoming.Open(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot read the sound %s: %w", path, err)
	}
	_, data, err := readAndClose(path, reader)
	if !strings.EqualFold(filepath.Ext(path), Extensions[0]) { // with no extension it would pass for a built-in sound
		path += Extensions[0]
	}
	return File{incoming.File{Path: path, Data: string(data)}}, err
}

// AddTo copies the file under sounds/, and names it at a key.
func (f File) AddTo(doc *document.Document, key document.Path) (*document.Document, error) {
	doc, name := f.disk.CopyInto(doc, "sound")
	return doc.Set(key, schema.Text(name))
}

func readAndClose(name string, reader io.ReadCloser) (clip *sound.Clip, data []byte, err error) {
	data, err = readLimited(reader)
	if err = errors.Join(err, reader.Close()); err == nil {
		clip, err = sound.Decode(data)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the sound %s: %w", name, err)
	}
	return clip, data, nil
}

func readLimited(reader io.Reader) ([]byte, error) {
	if file, onDisk := reader.(fs.File); onDisk {
		if info, err := file.Stat(); err == nil && info.Size() > sound.MaxBytes {
			return nil, sound.ErrTooLarge
		}
	}
	return io.ReadAll(io.LimitReader(reader, sound.MaxBytes+1))
}
