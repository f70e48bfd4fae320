//go:build cgo

package window

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"

	"swarmlab/projects/staged"
)

// layoutHeader is a layout file's first line. ImGui crashes on a layout that is cut
// short, so none reaches it unless this line matches the rest.
func layoutHeader(layout string) string {
	return fmt.Sprintf("; Swarmlab layout, checksum %08x", crc32.ChecksumIEEE([]byte(layout)))
}

// LoadLayout restores the arrangement of panels, and is called before the first
// frame. For a missing or damaged file it changes nothing and returns false.
func (w *Window) LoadLayout(path string) bool {
	data, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	header, layout, _ := strings.Cut(string(data), "\n")
	if layout == "" || header != layoutHeader(layout) {
		return false
	}
	imgui.LoadIniSettingsFromMemory(layout)
	return true
}

// SaveLayout writes the arrangement of panels, making the file's folder if need be.
// A failure leaves the earlier file whole. It does nothing if the arrangement is as it last wrote it.
func (w *Window) SaveLayout(path string) error {
	layout := imgui.SaveIniSettingsToMemory()
	if layout == w.savedLayout {
		return nil
	}
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = staged.Write(path, func(file io.Writer) error {
			_, err := io.WriteString(file, layoutHeader(layout)+"\n"+layout)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("saving the layout: %w", err)
	}
	w.savedLayout = layout
	return nil
}
