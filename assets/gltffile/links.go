package gltffile

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
)

// Links lists the paths that Decode would ask for. A file that it would refuse may have none.
func Links(data []byte) []string {
	links, _ := bufferLinks(data, false)
	return links
}

// BufferLinks lists the files of all of a document's buffers. It refuses a path that leaves the model's folder.
func BufferLinks(data []byte) ([]string, error) { return bufferLinks(data, true) }

func bufferLinks(data []byte, withFallbacks bool) (links []string, err error) {
	f, _, err := parse(data)
	if err != nil {
		return nil, err
	}
	for _, buffer := range f.Buffers {
		if buffer == nil || buffer.URI == "" || isData(buffer.URI) || isFallback(buffer) && !withFallbacks {
			continue
		}
		if link, refused := localPath(buffer.URI); refused == nil {
			links = append(links, link)
		} else {
			err = refused
		}
	}
	slices.Sort(links)
	return slices.Compact(links), err
}

// NearbyPaths lists where to look for a texture that a file in some folder names. Exporters often write a path from the
// artist's own disk, which is never followed: a file of the same name in that folder, or in a folder of textures, stands in.
func NearbyPaths(folder, name string) []string {
	name = strings.ReplaceAll(strings.Trim(name, `"`), `\`, "/")
	base, parent := path.Base(name), path.Base(path.Dir(name))
	links := []string{path.Join(folder, name), path.Join(folder, base), path.Join(folder, parent, base), "textures/" + base, "Textures/" + base}
	return slices.DeleteFunc(slices.Compact(links), func(link string) bool { return !staysInside(link) })
}

func staysInside(link string) bool {
	return fs.ValidPath(link) && link != "." && !strings.Contains(link, ":")
}

func isData(uri string) bool { return strings.EqualFold(uri[:min(len(uri), 5)], "data:") }

func decodeData(uri string) ([]byte, error) {
	kind, text, _ := strings.Cut(uri, ",")
	if !strings.HasSuffix(kind, ";base64") {
		return nil, errors.New("its data URI is not base64")
	}
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
}

func readOnce(uri string, linked map[string][]byte, readLink func(string) ([]byte, error)) ([]byte, error) {
	link, err := localPath(uri)
	switch {
	case err != nil:
		return nil, err
	case readLink == nil:
		return nil, fmt.Errorf("it is in another file, %s", link)
	case linked[link] == nil:
		linked[link], err = readLink(link)
	}
	return linked[link], err
}

func localPath(uri string) (string, error) {
	link, err := url.PathUnescape(uri)
	if err != nil {
		link = uri // some exporters leave a name such as 100%.bin as it is
	}
	link = path.Clean(strings.ReplaceAll(link, `\`, "/"))
	if !staysInside(link) {
		return "", fmt.Errorf("%.100q is not a file inside the model's folder; put it there, or export as .glb", uri)
	}
	return link, nil
}
