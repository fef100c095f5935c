// Package debugger puts Arena's workbench over an Ebitengine game of your own: the live graph,
// blackboard, why, lanes, breakpoints, sliders, the editor, hot reload and Save.
//
// [New] needs only the game's crowd. [Start] takes a game that package own describes, and adds
// rewinding and recordings.
package debugger

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/owngame"
)

// Overlay is the debugger of a game that runs its own crowd.
type Overlay struct {
	*View
	live *owngame.Live
	err  error // of the game's step, or of making the overlay
}

// New returns an overlay that a key opens and closes. Brains that were loaded from files are
// reloaded when those change. An error in setting it up is returned by the first Update.
func New(crowd *ai.Crowd, key ebiten.Key) *Overlay {
	o := &Overlay{View: &View{key: key}}
	if crowd == nil {
		o.err = errors.New("debugger.New: the crowd is nil")
		return o
	}
	var game sim.Editable
	o.live, game, o.err = owngame.NewLive(crowd)
	if o.err != nil {
		return o
	}
	bench, err := workbench.New(game, workbench.Options{})
	o.err = err
	if err == nil {
		o.show(bench)
	}
	return o
}

// SetCrowd goes on with another crowd, as for a new level, with all that has been edited.
func (o *Overlay) SetCrowd(crowd *ai.Crowd) error {
	if o.panels == nil {
		return o.err
	}
	o.panels.Bench.Watch(ai.None)
	o.picked = false
	return o.live.Attach(crowd)
}

// Update is to be called from the game's own, with the function that runs the game for a step. It calls
// that once while the overlay is closed, and while it is open as often as its clock says. It returns the step's error.
func (o *Overlay) Update(step func() error) error {
	if o.panels == nil {
		return o.err
	}
	if o.live.HasMetMore() && o.panels.Bench.Broken() == nil {
		o.panels.Report(o.panels.Bench.Refresh())
	}
	if err := o.update(); err != nil {
		return err
	}
	if !o.open {
		return step()
	}
	o.err = nil
	o.live.Step = func() {
		if o.err == nil {
			o.err = step()
		}
	}
	o.panels.Advance(sim.Input{})
	return o.err
}
