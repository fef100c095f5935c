package agent

import (
	"math"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// These are the quick ways of a [KeyHandle]. They are not generic, so that all in them is inlined.

// atHand returns an agent's key and where it is, if nothing stands in the way of going straight there.
func (cr *Crowd) atHand(handle int, a value.Actor) (*Entry, *row) {
	if uint(a) >= uint(len(cr.rows)) || cr.busy != free {
		return nil, nil
	}
	r := &cr.rows[a]
	if keys := r.cohort.atHand; uint(handle) < uint(len(keys)) {
		return keys[handle], r
	}
	return nil, nil
}

// keepAtHand notes a key that a handle has found, if it is the agent's own and nothing but its value changes with it.
func (co *cohort) keepAtHand(handle int, e *Entry) {
	if !e.Counted && !e.HoldsActors() && (handle >= len(co.atHand) || co.atHand[handle] == nil) {
		co.atHand = append(slices.Clip(co.atHand), make([]*Entry, max(0, handle+1-len(co.atHand)))...)
		co.atHand[handle] = e
	}
}

// addressAtHand returns where an agent's key is, if that is at hand.
func (cr *Crowd) addressAtHand(handle int, a value.Actor) (at memory.Block, ok bool) {
	switch e, r := cr.atHand(handle, a); {
	case e == nil:
		return at, false
	case e.Box != 0:
		g := cr.groups[a]
		return g.boxes[a-g.first][e.Box-1], true
	default:
		return r.memory.Plus(e.Offset), true
	}
}

// setAtHand writes a key that a cell holds, unless that takes more care.
func (cr *Crowd) setAtHand(handle int, a value.Actor, first, second uint64) (done bool) {
	e, r := cr.atHand(handle, a)
	if e == nil || cr.tracer.sink != nil || e.isNaN(first) {
		return false
	}
	stored := memory.At[value.Cell](r.memory, e.Offset)
	changed := swap(&stored[0], e.normal(first))
	if e.Type.Kind == value.Vec {
		changed |= swap(&stored[1], second)
	}
	if changed != 0 {
		cr.table.WakeBy(a, cr.now.tick)
	}
	return true
}

// copyAtHand is setAtHand for a flat value of any other type.
func (cr *Crowd) copyAtHand(handle int, a value.Actor, from memory.Block) (done bool) {
	e, r := cr.atHand(handle, a)
	if e == nil || cr.tracer.sink != nil || !e.Shape.Flat {
		return false
	}
	if e.Shape.SetFlat(r.memory.Plus(e.Offset), from) {
		cr.table.WakeBy(a, cr.now.tick)
	}
	return true
}

func (e *Entry) isNaN(word uint64) bool {
	return e.Type.Kind == value.Float && math.IsNaN(math.Float64frombits(word))
}
