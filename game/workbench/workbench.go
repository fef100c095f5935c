// Package workbench is the window's workbench without the window: a run that can be
// rewound, and the files and parameters under it, which can be edited and saved.
//
// Time goes back and forth on the [Timeline], and shows what really happened. Files and
// parameters are not rewound with it. Changing one at a past tick runs the same input
// again from there, with the old run as a ghost.
package workbench

import (
	"errors"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
)

// Workbench is a scenario that is being worked on. Its methods change nothing if they fail.
type Workbench struct {
	// Timeline is replaced when the run starts again.
	*Timeline
	project *project
	options Options
	sliding string // the setting of a slider that has not been let go
}

// Options are how a workbench runs a scenario.
type Options struct {
	// Seed is used in place of the scenario's, if it is given.
	Seed    *uint64
	Threads int
	// Detached says that the scenario's files are not on this disk.
	Detached bool
}

// New starts a run.
func New(s *scenario.Scenario, options Options) (*Workbench, error) {
	w := &Workbench{project: newProject(s, options.Detached), options: options}
	return w, w.Restart()
}

// Replay opens a recording at its start, with its files and parameters as they were at its end.
func Replay(recording *replay.Recording, threads int) (w *Workbench, err error) {
	latest := recording.Scenario
	d := draft{set: recording.Scenario.Set}
	for _, c := range recording.History() {
		if c.Reload != nil {
			latest = c.Reload
			d.set = c.Reload.Set
		} else if c.Set != "" {
			d = d.setting(c.Set)
		}
	}
	p := newProject(latest, true)
	d.texts = p.texts
	d.moved = slices.DeleteFunc(slices.Clone(d.set), func(s string) bool { return slices.Contains(recording.Scenario.Set, s) })
	if tweaked, err := p.load(latest.Path, &d); err == nil {
		p.become(d, tweaked)
		p.recorded = d.moved
	}
	t := newTrack(recording.Scenario, recording.Seed, threads)
	t.script = slices.Clone(recording.History())
	t.scripted = ai.Tick(recording.Duration())
	w = &Workbench{project: p, options: Options{Seed: &recording.Seed, Threads: threads}}
	w.Timeline, err = newTimeline(t)
	if err == nil && latest.Pawns() > 0 {
		w.Watch(0)
	}
	return w, err
}

// Scenario returns the scenario with all that has been done to it.
func (w *Workbench) Scenario() *scenario.Scenario { return w.project.scenario }

// Restart begins a new run.
func (w *Workbench) Restart() error { return w.start(w.Scenario()) }

func (w *Workbench) start(s *scenario.Scenario) error {
	seed := s.Seed
	if w.options.Seed != nil {
		seed = *w.options.Seed
	}
	line, err := newTimeline(newTrack(s, seed, w.options.Threads))
	if err != nil {
		return err
	}
	if s.Pawns() > 0 {
		var watched controller.AIController
		if w.Timeline != nil && w.Watched() != ai.None {
			watched, _ = line.Run().World.Find(w.Run().World.Crowd.Name(w.Watched())) // or else one near it
		}
		line.Watch(min(max(watched.Actor, 0), ai.Actor(s.Pawns()-1)))
	}
	w.Timeline = line
	w.sliding = ""
	return nil
}

// follow puts the run under a scenario from this moment or, if it must, from the start.
func (w *Workbench) follow(s *scenario.Scenario) error {
	if !w.Run().SameStage(s) {
		return w.start(s)
	}
	err := w.change(scenario.Change{Reload: s})
	if _, faulted := errors.AsType[*ai.RunError](err); faulted { // the old brain cannot even be left
		return w.start(s)
	}
	return err
}

// Rerun puts the latest files and parameters in force from this moment.
func (w *Workbench) Rerun() error { return w.follow(w.Scenario()) }

// bringForward puts in force now the files and parameters that were changed later in the run.
func (w *Workbench) bringForward() error {
	if w.TweakedLater() {
		return w.Rerun()
	}
	return nil
}

// tweak makes a change to the run alone.
func (w *Workbench) tweak(change scenario.Change) error {
	if err := w.bringForward(); err != nil {
		return err
	}
	return w.change(change)
}

// TakeOver is [Timeline.TakeOver] under the latest files and parameters.
func (w *Workbench) TakeOver() error {
	err := w.bringForward()
	w.Timeline.TakeOver()
	return err
}

// Poke writes a pawn's key or moves it.
func (w *Workbench) Poke(p scenario.Poke) error { return w.tweak(scenario.Change{Poke: &p}) }

// adopt makes a draft the present one, if it loads.
func (w *Workbench) adopt(d draft) error {
	s, err := w.project.load(w.Scenario().Path, &d)
	if err == nil {
		err = w.follow(s)
	}
	if err == nil {
		w.project.become(d, s)
	}
	return err
}

// undoable makes one step of what a function does to the draft.
func (w *Workbench) undoable(change func() error) error {
	p, before := w.project, w.project.draft
	err := change()
	if err == nil {
		p.undo = append(p.undo, before)
		p.redo = nil
	}
	return err
}

// CanUndo reports whether there is a step to undo, and one to redo.
func (w *Workbench) CanUndo() (undo, redo bool) {
	return len(w.project.undo) > 0, len(w.project.redo) > 0
}

// Undo takes back the latest change to a file or a parameter.
func (w *Workbench) Undo() error { return w.shift(&w.project.undo, &w.project.redo) }

// Redo makes again the change that was last undone.
func (w *Workbench) Redo() error { return w.shift(&w.project.redo, &w.project.undo) }

func (w *Workbench) shift(from, to *[]draft) error {
	last := len(*from) - 1
	before := w.project.draft
	if last < 0 {
		return errors.New("there is no such step")
	}
	err := w.adopt((*from)[last])
	if err == nil {
		*from, *to = (*from)[:last], append(*to, before)
	}
	return err
}
