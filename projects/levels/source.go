package levels

import (
	"bytes"
	"context"
	"io"
	"path"
	"swarmlab/assets/level"
	"swarmlab/projects/document"
	"swarmlab/projects/internal/convert"
	"swarmlab/projects/internal/incoming"
)

// source is a level file as it was read.
type source struct {
	level.Contents
	uses  []use // by mesh, as its name says
	looks bool  // were read
	links []document.Asset
	err   error
}

func readSource(ctx context.Context, doc *document.Document, asset document.Asset, looks bool) *source {
	file := &source{looks: looks}
	options := level.Options{Looks: looks, ReadLink: func(link string) ([]byte, error) {
		name := path.Join(path.Dir(asset.Name), link)
		file.links = append(file.links, doc.Asset(name))
		return doc.ReadAsset(name)
	}}
	file.Contents, file.err = readAsset(doc, asset, options)
	if incoming.NeedsConverting(asset.Name, file.err) {
		file.err = file.readConverted(ctx, doc, asset.Name, options)
	}
	file.uses = usesOf(file.Meshes)
	return file
}

func readAsset(doc *document.Document, asset document.Asset, options level.Options) (level.Contents, error) {
	reader, err := doc.Open(asset)
	if err != nil {
		return level.Contents{}, err
	}
	defer reader.Close()
	if onDisk, ok := reader.(io.ReaderAt); ok {
		if err := level.CheckSize(asset.Name, onDisk); err != nil {
			return level.Contents{}, err
		}
	}
	return level.ReadAll(asset.Name, reader, options)
}

func (s *source) readConverted(ctx context.Context, doc *document.Document, name string, options level.Options) error {
	glb, warning, err := incoming.Converted(ctx, doc, name, options.ReadLink)
	if err != nil {
		return err
	}
	if !doc.HasAsset(name) {
		s.links = append(s.links, doc.Asset(name+convert.Suffix))
	}
	s.Contents, err = level.ReadAll(name+convert.Suffix, bytes.NewReader(glb), options)
	if warning != "" {
		s.Warnings = append(s.Warnings, warning)
	}
	return err
}
