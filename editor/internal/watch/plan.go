package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// maxLinks ends a loop of symbolic links.
const maxLinks = 40

// watchAllAncestors also watches the folders above the project's, to notice when one of them is moved. Only Linux does
// that cheaply: macOS opens every file in a watched folder, and Windows refuses to move a folder that has a watch inside.
const watchAllAncestors = runtime.GOOS == "linux"

// request is what a Watcher was asked to watch. It never changes.
type request struct {
	root    string
	targets []Target
}

// plan is where the targets are at one time, and so which folders to watch and which events matter.
// Its paths are real ones, with no symbolic links in them. It never changes once it is made.
type plan struct {
	files    listing
	folders  map[string]folder
	entries  map[string]bool     // the paths that lead to a target or would, in lower case; true for a folder
	patterns map[string][]Target // by the folder whose entries they choose
	infos    map[string]fs.FileInfo
}

// folder is one that should be watched.
type folder struct {
	info     fs.FileInfo
	required bool // it holds a target, a link to one or the place for one, and does not only lead there
}

// scan finds the targets on disk.
func (r *request) scan() *plan {
	p := &plan{
		files:    listing{},
		folders:  map[string]folder{},
		entries:  map[string]bool{},
		patterns: map[string][]Target{},
		infos:    map[string]fs.FileInfo{},
	}
	for _, target := range r.targets {
		p.add(target)
	}
	if !watchAllAncestors {
		p.dropAncestorsOutside(r.root)
	}
	return p
}

func (p *plan) add(target Target) {
	path, info := p.resolve(target.Path)
	if info == nil {
		return
	}
	p.files[path] = info
	if target.Match == nil || !info.IsDir() {
		p.watchFolder(filepath.Dir(path), true)
		return
	}
	p.watchFolder(path, true)
	p.patterns[path] = append(p.patterns[path], target)
	entries, _ := os.ReadDir(path) // a folder that cannot be read cannot be watched, which is reported
	for _, entry := range entries {
		child := filepath.Join(path, entry.Name())
		if target.Subfolders && entry.IsDir() {
			p.add(Target{Path: child, Match: target.Match})
		} else if target.Match(entry.Name()) {
			p.add(Target{Path: child})
		}
	}
}

// resolve follows a path from the root, one name at a time, and notes each folder and link on the way.
// It returns the real path. The information is nil if nothing is there.
func (p *plan) resolve(path string) (string, fs.FileInfo) {
	dir, names := split(path)
	links := 0
	for len(names) > 0 {
		next, info := p.lookUp(dir, names[0])
		names = names[1:]
		p.entries[strings.ToLower(next)] = info != nil && info.IsDir()
		isLink := info != nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0 // a Windows junction is irregular
		deadEnd := info == nil || !isLink && !info.IsDir() && len(names) > 0
		p.watchFolder(dir, isLink || deadEnd)
		if deadEnd {
			return "", nil
		}
		target, err := "", fs.ErrInvalid
		if isLink {
			target, err = os.Readlink(next)
		}
		if err != nil {
			dir = next
			continue
		}
		links++
		if links > maxLinks {
			return "", nil
		}
		top, more := split(target)
		if filepath.IsAbs(target) {
			dir = top
		}
		names = append(more, names...)
	}
	return dir, p.lstat(dir)
}

// split returns the root of a path's volume, and the names under it.
func split(path string) (top string, names []string) {
	volume := filepath.VolumeName(path)
	names = strings.FieldsFunc(filepath.ToSlash(path[len(volume):]), func(r rune) bool { return r == '/' })
	return volume + string(filepath.Separator), names
}

// lookUp finds an entry of a folder. Like a project, it accepts a name in another letter case.
func (p *plan) lookUp(dir, name string) (string, fs.FileInfo) {
	path := filepath.Join(dir, name)
	if info := p.lstat(path); info != nil {
		return path, info
	}
	entries, _ := os.ReadDir(dir)
	if i := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) }); i >= 0 {
		path = filepath.Join(dir, entries[i].Name())
	}
	return path, p.lstat(path)
}

// lstat returns nil for what is missing. It asks the system once for each path, since the targets share most of theirs.
func (p *plan) lstat(path string) fs.FileInfo {
	info, known := p.infos[path]
	if !known {
		info, _ = os.Lstat(path)
		p.infos[path] = info
	}
	return info
}

func (p *plan) watchFolder(path string, required bool) {
	if info := p.lstat(path); info != nil {
		p.folders[path] = folder{info: info, required: required || p.folders[path].required}
	}
}

func (p *plan) dropAncestorsOutside(root string) {
	if resolved, err := filepath.EvalSymlinks(root); err == nil {
		root = resolved
	}
	for path, folder := range p.folders {
		relative, err := filepath.Rel(root, path)
		if !folder.required && (err != nil || !filepath.IsLocal(relative)) {
			delete(p.folders, path)
		}
	}
}

// concerns reports whether an event at a path may change a target.
func (p *plan) concerns(path string) bool {
	path = filepath.Clean(path)
	if _, known := p.entries[strings.ToLower(path)]; known {
		return true
	}
	for _, target := range p.patterns[filepath.Dir(path)] {
		if target.Match(filepath.Base(path)) || target.Subfolders && isDir(path) {
			return true
		}
	}
	return false
}

func (p *plan) isFolder(path string) bool { return p.entries[strings.ToLower(filepath.Clean(path))] }

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
