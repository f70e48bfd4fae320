package level

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// CheckSize refuses an OBJ file with too many triangles in one quick pass that keeps nothing,
// where Read would first build all that fits. It passes any other file, and does not move r.
func CheckSize(name string, r io.ReaderAt) error {
	if !strings.EqualFold(filepath.Ext(name), ".obj") {
		return nil
	}
	return countOBJ(name, r, maxTriangles)
}

// countOBJ may count too few triangles in a file that is written oddly, but never too many.
func countOBJ(name string, r io.ReaderAt, limit int) error {
	const leastBytesPerTriangle = 2
	if n, _ := r.ReadAt(make([]byte, 1), int64(limit)*leastBytesPerTriangle); n == 0 {
		return nil
	}
	lines := bufio.NewReaderSize(io.NewSectionReader(r, 0, 1<<62), maxLine)
	for line, triangles, whole := 1, 0, true; whole; line++ {
		text, err := lines.ReadSlice('\n')
		whole = err == nil // Read reports what stops this
		if corners, isFace := bytes.CutPrefix(text, []byte("f ")); isFace {
			triangles += max(countCorners(corners)-2, 0)
			if triangles > limit {
				return fmt.Errorf("%s:%d: %w", name, line, tooManyTriangles(limit))
			}
		}
	}
	return nil
}

func countCorners(text []byte) (corners int) {
	previous := byte(' ')
	for _, b := range text {
		switch {
		case b >= '-' && b <= '9': // a sign, a slash or a digit
			if previous == ' ' {
				corners++
			}
		case b != ' ':
			return corners
		}
		previous = b
	}
	return corners
}
