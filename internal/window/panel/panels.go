// Package panel draws the workbench: the brain as a graph, the values and forms beside it,
// and the timeline. What they do is package workbench's.
package panel

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// Panels is the graph, the inspector and the timeline, and how a person has set them.
type Panels struct {
	Bench *workbench.Workbench
	UI    *widget.UI
	Clock
	// Saved, if it is given, is told of each file that has been saved.
	Saved func(path string)
	// Picked, if it is given, is told of each agent that a person picks.
	Picked func(ai.Actor)

	brain    *ai.Program
	selected *outline.Part
	breaks   map[partKey]bool
	breaking []*outline.Part // the brain's parts that have one

	graph  graph
	tab    tab
	form   form
	adder  *adder
	ruler  ruler
	splits gmath.Vec // the shares of the width and the height that the arena has
	pane   pane      // the one that shows, where there is room for no more
	roster roster

	toast   toast
	polled  time.Time
	leaving func() // what is to be done once it is settled whether to save
}

// partKey finds a part again after its brain has been edited.
type partKey struct {
	brain, title string
	kind         outline.PartKind
}

func (d *Panels) keyOf(p *outline.Part) partKey { return partKey{d.brain.Name, p.Title(), p.Kind} }

// New returns the panels for a workbench.
func New(bench *workbench.Workbench, ui *widget.UI) *Panels {
	d := &Panels{Bench: bench, UI: ui, breaks: map[partKey]bool{}, splits: paint.At(0.45, 0.63)}
	d.graph = graph{Panels: d, folds: map[partKey]bool{}}
	return d
}

func (d *Panels) crowd() *ai.Crowd { return d.Bench.Run().Crowd() }

func (d *Panels) actor() ai.Actor { return d.Bench.Watched() }

func (d *Panels) agent() inspect.Agent { return inspect.Agent{Crowd: d.crowd(), Actor: d.actor()} }

// moveToPlay reports whether the window knows when a person moves, as only Arena's own does.
func (d *Panels) moveToPlay() bool { return !d.Bench.Scenario().About().Foreign }

func (d *Panels) isTurnBased() bool { return d.Bench.Scenario().About().TurnBased }

// sync follows the watched pawn's brain through picks, edits and time.
func (d *Panels) sync() {
	if d.actor() == ai.None {
		d.brain = nil
		d.selected = nil
		d.adder = nil
		d.breaking = nil
	}
	if d.actor() == ai.None || d.brain == d.Bench.Brain() {
		return
	}
	old := d.brain
	parts := d.Bench.Brain().Outline().Parts
	d.brain = d.Bench.Brain()
	d.adder = nil
	switch was := d.selected; {
	case was == nil || int(was.ID) < len(parts) && parts[was.ID] == was:
	case old.Outline().Fingerprint() == d.brain.Outline().Fingerprint():
		d.selected = parts[was.ID]
	default:
		d.selected = nil
		if i := slices.IndexFunc(parts, func(p *outline.Part) bool { return p.Kind == was.Kind && p.Title() == was.Title() }); i >= 0 && old.Name == d.brain.Name {
			d.selected = parts[i]
		}
	}
	d.graph.reset(old == nil || old.Name != d.brain.Name)
	d.findBreaks()
}

// PartID names the region of a part in the graph.
func PartID(p *outline.Part) string { return fmt.Sprint("part ", p.ID) }

func (d *Panels) pick(p *outline.Part) {
	d.selected = p
	d.adder = nil
	if p != nil {
		d.tab = formTab
		d.graph.unfoldTo(p)
	} else if d.tab == formTab {
		d.tab = valuesTab
	}
}

// edited selects what an edit has made, or returns its error.
func (d *Panels) edited(result *outline.Part, err error) error {
	if err == nil {
		d.sync()
		d.pick(result)
	}
	return err
}

func (d *Panels) canDelete() bool { return d.selected != nil && workbench.InList(d.selected) }

func (d *Panels) delete() { d.UI.Complain(PartID(d.selected), d.edited(d.Bench.Delete(d.selected))) }

// Undo takes back the latest change, and Redo makes it again.
func (d *Panels) Undo() { d.UI.Complain("Undo", d.Bench.Undo()) }

func (d *Panels) Redo() { d.UI.Complain("Redo", d.Bench.Redo()) }

// Busy reports whether a dialog has the keyboard.
func (d *Panels) Busy() bool { return d.adder != nil }

// Update follows the keys. Those for editing work only while the panels show.
func (d *Panels) Update(showing, typing bool) {
	pressed := inpututil.IsKeyJustPressed
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	d.sync()
	switch {
	case d.adder != nil:
		d.adder.update()
	case widget.Command() && pressed(ebiten.KeyS):
		d.UI.Blur()
		d.Report(d.save())
	case typing:
	case !widget.Command() && d.followClockKeys(), !showing:
	case widget.Command() && (pressed(ebiten.KeyY) || shift && pressed(ebiten.KeyZ)):
		d.Redo()
	case widget.Command() && pressed(ebiten.KeyZ):
		d.Undo()
	case pressed(ebiten.KeySlash), pressed(ebiten.KeyInsert):
		d.openAdder()
	case (pressed(ebiten.KeyDelete) || pressed(ebiten.KeyBackspace)) && d.canDelete():
		d.delete()
	case pressed(ebiten.KeyF9) && canBreak(d.selected):
		d.toggleBreak(d.selected)
	}
}
