package agent

import (
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Observer evaluates the expressions of an observing scope, between ticks.
type Observer struct {
	context Context
	cohort  cohort
}

// Observe returns an observer of the crowd. The first layer that sets a parameter wins.
func (cr *Crowd) Observe(p *Program, layers ...value.Params) (*Observer, error) {
	params, err := p.resolve(layers...)
	if err != nil {
		return nil, err
	}
	if p.SwitchSpan > 0 {
		cr.CountSwitches(p.SwitchSpan)
	}
	o := &Observer{context: Context{crowd: cr, host: cr.host}, cohort: cohort{program: p, params: params}}
	o.context.dt = oneTick.seconds
	o.context.inhabit(&o.cohort, memory.Agent{Block: memory.BlockAt(memory.NewWords(p.Layout.Words()), 0), Boxes: p.Layout.NewBoxes()})
	return o, nil
}

// At returns the context to evaluate with. Defer [Context.Catch] while doing so.
func (o *Observer) At(now value.Tick, self value.Actor) *Context {
	o.context.now.tick = now
	o.context.self = self
	o.context.part = 0
	return &o.context
}

// Look returns a context for reading another agent, and the program that it runs.
func (c *Context) Look(a value.Actor) (*Context, *Program) {
	other := c.crowd.Peek(a)
	return other, other.cohort.program
}

// CellOf returns where a key of a program is stored for another agent, or nil if it runs another
// program. It is the quick way round [Context.Look], for a large group.
func (c *Context) CellOf(a value.Actor, p *Program, key *Entry) *value.Cell {
	r := c.crowd.row(a)
	if r.cohort.program != p || key == nil || c.crowd.needsScrubbing() {
		return nil
	}
	return key.cellOf(r)
}

// CountedSwitches returns how many [Crowd.Switches] has.
func (c *Context) CountedSwitches(a value.Actor, span value.Duration) int {
	return len(c.crowd.Switches(a, span))
}
