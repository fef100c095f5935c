package workbench

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// draft is a scenario as it is being changed: its files, and the settings over them.
type draft struct {
	texts map[string][]byte
	set   []string
	moved []string // the settings that were made here, and that saving writes into the files
}

// project is the drafts of a scenario, and its files on the disk. Each draft loads.
type project struct {
	draft
	scenario   sim.Editable
	undo, redo []draft

	// stored is each file as the drafts know it to be on the disk.
	stored   map[string][]byte
	recorded []string // the moved settings that a recording came with, which are not lost by leaving
	detached bool     // the files are not the disk's, but a recording's or a web page's
	watch    watch
}

func newProject(s sim.Editable, detached bool) *project {
	return &project{draft: draft{texts: s.Sources(), set: s.About().Set}, scenario: s, stored: maps.Clone(s.Sources()), detached: detached}
}

// load compiles a draft, and drops those of its settings that no longer mean anything.
func (p *project) load(path string, d *draft) (sim.Editable, error) {
	options := p.scenario.Options()
	options.Set = d.set
	options.ReadFile = func(path string) ([]byte, error) { return p.read(d, path) }
	s, err := p.scenario.Reopen(path, options)
	problems, _ := errors.AsType[source.Problems](err)
	for _, setting := range d.set {
		if slices.ContainsFunc(problems, func(p source.Problem) bool { return p.Pos.File == "--set "+setting }) {
			*d = d.without(setting)
			return p.load(path, d)
		}
	}
	return s, err
}

func (p *project) read(d *draft, path string) ([]byte, error) {
	if text, known := d.texts[path]; known {
		return text, nil
	}
	if text, known := p.stored[path]; known {
		return text, nil
	}
	if p.detached && !sim.IsBuiltin(path) {
		return nil, fs.ErrNotExist
	}
	p.watch.add(path) // if it is missing or broken, it may be mended
	return p.scenario.ReadFile(path)
}

func (d draft) without(setting string) draft {
	same := func(other string) bool { return sim.SettingName(other) == sim.SettingName(setting) }
	d.set = slices.DeleteFunc(slices.Clone(d.set), same)
	d.moved = slices.DeleteFunc(slices.Clone(d.moved), same)
	return d
}

func (d draft) setting(setting string) draft {
	d = d.without(setting)
	d.set = append(d.set, setting)
	d.moved = append(d.moved, setting)
	return d
}

func (d draft) with(files map[string][]byte) draft {
	d.texts = maps.Clone(d.texts)
	maps.Copy(d.texts, files)
	return d
}

// become makes a draft the present one.
func (p *project) become(d draft, s sim.Editable) {
	p.draft = d
	p.scenario = s
	p.watch.recheck = p.watch.broken != nil || p.watch.conflicts != nil
	for path, text := range s.Sources() {
		if _, known := p.stored[path]; !known {
			p.stored[path] = text
		}
	}
}

// edited lists the scenario's files that differ from what is stored.
func (p *project) edited(s sim.Editable) (paths []string) {
	for path, text := range s.Sources() {
		if !bytes.Equal(text, p.stored[path]) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}
