//go:build cgo

package speaker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const inChild = "SWARMLAB_SPEAKER_CHILD"

// quarter is 0.25 as a little-endian float32.
var quarter = []byte{0, 0, 0x80, 0x3E}

type hold struct{}

func (hold) Read(p []byte) (int, error) { return copy(p, bytes.Repeat(quarter, len(p)/4)), nil }

// TestMain can be a program that plays until it fails, because a process can open only one device.
func TestMain(m *testing.M) {
	if os.Getenv(inChild) == "" {
		os.Exit(m.Run())
	}
	var s Speaker
	for s.Play(hold{}); s.Err() == nil || errors.Is(s.Err(), errOpening); {
		time.Sleep(10 * time.Millisecond)
	}
	fmt.Println(s.Err())
}

// player is that program, with nothing but a given configuration of ALSA.
func player(t *testing.T, config string) *exec.Cmd {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alsa.conf")
	if err := os.WriteFile(path, []byte(config), 0o644); err != nil {
		t.Fatal(err)
	}
	child := exec.CommandContext(t.Context(), os.Args[0])
	child.Env = append(os.Environ(), inChild+"=1", "ALSA_CONFIG_PATH="+path)
	return child
}

func TestWithNoDeviceItSaysWhyAndPrintsNothing(t *testing.T) {
	out, err := player(t, "").CombinedOutput()
	if err != nil || !strings.HasPrefix(string(out), "no sound device could be opened (ALSA error") || bytes.Count(out, []byte("\n")) != 1 {
		t.Errorf("it printed %q, with %v", out, err)
	}
}

func TestSamplesReachTheDevice(t *testing.T) {
	child := player(t, `pcm.default { type file; file 1; format raw; slave.pcm { type null } }`) // to standard output
	device, err := child.StdoutPipe()
	if err = errors.Join(err, child.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = child.Wait() }) // the test's context has killed it by then
	for heard := make([]byte, 256); !bytes.Equal(heard, bytes.Repeat(quarter, 64)); {
		if _, err := io.ReadFull(device, heard); err != nil {
			t.Fatalf("it ended with %q: %v", heard, err)
		}
	}
}
