package agent

import (
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Observer evaluates the expressions of an observing scope, between ticks.
type Observer struct {
	context Context
	group   Group
}

// Observe returns an observer of the crowd. The first layer that sets a parameter wins.
func (cr *Crowd) Observe(p *Program, layers ...value.Params) (*Observer, error) {
	params, err := p.resolve(layers...)
	if err != nil {
		return nil, err
	}
	o := &Observer{group: Group{program: p, params: params, memory: make([]uint64, p.Layout.Words())}}
	o.context = Context{crowd: cr, host: cr.host, memory: memory.BlockAt(o.group.memory, 0)}
	o.context.join(&o.group)
	return o, nil
}

// At returns the context to evaluate with. Defer [Context.Catch] while doing so.
func (o *Observer) At(now value.Tick, self value.Actor) *Context {
	o.context.now = now
	o.context.self = self
	o.context.part = 0
	return &o.context
}

// Look returns a context for reading another agent, and the program that it runs.
func (c *Context) Look(a value.Actor) (*Context, *Program) {
	other := c.crowd.Peek(a)
	return other, other.group.program
}

// CellOf returns where a key of a program is stored for another agent, or nil if it runs another
// program or the key is shared. It is the quick way round [Context.Look], for a large group.
func (c *Context) CellOf(a value.Actor, p *Program, key *Entry) *value.Cell {
	g := c.crowd.group(a)
	if g.program != p || key == nil || key.Shared {
		return nil
	}
	return memory.At[value.Cell](g.blocks().Of(a), key.Offset)
}
