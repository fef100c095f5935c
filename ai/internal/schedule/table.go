// Package schedule decides which agents think on a tick and on which threads, and holds their
// events from one tick to the next. It knows an agent only by its number.
package schedule

import "github.com/btarena/arena/ai/internal/value"

// BatchSize is how many agents think in a row on one thread.
const BatchSize = 512

// Table is when each agent is next due. The zero value is an empty one.
type Table struct {
	// Wakes is by actor. Zero is a call from outside.
	Wakes   []value.Tick
	Batches []Batch

	pool pool
}

// Batch is the agents whose actors give the same result when divided by [BatchSize].
type Batch struct {
	// Wake is the earliest of its agents'.
	Wake value.Tick
	// Thought is how many of them were due when it was last run.
	Thought int32
	// Expiry is a tick before which none of its agents' keys expires.
	Expiry value.Tick
	// Ordered is set if it holds an agent that shares state with others. Such batches run in order on one thread.
	Ordered bool
}

// Grow adds agents.
func (t *Table) Grow(count int) {
	t.Wakes = append(t.Wakes, make([]value.Tick, count)...)
	t.Batches = append(t.Batches, make([]Batch, (len(t.Wakes)+BatchSize-1)/BatchSize-len(t.Batches))...)
}

// Wake calls an agent from outside.
func (t *Table) Wake(a value.Actor) {
	t.Wakes[a] = 0
	t.Batches[uint32(a)/BatchSize].Wake = 0
}

// WakeBy makes an agent due on a tick at the latest.
func (t *Table) WakeBy(a value.Actor, tick value.Tick) {
	if t.Wakes[a] > tick {
		t.Wakes[a] = tick
		batch := &t.Batches[uint32(a)/BatchSize]
		batch.Wake = min(batch.Wake, tick)
	}
}

// WakeAll calls agents in a row from outside.
func (t *Table) WakeAll(span Span) {
	clear(t.Wakes[span.First:span.End])
	for b := span.First / BatchSize; b*BatchSize < span.End; b++ {
		t.Batches[b].Wake = 0
	}
}

// KeepInOrder says that agents in a row share state with others.
func (t *Table) KeepInOrder(span Span) {
	for b := span.First / BatchSize; b*BatchSize < span.End; b++ {
		t.Batches[b].Ordered = true
	}
}

// Reset gives the agents other times. With none, all are due.
func (t *Table) Reset(wakes []value.Tick) {
	clear(t.Wakes)
	copy(t.Wakes, wakes)
	for i := range t.Batches {
		t.Batches[i] = Batch{Ordered: t.Batches[i].Ordered}
	}
}

// Earliest returns a tick before which nobody is due.
func (t *Table) Earliest() value.Tick {
	earliest := value.Never
	for i := range t.Batches {
		earliest = min(earliest, t.Batches[i].Wake)
	}
	return earliest
}

// Of returns the first agent of a batch, and the part of Wakes that is the batch's.
func (t *Table) Of(batch int) (first value.Actor, wakes []value.Tick) {
	start := batch * BatchSize
	return value.Actor(start), t.Wakes[start:min(start+BatchSize, len(t.Wakes))]
}
