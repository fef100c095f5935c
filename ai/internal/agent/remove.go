package agent

import (
	"reflect"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Remove aborts what an agent is doing, and takes it out of the crowd even if that meets a fault.
func (cr *Crowd) Remove(a value.Actor) error {
	cr.halt(a, stopped)
	cr.unclaimAll(a)
	cr.spill()
	cr.mail.Drop(a)
	cr.setPace(a, pace{})
	cr.tracer.forget(a)
	cr.switches.forget(a)
	span := schedule.Span{First: a, End: a + 1}
	g, co := cr.groups[a], cr.rows[a].cohort
	co.dismiss(cr, span)
	co.team.members.Remove(span)
	cr.disbandIfEmpty(co.team)
	cr.retire(g.name)
	if g.boxes != nil {
		g.boxes[a-g.first] = nil
	}
	cr.rows[a] = vacant
	cr.groups[a] = nil
	cr.table.Wakes[a] = value.Never
	cr.living--
	cr.leaving.Add(span)
	cr.runList = nil
	cr.roster = nil
	return cr.finish()
}

func (cr *Crowd) retire(name string) {
	name = source.Name(name)
	known := cr.namesakes[name]
	known.Living--
	cr.namesakes[name] = known
	if known.Living == 0 {
		delete(cr.namesakes, name)
		cr.retired++
	}
}

// release lets the removed actors come one step nearer to being given out again.
func (cr *Crowd) release() {
	cr.scrubAll()
	for _, span := range cr.resting {
		cr.free.Add(span)
	}
	cr.leaving, cr.resting = cr.resting[:0], cr.leaving
}

// Keys and mail lose a removed agent only when they are next looked at, so that removing many takes one pass.

func (cr *Crowd) needsScrubbing() bool { return len(cr.leaving) > 0 || len(cr.resting) > 0 }

func (cr *Crowd) scrubAll() {
	if !cr.needsScrubbing() || cr.busy != free {
		return
	}
	cr.scrubEveryKey(cr.isGone)
	if cr.mail.HasEvents() {
		cr.spill()
		cr.mail.ReviseAll(cr.scrubEvent)
	}
}

// Forget unsets every key that holds one of some agents, as if they had been removed.
func (cr *Crowd) Forget(gone func(value.Actor) bool) {
	cr.scrubEveryKey(func(a value.Actor) bool { return a != value.None && gone(a) })
}

func (cr *Crowd) scrubEveryKey(gone func(value.Actor) bool) {
	for a := 0; a < len(cr.rows) && cr.holders > 0; a++ {
		if cr.rows[a].cohort.program.Holders != nil {
			cr.scrubKeys(value.Actor(a), gone)
		}
	}
	for _, t := range cr.teams { // some may be no member's now
		for _, key := range t.keys {
			key.scrub(gone)
		}
	}
}

func (k *sharedKey) scrub(gone func(value.Actor) bool) {
	switch e := k.entry; {
	case e == nil && k.dormant.Kind == value.Pawn && gone(value.Actor(k.cell[0]-1)):
		k.cell = value.Cell{}
		k.dormant.Cell = k.cell
	case e == nil || !e.HoldsActors():
	case e.Shape != nil:
		k.at, _ = e.Shape.Without(k.at, gone)
	case gone(value.Actor(k.cell[0] - 1)):
		k.cell = value.Cell{}
	}
}

func (cr *Crowd) scrub(a value.Actor) {
	if cr.needsScrubbing() && cr.busy == free && cr.Has(a) {
		cr.spill()
		cr.scrubKeys(a, cr.isGone)
		cr.mail.Revise(a, cr.scrubEvent)
	}
}

func (cr *Crowd) isGone(a value.Actor) bool { return a != value.None && !cr.Has(a) }

func (cr *Crowd) scrubKeys(a value.Actor, gone func(value.Actor) bool) {
	r := &cr.rows[a]
	for _, key := range r.cohort.program.Holders {
		switch {
		case key.Shape != nil:
			at := key.Address(cr.enter(&cr.outside, a, cr.now))
			if rest, changed := key.Shape.Without(at, gone); changed {
				cr.revise(a, func(c *Context) { key.Put(c, rest) })
			}
		case gone(value.Actor(key.cellOf(r)[0] - 1)):
			cr.revise(a, func(c *Context) { key.PutCell(c, value.Cell{}) })
		}
	}
}

func (cr *Crowd) scrubEvent(d *schedule.Delivery, payload *value.Value) {
	if cr.isGone(d.From) {
		d.From = value.None
	}
	switch {
	case payload == nil:
	case payload.Kind == value.Pawn && cr.isGone(payload.Actor()):
		*payload = value.Of(value.None)
	case payload.Kind == value.Object && payload.Object != nil:
		t := value.TypeFor(reflect.TypeOf(payload.Object))
		shape := memory.ShapeOf(t.Go)
		if !shape.HoldsActors {
			return
		}
		if rest, changed := shape.Without(memory.Address(value.ToGo(t, *payload)), cr.isGone); changed {
			*payload = value.FromGo(t, rest.Variable(t.Go))
		}
	}
}
