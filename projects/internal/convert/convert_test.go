//go:build unix

package convert

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// convertWith converts a file with a shell script in place of Assimp.
func convertWith(ctx context.Context, t *testing.T, script string) error {
	program := filepath.Join(t.TempDir(), "assimp")
	if err := os.WriteFile(program, []byte("#!/bin/sh\n"+script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv(programVariable, program)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	source, err := NewSource("a.fbx", []byte("Kaydara FBX Binary"), nil)
	if err != nil {
		t.Fatal(err)
	}
	_, err = source.Convert(ctx, nil)
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%s is left behind", left[0].Name())
	}
	return err
}

func TestAConverterThatFailsGivesAMessage(t *testing.T) {
	for script, want := range map[string]string{
		"echo 'ERROR: no   such chunk'; exit 3": "(no such chunk)",
		"kill -KILL $$":                         "killed",
		"exit 0":                                "wrote no file",
		`echo nonsense > "$3"`:                  "wrote a damaged file",
	} {
		if err := convertWith(t.Context(), t, script); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %q", script, err, want)
		}
	}
}

func TestAConverterThatHangsIsStopped(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if err := convertWith(ctx, t, "exec sleep 600"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("cancelling gives %v", err)
	}
	defer func(limit time.Duration) { timeLimit = limit }(timeLimit)
	timeLimit = 50 * time.Millisecond
	if err := convertWith(t.Context(), t, "exec sleep 600"); !strings.Contains(fmt.Sprint(err), "was stopped after 50ms") {
		t.Errorf("the time limit gives %v", err)
	}
}

func TestOnlyFBXAndLocalBuffersReachTheConverter(t *testing.T) {
	read := func(link string) ([]byte, error) {
		t.Errorf("%s was read", link)
		return nil, nil
	}
	for name, data := range map[string]string{
		"obj.fbx":       "mtllib ../other.mtl\nv 0 0 0\n",
		"lfs.fbx":       "version https://git-lfs.github.com/spec/v1",
		"outside.gltf":  `{"asset":{"version":"2.0"},"buffers":[{"uri":"../other.bin","byteLength":4}]}`,
		"absolute.gltf": `{"asset":{"version":"2.0"},"buffers":[{"uri":"/other.bin","byteLength":4}]}`,
	} {
		if _, err := NewSource(name, []byte(data), read); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}

func TestATexturesPathStaysInTheSourcesFolder(t *testing.T) {
	exists := func(link string) bool { return link == "textures/stone.png" }
	for path, want := range map[string]string{
		`C:\Art\Keep\textures\stone.png`: "textures/stone.png",
		"../../textures/stone.png":       "textures/stone.png",
		"/art/moss.png":                  "moss.png",
	} {
		if got := nearby(path, exists); got != want {
			t.Errorf("%s gives %s, want %s", path, got, want)
		}
	}
}

func FuzzFinish(f *testing.F) {
	text := `{"asset":{"version":"2.0"},"images":[{"uri":"..\\a.png"}]}`
	f.Add([]byte("glTF\x02\x00\x00\x00\x00\x00\x00\x00" + string(rune(len(text))) + "\x00\x00\x00JSON" + text))
	f.Fuzz(func(t *testing.T, data []byte) {
		if glb, err := finish(data, "sum", func(string) bool { return false }); err == nil && ChecksumOf(glb) != "sum" {
			t.Error("the checksum is lost")
		}
	})
}
