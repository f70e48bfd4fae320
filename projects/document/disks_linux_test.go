package document

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// inChild runs the calling test again in a process whose user, limits and mounts it may change. It is true in that process.
func inChild(t *testing.T, attributes *syscall.SysProcAttr) bool {
	t.Helper()
	const marker = "SWARMLAB_TEST_CHILD"
	if os.Getenv(marker) != "" {
		return true
	}
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env, child.SysProcAttr = append(os.Environ(), marker+"=1"), attributes
	switch out, err := child.CombinedOutput(); {
	case child.ProcessState == nil, strings.Contains(string(out), "--- SKIP"):
		t.Skipf("this machine does not allow it: %v\n%s", err, out)
	case err != nil:
		t.Fatalf("%v\n%s", err, out)
	}
	return false
}

// muchEdited changes, renames, deletes and imports.
func muchEdited(t *testing.T, saved *Document) *Document {
	t.Helper()
	d := must(t)(saved.Assign("abilities.strike.cooldown=1", "takes.combo.ticks=900", "level.meshes.a.file=levels/deep/a.obj"))
	d = must(t)(must(t)(d.Remove(Path{"cues", "frost"})).Rename(Path{"effects", "burn"}, "scorch"))
	return d.WithImport("levels/deep/a.obj", strings.Repeat("v 0 0 0\n", 1<<18))
}

func wantSaved(t *testing.T, d *Document, dir string) {
	t.Helper()
	back := must(t)(Load(dir))
	level, err := back.ReadAsset("levels/deep/a.obj")
	if differing := differences(back.files, d.files); len(differing) > 0 || string(level) != d.imported["levels/deep/a.obj"].data {
		t.Errorf("the folder differs in %v, and its level has %d bytes: %v", differing, len(level), err)
	}
}

// wantNothingLost saves while the disk has a fault, and again once it is mended.
func wantNothingLost(t *testing.T, saved *Document, reason string, setFault func(on bool) error) {
	t.Helper()
	d := muchEdited(t, saved)
	before := contents(t, saved.Dir())
	if err := setFault(true); err != nil {
		t.Fatal(err)
	}
	wantError(t, d.Save(saved.Dir(), saved), reason, saved.Dir())
	if !maps.Equal(contents(t, saved.Dir()), before) || !must(t)(Load(saved.Dir())).SameText(saved) {
		t.Error("the folder changed")
	}
	if err := errors.Join(setFault(false), d.Save(saved.Dir(), saved)); err != nil {
		t.Fatal(err)
	}
	wantSaved(t, d, saved.Dir())
}

func TestSavingPastAFileSizeLimitLosesNothing(t *testing.T) {
	if !inChild(t, nil) {
		return
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit); err != nil {
		t.Fatal(err)
	}
	for _, bytes := range []uint64{0, 100, 1 << 20} { // within the journal, and within the import
		wantNothingLost(t, onDisk(t), "file too large", func(on bool) error {
			return syscall.Setrlimit(syscall.RLIMIT_FSIZE, map[bool]*syscall.Rlimit{true: {Cur: bytes, Max: limit.Max}, false: &limit}[on])
		})
	}
}

func TestSavingToAFullOrReadOnlyDiskLosesNothing(t *testing.T) {
	if !inChild(t, &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}) { // so that the mount ends with the process
		return
	}
	disk := t.TempDir()
	if err := syscall.Mount("none", disk, "tmpfs", 0, "size=8m"); err != nil {
		t.Skip(err)
	}
	t.Cleanup(func() { _ = syscall.Unmount(disk, 0) })
	project := func(name string) *Document {
		if err := must(t)(LoadExample("arena")).SaveNew(filepath.Join(disk, name)); err != nil {
			t.Fatal(err)
		}
		return must(t)(Load(filepath.Join(disk, name)))
	}
	wantNothingLost(t, project("full"), "no space left", func(on bool) error {
		return syscall.Mount("none", disk, "tmpfs", syscall.MS_REMOUNT, map[bool]string{true: "size=1m", false: "size=8m"}[on])
	})
	wantNothingLost(t, project("frozen"), "read-only file system", func(on bool) error {
		return syscall.Mount("none", disk, "tmpfs", syscall.MS_REMOUNT|map[bool]uintptr{true: syscall.MS_RDONLY}[on], "")
	})
}

// becomeAUser gives up root, whom permissions do not stop.
func becomeAUser(t *testing.T) {
	t.Helper()
	const nobody = 65534
	if os.Geteuid() == 0 {
		if err := syscall.Setuid(nobody); err != nil {
			t.Skip(err)
		}
	}
}

func setReadOnly(dir string, on bool) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			err = os.Chmod(path, map[bool]fs.FileMode{true: 0o555, false: 0o755}[on])
		}
		return err
	})
}

func TestSavingToAReadOnlyFolderLosesNothing(t *testing.T) {
	if !inChild(t, nil) {
		return
	}
	becomeAUser(t)
	for _, folder := range []string{".", "takes", "cues"} { // in cues, a file is only deleted
		saved := onDisk(t)
		wantNothingLost(t, saved, "permission denied", func(on bool) error { return setReadOnly(filepath.Join(saved.Dir(), folder), on) })
	}
}

func TestAnInterruptedSaveOpensInAReadOnlyFolder(t *testing.T) {
	if !inChild(t, nil) {
		return
	}
	becomeAUser(t)
	saved := onDisk(t)
	d := muchEdited(t, saved)
	dir := saved.Dir()
	if err := d.Save(dir, saved); err != nil {
		t.Fatal(err)
	}
	want := contents(t, dir)
	// Three steps are put back as they were before they were carried out.
	write(t, filepath.Join(dir, ".swarmlab-saved"), `remove 0 .saving-1 "cues/frost.toml"
write 0 .saving-2 "effects/scorch.toml"
write 0 .saving-3 "levels/deep/a.obj"
`)
	write(t, filepath.Join(dir, "cues/frost.toml"), "")
	write(t, filepath.Join(dir, "cues/.saving-1"), "")
	if err := errors.Join(os.Rename(dir+"/effects/scorch.toml", dir+"/effects/.saving-2"),
		os.Rename(dir+"/levels/deep/a.obj", dir+"/levels/deep/.saving-3"), setReadOnly(dir, true)); err != nil {
		t.Fatal(err)
	}
	wantSaved(t, d, dir)
	if err := setReadOnly(dir, false); err != nil || maps.Equal(contents(t, dir), want) {
		t.Fatalf("the folder was not read-only: %v", err)
	}
	wantSaved(t, d, dir)
	if !maps.Equal(contents(t, dir), want) {
		t.Error("opening did not finish the save")
	}
}
