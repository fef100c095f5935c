package game

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/pawn"
)

// MaxSpawned is the most pawns that templates may have in a world at once.
const MaxSpawned = 200_000

// Template describes pawns that are made during a run. They are called Name[0], Name[1] and so on, in the order of birth.
type Template struct {
	Name   string
	Traits pawn.Traits
	Brain  *ai.Program // may be nil
	Params ai.Params
}

type templates struct {
	all    []*template
	byName map[string]*template
	byKind map[pawn.Kind]int
}

type template struct {
	Template
	kind  pawn.Kind
	brood pawn.Brood
}

// Define adds a template, and returns its number. A later one of the same name is a variant: its
// pawns are of the same group, but only [World.Bear] makes them.
func (w *World) Define(t Template) int {
	ts := &w.templates
	if ts.all == nil {
		ts.byName = map[string]*template{}
		ts.byKind = map[pawn.Kind]int{}
	}
	own := &template{Template: t}
	if first := ts.byName[source.Name(t.Name)]; first != nil {
		own.brood = first.brood
	} else {
		own.brood = w.Stage.NewBrood()
		ts.byName[source.Name(t.Name)] = own
	}
	own.kind = w.Stage.DefineIn(own.brood, t.Traits)
	ts.byKind[own.kind] = len(ts.all)
	ts.all = append(ts.all, own)
	return len(ts.all) - 1
}

// Redefine gives a template other traits, and those that are yet to be born its brain and parameters.
func (w *World) Redefine(number int, t Template) {
	own := w.templates.all[number]
	own.Template = t
	w.Stage.Retune(own.kind, t.Traits)
}

// TemplateOf returns the number of the one that a pawn was made from, if it was.
func (w *World) TemplateOf(a ai.Actor) (number int, ok bool) {
	number, ok = w.templates.byKind[w.Stage.KindOf(a)]
	return number, ok
}

// Bear makes a pawn of a template now, at a place where it fits. The spawner may be None.
func (w *World) Bear(number int, at gmath.Vec, spawner ai.Actor) error {
	t := w.templates.all[number]
	a, err := host.CrowdOf(w.Crowd).Add(host.Spawn{
		Name: t.Name + "[" + strconv.FormatInt(w.Stage.Born(t.brood), 10) + "]", IsUnique: true,
		Team: t.Traits.Team, Program: host.ProgramOf(cmp.Or(t.Brain, noBrain)), Params: t.Params,
	})
	if err != nil {
		return err
	}
	w.Stage.Bear(t.kind, a, at, spawner)
	if w.OnBirth == nil {
		return nil
	}
	return w.OnBirth(a)
}

// fill finds places for all before it adds any, so that the neighbours are looked up only once.
func (w *World) fill(orders []pawn.Order) error {
	if len(orders) == 0 {
		return nil
	}
	nursery := w.Stage.Nursery()
	places := make([][]gmath.Vec, len(orders))
	room := MaxSpawned - w.spawned()
	for i, order := range orders {
		var err error
		room -= order.Count
		switch t := w.templates.byName[source.Name(order.Template)]; {
		case t == nil:
			err = errors.New("there is no such template")
		case room < 0 || order.Count < 0:
			err = fmt.Errorf("the world is over the limit of %d spawned pawns at once; have some despawn", MaxSpawned)
		default:
			places[i], err = nursery.Places(t.kind, order.At, order.Count)
		}
		if err != nil {
			return w.refusal(order, err)
		}
	}
	for i, order := range orders {
		number := w.templates.byKind[w.templates.byName[source.Name(order.Template)].kind]
		for _, place := range places[i] {
			if err := w.Bear(number, place, order.By); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *World) spawned() (count int) {
	for _, t := range w.templates.byName {
		count += len(*w.Stage.Members(t.brood))
	}
	return count
}

func (w *World) refusal(order pawn.Order, cause error) error {
	refusal := &ai.RunError{Actor: order.By, Tick: w.Now() - 1, Cause: fmt.Sprintf("cannot spawn %s: %v", order.Template, cause)}
	if order.Written != nil {
		refusal.Pos = *order.Written
	}
	if w.Crowd.Has(order.By) {
		refusal.Pawn = w.Crowd.Name(order.By)
	}
	return refusal
}
