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
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
)

// Workbench is a scenario that is being worked on. Its methods change nothing if they fail.
type Workbench struct {
	// Timeline is replaced when the run starts again.
	*Timeline
	project *project
	options Options
	sliding string      // the setting of a slider that has not been let go
	nearest *ai.Program // the brain last watched, so that the sliders stay put when its agent is gone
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
func New(s sim.Editable, options Options) (*Workbench, error) {
	w := &Workbench{project: newProject(s, options.Detached), options: options}
	return w, w.Restart()
}

// Replay opens a recording at its start, with its files and parameters as they were at its end.
func Replay(recorded *recording.Recording, threads int) (w *Workbench, err error) {
	origin, editable := recorded.Game.(sim.Editable)
	if !editable {
		return nil, errors.New("the recording is of a game that the workbench cannot edit")
	}
	about := recorded.About()
	latest := origin
	d := draft{set: about.Set}
	for _, c := range recorded.History() {
		if next, reloads := c.Reload.(sim.Editable); reloads {
			latest = next
			d.set = next.About().Set
		} else if c.Set != "" {
			d = d.setting(c.Set)
		}
	}
	p := newProject(latest, true)
	d.texts = p.texts
	d.moved = slices.DeleteFunc(slices.Clone(d.set), func(s string) bool { return slices.Contains(about.Set, s) })
	if tweaked, err := p.load(latest.MainFile(), &d); err == nil {
		p.become(d, tweaked)
		p.recorded = d.moved
	}
	t := newTrack(origin, about.Seed, threads)
	t.script = slices.Clone(recorded.History())
	t.scripted = ai.Tick(about.Duration)
	w = &Workbench{project: p, options: Options{Seed: &about.Seed, Threads: threads}}
	w.Timeline, err = newTimeline(t)
	if err == nil {
		w.Watch(0)
	}
	return w, err
}

// Scenario returns the scenario with all that has been done to it.
func (w *Workbench) Scenario() sim.Editable { return w.project.scenario }

// Restart begins a new run.
func (w *Workbench) Restart() error { return w.start(w.Scenario()) }

func (w *Workbench) start(s sim.Editable) error {
	seed := s.About().Seed
	if w.options.Seed != nil {
		seed = *w.options.Seed
	}
	line, err := newTimeline(newTrack(s, seed, w.options.Threads))
	if err != nil {
		return err
	}
	if crowd := line.Run().Crowd(); crowd.Len() > 0 {
		line.Watch(w.watchedIn(crowd))
	}
	w.Timeline = line
	w.sliding = ""
	return nil
}

// watchedIn finds the watched pawn in a new crowd or, failing that, the one nearest to its place.
func (w *Workbench) watchedIn(crowd *ai.Crowd) ai.Actor {
	if w.Timeline == nil || w.Watched() == ai.None {
		return 0
	}
	if same, err := inspect.Find(crowd, w.Run().Crowd().Name(w.Watched())); err == nil {
		return same.Actor
	}
	return min(w.Watched(), ai.Actor(crowd.Len()-1))
}

// follow puts the run under a scenario from this moment or, if it must, from the start.
func (w *Workbench) follow(s sim.Editable) error {
	if !w.shown.origin.SameWorld(s) {
		return w.start(s)
	}
	err := w.change(sim.Change{Reload: s})
	if _, faulted := errors.AsType[*ai.RunError](err); faulted { // the old brain cannot even be left
		return w.start(s)
	}
	return err
}

// Refresh loads the same files and parameters again, for a live game that has come to run more brains.
func (w *Workbench) Refresh() error { return w.adopt(w.project.draft) }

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
func (w *Workbench) tweak(change sim.Change) error {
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
func (w *Workbench) Poke(p sim.Poke) error { return w.tweak(sim.Change{Poke: &p}) }

// adopt makes a draft the present one, if it loads.
func (w *Workbench) adopt(d draft) error {
	s, err := w.project.load(w.Scenario().MainFile(), &d)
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
