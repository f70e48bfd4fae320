//go:build cgo

package window

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"github.com/AllenDang/cimgui-go/imgui"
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
// A failure leaves the earlier file whole.
func (w *Window) SaveLayout(path string) error {
	layout := imgui.SaveIniSettingsToMemory()
	if err := replaceFile(path, layoutHeader(layout)+"\n"+layout); err != nil {
		return fmt.Errorf("saving the layout: %w", err)
	}
	return nil
}

func replaceFile(path, text string) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}
