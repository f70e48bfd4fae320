package level

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

// maxGridCells matches the most that a bake can have.
const maxGridCells = 64_000_000

// grid is a Moving AI benchmark map.
type grid struct {
	width, height int
	blocked       []bool // row by row
}

func readGrid(name string, r io.Reader, limit int) ([]Mesh, error) {
	lines := scanLines(r)
	var g grid
	line, inHeader := 0, true
	for lines.Scan() {
		text := withPlainSpaces(lines.Bytes())
		line++
		var err error
		text = bytes.TrimSpace(bytes.TrimSuffix(text, []byte("\x1a")))
		switch {
		case len(text) == 0:
		case bytes.IndexByte(text, 0) >= 0:
			err = errors.New(notText)
		case inHeader:
			inHeader, err = g.readHeader(text)
		default:
			err = g.readRow(text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, line, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%s:%d: the line is longer than %d bytes", name, line+1, maxLine)
	case err != nil:
		return nil, fmt.Errorf("%s:%d: %w", name, line+1, err)
	case line == 0:
		return nil, fmt.Errorf("%s: the file is empty", name)
	case inHeader:
		return nil, fmt.Errorf(`%s:%d: the file ends before the line "map"`, name, line)
	case len(g.blocked) < g.width*g.height:
		return nil, fmt.Errorf("%s:%d: the file is cut short: it has %d of its %d rows",
			name, line, len(g.blocked)/g.width, g.height)
	}
	meshes, err := g.meshes(limit)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return meshes, nil
}

// readHeader takes one line, and reports whether the header goes on.
func (g *grid) readHeader(text []byte) (more bool, err error) {
	word, rest := nextWord(text)
	switch keyword := strings.ToLower(string(word)); keyword {
	case "type":
	case "width", "height":
		value := string(bytes.TrimSpace(rest))
		size, err := strconv.ParseFloat(value, 64)
		if err != nil || size < 1 || size != math.Trunc(size) {
			return false, fmt.Errorf("the %s must be a whole number above 0, not %.40q", keyword, value)
		}
		if size > maxGridCells {
			return false, fmt.Errorf("a %s of %.40s cells is over the limit of %d", keyword, value, maxGridCells)
		}
		if keyword == "width" {
			g.width = int(size)
		} else {
			g.height = int(size)
		}
	case "map":
		if g.width == 0 || g.height == 0 {
			return false, errors.New("the width and the height must come before the map")
		}
		if g.width > maxGridCells/g.height {
			return false, fmt.Errorf("%d by %d cells is over the limit of %d", g.width, g.height, maxGridCells)
		}
		return false, nil
	default:
		return false, fmt.Errorf("a Moving AI map starts with the lines type, height, width and map, not %.40q; export any other kind of map as .glb or .obj",
			text)
	}
	return true, nil
}

func (g *grid) readRow(text []byte) error {
	if len(g.blocked) == g.width*g.height {
		return fmt.Errorf("there are more rows than the height of %d", g.height)
	}
	for column, cell := range text {
		switch cell {
		case '.', 'G', 'S', 'g', 's':
			g.blocked = append(g.blocked, false)
		case '@', 'O', 'T', 'W', 'o', 't', 'w':
			g.blocked = append(g.blocked, true)
		default:
			return fmt.Errorf("column %d is %q, but a cell is open (. G S) or blocked (@ O T W)",
				column, bytes.Runes(text[column:])[0])
		}
	}
	if len(text) != g.width {
		return fmt.Errorf("the row has %d cells, but the width is %d", len(text), g.width)
	}
	return nil
}
