package ai

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/source"
)

// cell is a value as stored. All zeros is every type's first value. Only a vec
// has the second word, and nothing else may touch it.
type cell [2]uint64

func encodeBool(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// Adding zero turns -0 into 0, so that equal numbers have equal bits.
func encodeFloat(x float64) uint64 { return math.Float64bits(x + 0) }

func encodeVec(v gmath.Vec) cell {
	if !IsSet(v) {
		return cell{}
	}
	return cell{encodeFloat(v.X) ^ unsetBits, encodeFloat(v.Y)}
}

func (c *cell) vec() gmath.Vec {
	return gmath.Vec{X: math.Float64frombits(c[0] ^ unsetBits), Y: math.Float64frombits(c[1])}
}

func encode(v Value) cell {
	switch v.Kind {
	case Float:
		return cell{encodeFloat(v.Float)}
	case Vec:
		return encodeVec(v.Vec)
	case Pawn:
		return cell{uint64(v.Int + 1)}
	}
	return cell{uint64(v.Int)}
}

// load returns the term that reads a stored value.
func load(t Type, place func(*Context) *cell) Term {
	term := Term{Type: t}
	switch t.Kind {
	case Bool:
		term.Bool = func(c *Context) bool { return place(c)[0] != 0 }
	case Float:
		term.Float = func(c *Context) float64 { return math.Float64frombits(place(c)[0]) }
	case Vec:
		term.Vec = func(c *Context) gmath.Vec { return place(c).vec() }
	case Pawn:
		term.Int = func(c *Context) int64 { return int64(place(c)[0]) - 1 }
	default:
		term.Int = func(c *Context) int64 { return int64(place(c)[0]) }
	}
	return term
}

// Entry is a key of a compiled program.
type Entry struct {
	Name   string
	Type   Type
	Shared bool
	Pos    source.Pos
	// IsRead and IsWritten are whether the program does. A first value is a write.
	IsRead, IsWritten bool

	first   source.Code  // the declared first value
	offset  uintptr      // of the value, in the agent's block
	index   int          // of a shared value, in the group's list
	version Slot[uint32] // counts changes, if counted
	counted bool
	hidden  bool  // it holds a run's parameter
	stirs   stirs // what a change means for sleep

	uses       int // outside the leading services, but for the comparisons with thresholds
	thresholds []threshold
	read       Term // for looking in from outside
}

func (e *Entry) cell(c *Context) *cell {
	if e.Shared {
		return &c.group.shared[e.index].cell
	}
	return at[cell](c.memory, e.offset)
}

func (e *Entry) value(c *Context) cell {
	if e.Type.Kind == Vec {
		return *e.cell(c)
	}
	return cell{e.cell(c)[0]}
}

// term returns the term that reads the key.
func (e *Entry) term() Term {
	term := load(e.Type, e.cell)
	if e.Shared {
		return term
	}
	term.key = e
	switch offset := e.offset; e.Type.Kind {
	case Bool:
		term.Bool = func(c *Context) bool { return *at[uint64](c.memory, offset) != 0 }
	case Int, Choice:
		term.Int = func(c *Context) int64 { return *at[int64](c.memory, offset) }
	case Pawn:
		term.Int = func(c *Context) int64 { return *at[int64](c.memory, offset) - 1 }
	case Float:
		term.Float = func(c *Context) float64 { return *at[float64](c.memory, offset) }
	}
	return term
}

// put stores a value of any type but vec.
func (e *Entry) put(c *Context, word uint64) {
	if stored := &e.cell(c)[0]; *stored != word {
		*stored = word
		c.stirs |= e.stirs
		if e.counted || c.tracing {
			e.announce(c)
		}
	}
}

func (e *Entry) putCell(c *Context, value cell) {
	if e.Type.Kind != Vec {
		e.put(c, value[0])
	} else if stored := e.cell(c); *stored != value {
		*stored = value
		c.stirs |= e.stirs
		e.announce(c)
	}
}

func (e *Entry) announce(c *Context) {
	if e.Shared {
		c.group.shared[e.index].version++
		c.group.team.changed(c.crowd)
	} else if e.counted {
		*e.version.Of(c)++
	}
	if c.tracing && !e.hidden {
		c.Trace(Record{Kind: SetRecord, Text: e.Name, Value: e.read.Eval(c)})
	}
}

func (e *Entry) changes(c *Context) uint32 {
	if e.Shared {
		return c.group.shared[e.index].version
	}
	return *e.version.Of(c)
}

// Blackboard is one agent's keys, for use between ticks.
type Blackboard struct {
	crowd *Crowd
	actor Actor
}

// Blackboard returns an agent's keys.
func (cr *Crowd) Blackboard(a Actor) Blackboard { return Blackboard{cr, a} }

// Keys lists the keys in the order declared.
func (b Blackboard) Keys() []*Entry { return b.crowd.Program(b.actor).keys }

// Get returns a key's value. Its Kind is Invalid if there is no such key.
func (b Blackboard) Get(name string) Value {
	entry := b.crowd.Program(b.actor).Key(name)
	if entry == nil {
		return Value{}
	}
	return b.Value(entry)
}

// Value is [Blackboard.Get] for one of [Blackboard.Keys].
func (b Blackboard) Value(key *Entry) Value { return key.read.Eval(b.crowd.peek(b.actor)) }

// Set writes a key, and wakes the agent to see it.
func (b Blackboard) Set(name string, v Value) error {
	program := b.crowd.Program(b.actor)
	entry := program.Key(name)
	if entry == nil {
		return fmt.Errorf("%s has no key %q%s", b.crowd.Name(b.actor), name, source.Hint(name, program.KeyNames()))
	}
	v, err := program.convert(v, entry.Type)
	if err == nil && v.Kind == Pawn && (v.Actor() < None || int(v.Int) >= b.crowd.Len()) {
		err = fmt.Errorf("there is no actor %d", v.Int)
	}
	if err != nil {
		return fmt.Errorf("key %s: %w", entry.Name, err)
	}
	return b.crowd.between(b.actor, func(c *Context) { entry.putCell(c, encode(v)) })
}
