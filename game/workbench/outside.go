package workbench

import (
	"bytes"
	"maps"
	"os"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
)

// watch notices files that others have changed. Looking at them a few times a second
// works for a save by rename, through a link and on a network drive alike.
type watch struct {
	seen      map[string]os.FileInfo // nil for one that is missing
	broken    error                  // why the files on the disk cannot be taken
	conflicts []string
}

func (w *watch) add(path string) {
	if w.seen == nil {
		w.seen = map[string]os.FileInfo{}
	}
	if _, known := w.seen[path]; !known {
		w.seen[path], _ = os.Stat(path)
	}
}

func (w *watch) stirred() (stirred bool) {
	for path, before := range w.seen {
		now, _ := os.Stat(path)
		same := now == nil && before == nil ||
			now != nil && before != nil && os.SameFile(now, before) && now.Size() == before.Size() && now.ModTime().Equal(before.ModTime())
		w.seen[path], stirred = now, stirred || !same
	}
	return stirred
}

// Broken returns the errors in files that were changed outside. The run goes on without those changes.
func (w *Workbench) Broken() error { return w.project.watch.broken }

// Conflicts lists the files that have been changed outside in lines that have unsaved changes here.
func (w *Workbench) Conflicts() []string { return w.project.watch.conflicts }

// Poll takes in changes that have been made to the files outside, and lists those files.
func (w *Workbench) Poll() (reloaded []string) {
	p, watched := w.project, len(w.project.watch.seen)
	for path := range p.stored {
		if !p.detached && !scenario.IsBuiltin(path) {
			p.watch.add(path)
		}
	}
	if p.watch.stirred() || len(p.watch.seen) > watched {
		return w.takeIn(false)
	}
	return nil
}

// TakeTheirs ends the conflicts by dropping the changes that were made here to those files.
func (w *Workbench) TakeTheirs() { w.takeIn(true) }

func (w *Workbench) takeIn(theirsWin bool) (reloaded []string) {
	p, theirs, mine := w.project, map[string][]byte{}, map[string][]byte{}
	p.watch.broken, p.watch.conflicts = nil, nil
	for _, path := range slices.Sorted(maps.Keys(p.stored)) {
		if p.detached || scenario.IsBuiltin(path) {
			continue
		}
		text, err := scenario.ReadFile(path)
		if err != nil && w.Scenario().Sources()[path] != nil {
			p.watch.broken = source.Errorf(source.Pos{File: path}, "cannot read it: %v", err)
		}
		if err != nil || bytes.Equal(text, p.stored[path]) {
			continue
		}
		own, _ := p.read(&p.draft, path) // it is stored
		if both, ok := merge(p.stored[path], own, text); ok {
			theirs[path], mine[path] = text, both
		} else if theirsWin {
			theirs[path], mine[path] = text, text
		} else {
			p.watch.conflicts = append(p.watch.conflicts, path)
		}
	}
	if len(theirs) == 0 {
		return nil
	}
	d := p.with(mine)
	withSettings := d
	if s, err := p.load(w.Scenario().Path, &d); err == nil {
		d = d.underNewValues(w.Scenario(), s)
	}
	if err := w.adopt(d); err != nil {
		p.watch.broken = err
		return nil
	}
	p.undo, p.redo = p.rebased(p.undo, theirs), p.rebased(p.redo, theirs)
	if maps.Copy(p.stored, theirs); len(d.moved) < len(withSettings.moved) { // undo brings the slider's value back
		p.undo = append(p.undo, withSettings)
	}
	return slices.Sorted(maps.Keys(theirs))
}

// underNewValues drops the settings of parameters whose values in the files have changed.
func (d draft) underNewValues(before, after *scenario.Scenario) draft {
	for _, old := range before.Params() {
		if slices.ContainsFunc(after.Params(), func(p ai.Param) bool { return p.Name.Value == old.Name.Value && p.Written.Value != old.Written.Value }) {
			d = d.without(old.Name.Value)
		}
	}
	return d
}

// rebased puts outside changes into the drafts of a history, so that undo cannot take them
// out again. The history ends at the first draft that they do not fit.
func (p *project) rebased(history []draft, theirs map[string][]byte) []draft {
	for i := range slices.Backward(history) {
		for path, text := range theirs {
			own, _ := p.read(&history[i], path) // it is stored
			both, ok := merge(p.stored[path], own, text)
			if !ok {
				return history[i+1:]
			}
			history[i] = history[i].with(map[string][]byte{path: both})
		}
	}
	return history
}

// merge joins two changes to a text, if one lies wholly before the other with a line between.
func merge(base, mine, theirs []byte) ([]byte, bool) {
	switch {
	case bytes.Equal(mine, base), bytes.Equal(mine, theirs):
		return theirs, true
	case bytes.Equal(theirs, base):
		return mine, true
	}
	lines := slices.Collect(bytes.Lines(base))
	for _, pair := range [][2][]byte{{mine, theirs}, {theirs, mine}} {
		first, second := slices.Collect(bytes.Lines(pair[0])), slices.Collect(bytes.Lines(pair[1]))
		kept, upto := sharedEnd(lines, first), sharedStart(lines, second)
		if changedTo := len(lines) - kept; changedTo < upto {
			return slices.Concat(slices.Concat(first[:len(first)-kept], second[changedTo:])...), true
		}
	}
	return nil, false
}

func sharedStart(a, b [][]byte) (n int) {
	for n < min(len(a), len(b)) && bytes.Equal(a[n], b[n]) {
		n++
	}
	return n
}

func sharedEnd(a, b [][]byte) (n int) {
	for n < min(len(a), len(b)) && bytes.Equal(a[len(a)-1-n], b[len(b)-1-n]) {
		n++
	}
	return n
}
