package workbench

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/wholefile"
)

// Name returns the scenario's name, made fit to name a new file or folder.
func (w *Workbench) Name() string {
	return cmp.Or(strings.Trim(w.Scenario().About().Name, ". "), "scenario")
}

// Unsaved reports whether there are changes that are in no file.
func (w *Workbench) Unsaved() bool {
	return !slices.Equal(w.project.moved, w.project.recorded) || w.project.edited(w.Scenario()) != nil
}

// Unsavable lists the settings of parameters that are declared in Go, which Save leaves out.
func (w *Workbench) Unsavable() []string {
	return slices.DeleteFunc(slices.Clone(w.project.set), func(setting string) bool {
		return !w.shown.about.Foreign || w.Scenario().Written(sim.SettingName(setting)) != nil
	})
}

// written returns the draft with the parameters that were set here put into its files.
func (p *project) written() (draft, sim.Editable, error) {
	files, err := p.scenario.Rewrite(p.moved...)
	if err != nil {
		return draft{}, nil, err
	}
	d := p.with(files)
	for _, setting := range p.moved {
		d = d.without(setting)
	}
	s, err := p.load(p.scenario.MainFile(), &d)
	return d, s, err
}

// Save writes the changes, and lists the files. A built-in is saved as a copy, which the
// workbench goes on with. It never writes over a change that was made outside.
func (w *Workbench) Save() (paths []string, err error) {
	if w.project.detached || sim.IsBuiltin(w.Scenario().MainFile()) {
		return w.SaveCopy()
	}
	w.takeIn(false)
	if w.Conflicts() != nil {
		return nil, fmt.Errorf("%s has been changed outside too, so nothing was saved", w.Conflicts()[0])
	} else if w.Broken() != nil {
		return nil, errors.New("a file that was changed outside has errors, so nothing was saved")
	}
	return w.save(w.project.copiesOfBuiltins)
}

// CanCopy reports whether the files can be saved anywhere but in their places.
func (w *Workbench) CanCopy() bool {
	_, movable := w.Scenario().(sim.Movable)
	return movable
}

var errNoCopy = errors.New("these are not the game's own files on this disk, so they cannot be saved")

// SaveCopy is [Workbench.Save] to a new folder in the working folder, for all the files.
func (w *Workbench) SaveCopy() (paths []string, err error) {
	if !w.CanCopy() {
		return nil, errNoCopy
	}
	return w.save(func(s sim.Editable) map[string]string {
		return s.(sim.Movable).Folder(wholefile.FreeName(w.Name(), wholefile.Exists))
	})
}

// copiesOfBuiltins finds places, beside the scenario, for the built-in brains that have
// changed and for those that name them.
func (p *project) copiesOfBuiltins(s sim.Editable) map[string]string {
	moves := map[string]string{}
	for queue := p.edited(s); len(queue) > 0; queue = queue[1:] {
		if path := queue[0]; sim.IsBuiltin(path) && moves[path] == "" {
			moves[path] = wholefile.FreeName(filepath.Join(filepath.Dir(s.MainFile()), filepath.Base(path)), wholefile.Exists)
			for _, link := range s.(sim.Movable).Links() {
				if link.Path == path {
					queue = append(queue, link.Name.Pos.File)
				}
			}
		}
	}
	return moves
}

func (w *Workbench) save(movesOf func(sim.Editable) map[string]string) ([]string, error) {
	p := w.project
	d, s, err := p.written()
	if err != nil {
		return nil, err
	}
	moves := movesOf(s)
	path := s.MainFile()
	files := map[string][]byte{}
	if movable, ok := s.(sim.Movable); ok {
		files, err = movable.Relocate(moves)
	}
	if err != nil {
		return nil, err
	}
	for _, edited := range p.edited(s) {
		if moves[edited] == "" && files[edited] == nil {
			files[edited] = s.Sources()[edited]
		}
	}
	if moves[path] != "" {
		path = moves[path]
	}
	d = d.with(files)
	for old := range moves {
		delete(d.texts, old)
	}
	s, err = p.load(path, &d)
	if err != nil {
		return nil, err
	}
	if err := p.write(files); err != nil {
		return nil, err
	}
	if len(moves) > 0 { // the history is of other files
		p.undo = nil
		p.redo = nil
		p.recorded = nil
		p.stored = map[string][]byte{}
		p.detached = false
		p.watch = watch{}
	}
	if !slices.EqualFunc(s.Programs(), p.scenario.Programs(), writtenAlike) {
		err = w.follow(s) // a brain names a copy now
	}
	p.become(d, s)
	return slices.Sorted(maps.Keys(files)), err
}

// write makes the new files first, so that no old one names what is not there.
func (p *project) write(files map[string][]byte) error {
	for path := range files {
		for other := range files {
			if path < other && wholefile.Same(path, other) {
				return fmt.Errorf("%s and %s are one file, and have different changes; undo one of them", path, other)
			}
		}
	}
	for _, old := range []bool{false, true} {
		for _, path := range slices.Sorted(maps.Keys(files)) {
			if _, stored := p.stored[path]; stored != old {
				continue
			}
			if err := wholefile.WriteWithFolders(path, files[path]); err != nil {
				return err
			}
			if old {
				p.stored[path] = files[path]
			}
		}
	}
	return nil
}

// SaveZip is [Workbench.SaveCopy] for where there is no disk. It writes the folder as an archive.
func (w *Workbench) SaveZip(to io.Writer) error {
	d, s, err := w.project.written()
	if err != nil {
		return err
	}
	movable, ok := s.(sim.Movable)
	if !ok {
		return errNoCopy
	}
	files, err := movable.Relocate(movable.Folder(w.Name()))
	if err != nil {
		return err
	}
	archive := zip.NewWriter(to)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: filepath.ToSlash(path), Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(files[path])
		}
		if err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	maps.Copy(w.project.stored, s.Sources())
	w.project.become(d, s)
	w.project.recorded = nil
	return nil
}

func writtenAlike(a, b *ai.Program) bool {
	return a.Outline().Fingerprint() == b.Outline().Fingerprint()
}
