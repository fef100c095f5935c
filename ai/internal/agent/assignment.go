package agent

import (
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Assignment writes the value of an expression to a key.
type Assignment struct {
	Key   *Entry
	Value Term
	// Apply makes the write.
	Apply func(*Context)
}

// NewAssignment returns the assignment of a term to a key of its type, for a part.
func NewAssignment(key *Entry, term Term, part int32) Assignment {
	return Assignment{key, term, assign(key, term, part)}
}

func assign(key *Entry, term Term, part int32) func(*Context) {
	switch term.Type.Kind {
	case value.Float:
		read := term.Float
		return func(c *Context) {
			c.part = part
			key.put(c, value.EncodeFloat(read(c)))
		}
	case value.Bool:
		read := term.Bool
		return func(c *Context) {
			c.part = part
			key.put(c, value.EncodeBool(read(c)))
		}
	case value.Int, value.Choice, value.Pawn:
		read := term.Int
		offset := value.Encode(value.Value{Kind: term.Type.Kind})[0]
		return func(c *Context) {
			c.part = part
			key.put(c, uint64(read(c))+offset)
		}
	case value.Vec:
		return func(c *Context) {
			c.part = part
			key.PutCell(c, value.EncodeVec(term.Vec(c)))
		}
	case value.Word:
		return func(c *Context) {
			c.part = part
			key.Wrote(c, set(key.Shape, key.Address(c), term.Word(c)))
		}
	}
	return func(c *Context) {
		c.part = part
		key.Put(c, term.At(c))
	}
}

// applyToAll makes the write for each agent of a column.
func (w *Assignment) applyToAll(c *Context, agents Column) {
	k := w.Value.Comparison
	if w.Key.Counted || w.Value.Floats == nil && (k == nil || k.Operand.Floats == nil) {
		c.each(agents, w.Apply)
		return
	}
	var differs uint64
	if blocks, offset := agents.blocks, w.Key.Offset; k == nil {
		for i, x := range c.floats(&w.Value, agents)[:len(blocks)] {
			differs |= swap(memory.At[uint64](blocks[i], offset), value.EncodeFloat(x))
		}
	} else {
		limit := k.Limit.Float(c)
		for i, x := range c.floats(&k.Operand, agents) {
			differs |= swap(memory.At[uint64](blocks[i], offset), value.EncodeBool(Holds(k.Order, x, limit)))
		}
	}
	if differs != 0 {
		c.activity |= w.Key.OnChange
	}
}

// swap stores a word, and returns the bits that that has changed.
func swap(stored *uint64, word uint64) (changed uint64) {
	changed = *stored ^ word
	*stored = word
	return changed
}

// Writes is an [Action] that only writes keys.
type Writes struct {
	Instant
	act  func(*Context)
	step Step
}

// NewWrites returns the action that makes the assignments in order.
func NewWrites(list []Assignment) *Writes {
	act := func(c *Context) {
		for i := range list {
			list[i].Apply(c)
		}
	}
	if len(list) == 1 {
		act = list[0].Apply
	}
	w := &Writes{act: act}
	w.step.Run = func(c *Context) bool {
		act(c)
		return true
	}
	w.step.column = func(c *Context, agents Column) {
		for i := range list {
			list[i].applyToAll(c, agents)
		}
	}
	return w
}

// Act implements [Action].
func (w *Writes) Act() func(*Context) { return w.act }

// ActOnAll implements [Action].
func (w *Writes) ActOnAll(c *Context, agents Column) { w.step.column(c, agents) }

// Start makes the writes, and succeeds.
func (w *Writes) Start(c *Context) value.Status {
	if c.Asks() {
		c.Ask(&w.step)
	} else {
		w.act(c)
	}
	return value.Success
}
