//go:build cgo

package main

import (
	"bytes"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestASignalKeepsUnsavedWorkAndSaysWhere(t *testing.T) {
	needScreen(t)
	for _, ending := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		if ending == syscall.SIGHUP && signal.Ignored(ending) { // the tests run under nohup, and so would the editor
			continue
		}
		config, log := t.TempDir(), new(bytes.Buffer)
		editor := program(t, "stealth", "--set", "hero.speed=6")
		editor.Env, editor.Stderr = append(editor.Env, "XDG_CONFIG_HOME="+config), log
		if err := editor.Start(); err != nil {
			t.Fatal(err)
		}
		awaitTitle(t, "stealth* - Swarmlab")
		if err := editor.Process.Signal(ending); err != nil {
			t.Fatal(err)
		}
		err := editor.Wait()
		if kept, _ := filepath.Glob(filepath.Join(config, "swarmlab", "recovery", "*", "unsaved.json")); err != nil ||
			len(kept) != 1 || !strings.Contains(log.String(), kept[0]) {
			t.Errorf("on %v it ended with %v, kept %v and said:\n%s", ending, err, kept, log)
		}
	}
}
