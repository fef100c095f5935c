package brainfile

import (
	"io/fs"
	"maps"
	"slices"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
)

// Watcher is a brain that is loaded again when its file, or one that it names, changes.
type Watcher struct {
	// Interval is the least time between two looks at the files; a tenth of a second at first. A change is
	// taken once two looks in a row agree, so that a file is not read half written.
	Interval time.Duration

	files    store
	path     string
	registry *ai.Registry
	program  *ai.Program
	earlier  []*ai.Program // which another crowd, or a restored one, may still run
	lookedAt time.Time
	// The texts of the files as they were last loaded and last seen, by path.
	loaded, seen map[string]string
}

// Watch is [Load] for a brain that is to be edited while the game runs.
func Watch(path string, registry *ai.Registry) (*Watcher, error) {
	return watch(disk, path, registry)
}

// WatchFS is [Watch] in a file system, so that the same code serves a folder and embedded files.
func WatchFS(files fs.FS, path string, registry *ai.Registry) (*Watcher, error) {
	return watch(storeOf(files), path, registry)
}

func watch(files store, path string, registry *ai.Registry) (w *Watcher, err error) {
	w = &Watcher{Interval: time.Second / 10, files: files, path: path, registry: registry}
	w.program, err = w.load()
	if err != nil {
		return nil, err
	}
	return w, nil
}

func (w *Watcher) load() (*ai.Program, error) {
	w.loaded = map[string]string{}
	noting := w.files
	noting.read = func(path string) ([]byte, error) {
		text, err := w.files.read(path)
		w.loaded[path] = string(text)
		return text, err
	}
	return noting.load(w.path, w.registry)
}

// Program returns the latest version that has loaded, for new agents.
func (w *Watcher) Program() *ai.Program { return w.program }

// Update gives the crowd's agents the new version of the brain, if there is one, as [ai.Crowd.Replace] does.
// Call it between ticks, for each crowd, as often as you like. The mistakes in a version are returned once, and the
// agents go on with the one before.
func (w *Watcher) Update(crowd *ai.Crowd) (reloaded bool, lost ai.Losses, err error) {
	if !w.hasChanged() {
		return w.catchUp(crowd)
	}
	next, err := w.load()
	if err != nil {
		return false, nil, err
	}
	lost, err = crowd.Replace(w.program, next)
	if err == nil {
		w.earlier = append(w.earlier, w.program)
		w.program = next
	}
	return err == nil, lost, err
}

func (w *Watcher) catchUp(crowd *ai.Crowd) (reloaded bool, lost ai.Losses, err error) {
	for i, old := range w.earlier {
		if !host.CrowdOf(crowd).Runs(host.ProgramOf(old)) {
			continue
		}
		lost, err = crowd.Replace(old, w.program)
		if err != nil { // it is returned once
			w.earlier = slices.Delete(w.earlier, i, i+1)
		}
		return err == nil, lost, err
	}
	return false, nil, nil
}

func (w *Watcher) hasChanged() bool {
	if time.Since(w.lookedAt) < w.Interval {
		return false
	}
	w.lookedAt = time.Now()
	before := w.seen
	w.seen = map[string]string{}
	for path := range w.loaded {
		text, _ := w.files.read(path) // loading will say what is wrong
		w.seen[path] = string(text)
	}
	return !maps.Equal(w.seen, w.loaded) && maps.Equal(w.seen, before)
}
