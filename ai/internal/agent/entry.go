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

	memory.Place               // of the agent's own value
	Shape        *memory.Shape // nil if a cell holds it
	Slot         string        // the name of that place
	First        source.Code   // the declared first value
	SharedIndex  int           // of a shared value, in the cohort's list
	Version      Slot[uint32]  // counts changes, if counted
	Counted      bool
	// Every write is stamped if the key is timed, as it is if it expires or its age is read, or is shared.
	IsStamped, IsTimed bool
	IsAssigned         bool // by a task
	Stamp              Slot[Stamp]
	Expires            source.Code
	Lifetime           Expr[value.Duration]
	// Claim names what the agent has claimed through the key, if a query can.
	Claim    *Slot[uint64]
	Hidden   bool     // it holds a run's parameter, or what an event brought
	OnChange Activity // what a change means for sleep
	Read     Term     // for looking in from outside
}

// Cell returns where the agent's value is stored.
func (e *Entry) Cell(c *Context) *value.Cell {
	if e.Shared {
		return &c.cohort.shared[e.SharedIndex].cell
	}
	return memory.At[value.Cell](c.memory, e.Offset)
}

func (e *Entry) cellOf(r *row) *value.Cell {
	if e.Shared {
		return &r.cohort.shared[e.SharedIndex].cell
	}
	return memory.At[value.Cell](r.memory, e.Offset)
}

// Address is [Entry.Cell] for a key of any type.
func (e *Entry) Address(c *Context) memory.Block {
	switch {
	case !e.Shared:
		return c.At(e.Place)
	case e.Shape != nil:
		return c.cohort.shared[e.SharedIndex].at
	}
	return memory.BlockOf(e.Cell(c))
}

// HoldsActors reports whether the key can hold an agent.
func (e *Entry) HoldsActors() bool {
	return e.Type.Kind == value.Pawn || e.Shape != nil && e.Shape.HoldsActors
}

// Put writes a key that has a shape.
func (e *Entry) Put(c *Context, from memory.Block) { e.Wrote(c, e.Shape.Set(e.Address(c), from)) }

// Wrote is to be called after a write to the key's address.
func (e *Entry) Wrote(c *Context, changed bool) {
	if changed {
		c.activity |= e.OnChange
		e.announce(c)
	}
	if e.IsStamped {
		e.stamp(c, changed)
	}
}

// Store writes a value that has the key's type.
func (e *Entry) Store(c *Context, v value.Value) {
	if e.Shape == nil {
		e.PutCell(c, value.Encode(v))
	} else {
		e.Put(c, memory.Address(value.ToGo(e.Type, v)))
	}
}

// PutWord writes an int or a float, given its bits.
func (e *Entry) PutWord(c *Context, word uint64) {
	word = e.normal(word)
	if e.Counted || c.tracing {
		e.putSlowly(c, word)
	} else if swap(memory.At[uint64](c.memory, e.Offset), word) != 0 {
		c.activity |= e.OnChange
	}
}

// normal turns a float's -0 into 0.
func (e *Entry) normal(word uint64) uint64 {
	if word == 1<<63 && e.Type.Kind == value.Float {
		return 0
	}
	return word
}

// put stores a value of any type but vec.
func (e *Entry) put(c *Context, word uint64) {
	if stored := memory.At[uint64](c.memory, e.Offset); e.Counted || c.tracing {
		e.putSlowly(c, word)
	} else if *stored != word {
		*stored = word
		c.activity |= e.OnChange
	}
}

func (e *Entry) putSlowly(c *Context, word uint64) {
	stored := &e.Cell(c)[0]
	changed := *stored != word
	*stored = word
	e.Wrote(c, changed)
}

// PutCell writes the key.
func (e *Entry) PutCell(c *Context, v value.Cell) {
	if e.Type.Kind != value.Vec {
		e.put(c, v[0])
		return
	}
	stored := e.Cell(c)
	changed := *stored != v
	*stored = v
	e.Wrote(c, changed)
}

func (e *Entry) announce(c *Context) {
	if e.Shared {
		c.cohort.shared[e.SharedIndex].version++
		c.cohort.team.changed(c.crowd)
	} else if e.Counted {
		*e.Version.Of(c)++
	}
	if e.Claim != nil {
		c.crowd.unclaim(e.Claim.Of(c))
	}
	if c.tracing && !e.Hidden {
		c.Trace(Record{Kind: SetRecord, Text: e.Name, Value: e.Read.Eval(c)})
	}
}

func (e *Entry) changes(c *Context) uint32 {
	if e.Shared {
		return c.cohort.shared[e.SharedIndex].version
	}
	return *e.Version.Of(c)
}

// Term returns the term that reads the key.
func (e *Entry) Term() Term {
	if e.Shape != nil {
		return ReadAt(e.Shape.Type, e.Address)
	}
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
