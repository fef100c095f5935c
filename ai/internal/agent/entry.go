package agent

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Entry is a key of a compiled program.
type Entry struct {
	outline.Key

	First       source.Code  // the declared first value
	Offset      uintptr      // of the value, in the agent's block
	SharedIndex int          // of a shared value, in the group's list
	Version     Slot[uint32] // counts changes, if counted
	Counted     bool
	Hidden      bool     // it holds a run's parameter
	OnChange    Activity // what a change means for sleep

	Uses       int // outside the leading services, but for the comparisons with thresholds
	Thresholds []Threshold
	Read       Term // for looking in from outside
}

// Cell returns where the agent's value is stored.
func (e *Entry) Cell(c *Context) *value.Cell {
	if e.Shared {
		return &c.group.shared[e.SharedIndex].cell
	}
	return memory.At[value.Cell](c.memory, e.Offset)
}

func (e *Entry) stored(c *Context) value.Cell {
	if e.Type.Kind == value.Vec {
		return *e.Cell(c)
	}
	return value.Cell{e.Cell(c)[0]}
}

// put stores a value of any type but vec.
func (e *Entry) put(c *Context, word uint64) {
	if stored := &e.Cell(c)[0]; *stored != word {
		*stored = word
		c.activity |= e.OnChange
		if e.Counted || c.tracing {
			e.announce(c)
		}
	}
}

// PutCell writes the key.
func (e *Entry) PutCell(c *Context, v value.Cell) {
	if e.Type.Kind != value.Vec {
		e.put(c, v[0])
	} else if stored := e.Cell(c); *stored != v {
		*stored = v
		c.activity |= e.OnChange
		e.announce(c)
	}
}

func (e *Entry) announce(c *Context) {
	if e.Shared {
		c.group.shared[e.SharedIndex].version++
		c.group.team.changed(c.crowd)
	} else if e.Counted {
		*e.Version.Of(c)++
	}
	if c.tracing && !e.Hidden {
		c.Trace(Record{Kind: SetRecord, Text: e.Name, Value: e.Read.Eval(c)})
	}
}

func (e *Entry) changes(c *Context) uint32 {
	if e.Shared {
		return c.group.shared[e.SharedIndex].version
	}
	return *e.Version.Of(c)
}

// Term returns the term that reads the key.
func (e *Entry) Term() Term {
	term := Load(e.Type, e.Cell)
	if e.Shared {
		return term
	}
	term.Key = e
	switch offset := e.Offset; e.Type.Kind {
	case value.Bool:
		term.Bool = func(c *Context) bool { return *memory.At[uint64](c.memory, offset) != 0 }
	case value.Int, value.Choice:
		term.Int = func(c *Context) int64 { return *memory.At[int64](c.memory, offset) }
	case value.Pawn:
		term.Int = func(c *Context) int64 { return *memory.At[int64](c.memory, offset) - 1 }
	case value.Float:
		term.Float = func(c *Context) float64 { return *memory.At[float64](c.memory, offset) }
	}
	return term
}

// Load returns the term that reads a stored value.
func Load(t value.Type, place func(*Context) *value.Cell) Term {
	term := Term{Type: t}
	switch t.Kind {
	case value.Bool:
		term.Bool = func(c *Context) bool { return place(c)[0] != 0 }
	case value.Float:
		term.Float = func(c *Context) float64 { return math.Float64frombits(place(c)[0]) }
	case value.Vec:
		term.Vec = func(c *Context) gmath.Vec { return place(c).Vec() }
	case value.Pawn:
		term.Int = func(c *Context) int64 { return int64(place(c)[0]) - 1 }
	default:
		term.Int = func(c *Context) int64 { return int64(place(c)[0]) }
	}
	return term
}

// Threshold is a number that a key is compared with.
type Threshold struct {
	Constant uint64
	Param    uintptr
	IsParam  bool
}
