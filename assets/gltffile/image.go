package gltffile

import (
	"errors"
	"fmt"

	"github.com/qmuntal/gltf"
)

// ImageData returns an image's encoded bytes. readLink is as for Decode.
func (f *File) ImageData(image *gltf.Image, readLink func(path string) ([]byte, error)) ([]byte, error) {
	switch {
	case image.BufferView != nil:
		whole, err := f.readView(*image.BufferView, 0, 0, 1, gltf.ComponentUbyte)
		return whole.data, err
	case image.URI == "":
		return nil, errors.New("it has no data")
	case isData(image.URI):
		return decodeData(image.URI)
	}
	return readOnce(image.URI, map[string][]byte{}, readLink)
}

// ImageLinks lists the paths that ImageData may ask for. It is empty for anything but a glTF or GLB file.
func ImageLinks(data []byte) []string {
	f, _, err := parse(data)
	if err != nil {
		return nil
	}
	var links []string
	for _, image := range f.Images {
		if image != nil && image.URI != "" && !isData(image.URI) {
			if link, err := localPath(image.URI); err == nil {
				links = append(links, link)
			}
		}
	}
	return links
}

// ReadImage returns the encoded image of a texture, and a name for it that suits a message. readLink is as for Decode.
func (f *File) ReadImage(use *Texture, readLink func(path string) ([]byte, error)) (name string, data []byte, err error) {
	if use.Image < 0 {
		return "of a material", nil, errors.New("it is in a GPU format such as KTX2; export it as PNG or JPEG")
	}
	name = fmt.Sprint("image ", use.Image)
	declared, err := At(f.Images, use.Image, "image")
	if err != nil {
		return name, nil, err
	}
	if declared.URI != "" && !isData(declared.URI) {
		name = declared.URI
	} else if declared.Name != "" {
		name = declared.Name
	}
	data, err = f.ImageData(declared, readLink)
	return name[:min(len(name), 200)], data, err
}
