package agent

import "github.com/btarena/arena/ai/internal/value"

// Assignment writes the value of an expression to a key.
type Assignment struct {
	Key   *Entry
	Value Term
}

// Apply makes the write.
func (a *Assignment) Apply(c *Context) {
	switch a.Value.Type.Kind {
	case value.Float:
		a.Key.put(c, value.EncodeFloat(a.Value.Float(c)))
	case value.Bool:
		a.Key.put(c, value.EncodeBool(a.Value.Bool(c)))
	case value.Pawn:
		a.Key.put(c, uint64(a.Value.Int(c)+1))
	case value.Vec:
		a.Key.PutCell(c, value.EncodeVec(a.Value.Vec(c)))
	default:
		a.Key.put(c, uint64(a.Value.Int(c)))
	}
}

// Writes is an [Action] that only writes keys. A service of that kind can run without the rest of its brain.
type Writes struct {
	Instant
	Part int32
	List []Assignment
}

// Run makes the writes.
func (w *Writes) Run(c *Context) value.Status { return w.Start(c) }

// Start makes the writes, and succeeds.
func (w *Writes) Start(c *Context) value.Status {
	c.part = w.Part
	for i := range w.List {
		w.List[i].Apply(c)
	}
	return value.Success
}
