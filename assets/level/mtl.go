package level

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"
	"swarmlab/assets/gltffile"
)

// maxLibraries limits the .mtl files of one OBJ file.
const maxLibraries = 64

// library is the materials of an OBJ file's .mtl files.
type library struct {
	entries map[string]*mtlEntry
	images  map[string]*image.NRGBA // by path; nil for one that cannot be used
}

// mtlEntry is one material, as its file has it.
type mtlEntry struct {
	diffuse, emissive             [3]float64
	colorMap, emissiveMap, cutOut mtlMap
}

// mtlMap names an image.
type mtlMap struct {
	folder, file string // the folder is that of its .mtl file
	clamped      bool
}

// readNearby reads a file that another names, from that one's folder.
func readNearby(folder, name string, readLink ReadLink) (link string, data []byte, err error) {
	for _, link := range gltffile.NearbyPaths(folder, name) {
		if readLink == nil {
			break
		}
		if data, err := readLink(link); err == nil {
			return link, data, nil
		}
	}
	return "", nil, errors.New("it is not in the level's folder; put it there")
}

// readLibraries takes each line's worth of mtllib as one name, as Blender writes it, or failing that as several.
func readLibraries(lines []string, readLink ReadLink, warn func(string)) *library {
	l := &library{map[string]*mtlEntry{}, map[string]*image.NRGBA{}}
	read := func(name string) error {
		link, data, err := readNearby(".", name, readLink)
		if err == nil {
			l.parse(path.Dir(link), data)
		}
		return err
	}
	for _, line := range lines {
		err := read(line)
		if names := strings.Fields(line); err != nil && len(names) > 1 && len(names) <= maxLibraries {
			for _, name := range names {
				if read(name) == nil {
					err = nil
				}
			}
		}
		if err != nil {
			warn(fmt.Sprintf("the materials of %.200q are left out: %v", line, err))
		}
	}
	return l
}

func (l *library) parse(folder string, data []byte) {
	entry := new(mtlEntry) // for what comes before the first name
	for lines := scanLines(bytes.NewReader(data)); lines.Scan(); {
		keyword, rest := nextWord(withPlainSpaces(lines.Bytes()))
		switch strings.ToLower(string(keyword)) {
		case "newmtl":
			entry = &mtlEntry{diffuse: [3]float64{1, 1, 1}}
			l.entries[tidyName(withoutComment(rest))] = entry
		case "kd":
			readMTLColor(&entry.diffuse, rest)
		case "ke":
			readMTLColor(&entry.emissive, rest)
		case "map_kd":
			entry.colorMap = readMap(folder, rest)
		case "map_ke":
			entry.emissiveMap = readMap(folder, rest)
		case "map_d":
			entry.cutOut = readMap(folder, rest)
		}
	}
}

// readMTLColor takes three numbers, or one for a grey.
func readMTLColor(color *[3]float64, text []byte) {
	if numbers(color[:], text) == 1 {
		color[1], color[2] = color[0], color[0]
	}
}

// readMap skips the options before a file's name, which may have spaces.
func readMap(folder string, text []byte) mtlMap {
	m := mtlMap{folder: folder}
	for {
		option, rest := nextWord(text)
		first, rest := nextWord(rest)
		if !bytes.HasPrefix(option, []byte("-")) || len(bytes.TrimSpace(rest)) == 0 {
			m.file = strings.ToValidUTF8(string(bytes.TrimSpace(text)), "_")
			return m
		}
		m.clamped = m.clamped || string(option) == "-clamp" && string(first) == "on"
		var more [2]float64
		for range numbers(more[:], rest) {
			_, rest = nextWord(rest)
		}
		text = rest
	}
}

func (l *library) image(m mtlMap, reader *lookReader) *image.NRGBA {
	if m.file == "" {
		return nil
	}
	key := path.Join(m.folder, m.file)
	if _, tried := l.images[key]; !tried {
		_, data, err := readNearby(m.folder, m.file, reader.ReadLink)
		l.images[key] = reader.decode(strconv.Quote(m.file[:min(len(m.file), 200)]), data, err)
	}
	return l.images[key]
}

func (l *library) material(name string, entry *mtlEntry, reader *lookReader) Material {
	m := Material{
		Name: name, Color: [4]float32{3: 1}, Clamped: entry.colorMap.clamped,
		Texture: l.image(entry.colorMap, reader), EmissiveTexture: l.image(entry.emissiveMap, reader),
	}
	diffuse, emissive := entry.diffuse, entry.emissive
	// Some exporters write black beside a texture that is meant to replace the colour.
	if entry.colorMap.file != "" && diffuse == [3]float64{} {
		diffuse = [3]float64{1, 1, 1}
	}
	if m.EmissiveTexture != nil && emissive == [3]float64{} {
		emissive = [3]float64{1, 1, 1}
	}
	for i := range diffuse {
		m.Color[i] = float32(min(max(diffuse[i], 0), 1))
		if entry.emissiveMap.file == "" || m.EmissiveTexture != nil {
			m.Emissive[i] = float32(min(max(emissive[i], 0), 1))
		}
	}
	if m.Texture != nil && entry.cutOut.file != "" {
		m.Cutoff = 0.5
		if mask := l.image(entry.cutOut, reader); mask != nil && mask != m.Texture {
			key := path.Join(entry.colorMap.folder, entry.colorMap.file) + "\x00" + path.Join(entry.cutOut.folder, entry.cutOut.file)
			if l.images[key] == nil && reader.decoder.Reserve(m.Texture.Rect) == nil {
				l.images[key] = masked(m.Texture, mask)
			}
			m.Texture = cmp.Or(l.images[key], m.Texture)
		}
	}
	return m
}

// masked returns a copy of a texture that is clear where a mask is dark or clear.
func masked(texture, mask *image.NRGBA) *image.NRGBA {
	copied := &image.NRGBA{Pix: slices.Clone(texture.Pix), Stride: texture.Stride, Rect: texture.Rect}
	size, maskSize := texture.Rect.Size(), mask.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			at := mask.NRGBAAt(x*maskSize.X/size.X, y*maskSize.Y/size.Y)
			copied.Pix[y*copied.Stride+4*x+3] = min(at.R, at.A)
		}
	}
	return copied
}

// objLinks lists the material files and the textures that an OBJ file names, if they can be read.
func objLinks(data []byte, readLink ReadLink) (links []string) {
	looks := objLooks{lookReader: &lookReader{Options: Options{Looks: true}}}
	for lines := scanLines(bytes.NewReader(data)); lines.Scan(); {
		if keyword, rest := nextWord(withoutComment(lines.Bytes())); bytes.EqualFold(keyword, []byte("mtllib")) {
			looks.read(keyword, rest)
		}
	}
	noting := func(link string) ([]byte, error) {
		data, err := readLink(link)
		if err == nil {
			links = append(links, link)
		}
		return data, err
	}
	tried := map[mtlMap]bool{{}: true}
	for _, entry := range readLibraries(looks.libraries, noting, looks.warn).entries {
		for _, m := range [...]mtlMap{entry.colorMap, entry.emissiveMap, entry.cutOut} {
			if !tried[m] {
				tried[m] = true
				_, _, _ = readNearby(m.folder, m.file, noting) // one that is missing is not listed
			}
		}
	}
	slices.Sort(links)
	return slices.Compact(links)
}
