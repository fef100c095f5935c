package workbench

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Broken returns the errors in files that were changed outside. The run goes on without those changes.
func (w *Workbench) Broken() error { return w.project.watch.broken }

// Conflicts lists the files that have been changed outside in lines that have unsaved changes here.
func (w *Workbench) Conflicts() []string { return w.project.watch.conflicts }

// Poll takes in changes that have been made to the files outside, and lists those files.
func (w *Workbench) Poll() (reloaded []string) {
	p := w.project
	watched := len(w.project.watch.seen)
	for path := range p.stored {
		if !p.detached && !sim.IsBuiltin(path) {
			p.watch.add(path)
		}
	}
	if p.watch.stirred() || len(p.watch.seen) > watched || p.watch.recheck {
		return w.takeIn(false)
	}
	return nil
}

// TakeTheirs ends the conflicts by dropping the changes made here that clash.
func (w *Workbench) TakeTheirs() { w.takeIn(true) }

func (w *Workbench) takeIn(theirsWin bool) (reloaded []string) {
	p := w.project
	theirs := map[string][]byte{}
	mine := map[string][]byte{}
	conflicts := p.watch.conflicts
	p.watch.broken = nil
	p.watch.conflicts = nil
	defer func() { p.watch.recheck = false }()
	for _, path := range slices.Sorted(maps.Keys(p.stored)) {
		if p.detached || sim.IsBuiltin(path) {
			continue
		}
		text, err := p.scenario.ReadFile(path)
		if err != nil && w.Scenario().Sources()[path] != nil {
			p.watch.broken = source.Errorf(source.Pos{File: path}, "cannot read it: %v", err)
		}
		if err != nil || bytes.Equal(text, p.stored[path]) {
			continue
		}
		own, _ := p.read(&p.draft, path) // it is stored
		if theirsWin && slices.Contains(conflicts, path) {
			theirs[path] = text
			mine[path] = text
		} else if both, ok := merge(p.stored[path], own, text); ok {
			theirs[path] = text
			mine[path] = both
		} else {
			p.watch.conflicts = append(p.watch.conflicts, path)
		}
	}
	if len(theirs) == 0 {
		return nil
	}
	d := p.with(mine)
	if theirsWin {
		if _, err := p.load(w.Scenario().MainFile(), new(d)); err != nil { // the edits here that clash are in other files
			d.texts = draft{texts: p.stored}.with(theirs).texts
		}
	}
	withSettings := d
	if s, err := p.load(w.Scenario().MainFile(), &d); err == nil {
		d = d.underNewValues(w.Scenario(), s)
	}
	if err := w.adopt(d); err != nil {
		p.blame(err, theirs)
		return nil
	}
	p.undo, p.redo = p.rebased(p.undo, theirs), p.rebased(p.redo, theirs)
	maps.Copy(p.stored, theirs)
	if len(d.moved) < len(withSettings.moved) { // undo brings the slider's value back
		p.undo = append(p.undo, withSettings)
	}
	return slices.Sorted(maps.Keys(theirs))
}

// blame tells files that are broken from files that are fine but do not fit the edits made here.
func (p *project) blame(err error, theirs map[string][]byte) {
	onDisk := draft{texts: p.stored}.with(theirs)
	if _, own := p.load(p.scenario.MainFile(), &onDisk); own != nil || p.edited(p.scenario) == nil {
		p.watch.broken = cmp.Or(own, err)
	} else {
		p.watch.conflicts = slices.Sorted(maps.Keys(theirs))
	}
}

// underNewValues drops the settings of parameters whose values in the files have changed.
func (d draft) underNewValues(before, after sim.Editable) draft {
	for _, setting := range d.set {
		if name := sim.SettingName(setting); !slices.Equal(before.Written(name), after.Written(name)) {
			d = d.without(name)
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

// merge joins two changes to a text, if they are to different lines.
func merge(base, mine, theirs []byte) ([]byte, bool) {
	if bytes.Equal(mine, base) || bytes.Equal(mine, theirs) {
		return theirs, true
	}
	edits, apart := udiff.Merge(udiff.Lines(string(base), string(mine)), udiff.Lines(string(base), string(theirs)))
	both, err := udiff.ApplyBytes(base, edits)
	return both, apart && err == nil && utf8.Valid(base) // the lines of UTF-16 cannot be told apart as bytes
}
