package ai

import "slices"

// RecordKind is what a [Record] reports. A game may add kinds of its own.
type RecordKind string

// The kinds that brains give.
const (
	StartRecord      RecordKind = "start"      // Part has passed its gate
	EndRecord        RecordKind = "end"        // Part has ended with Result
	BlockedRecord    RecordKind = "blocked"    // Part was entered and its gate was closed
	EnterRecord      RecordKind = "enter"      // Part is a state
	ExitRecord       RecordKind = "exit"       // Part is a state
	TransitionRecord RecordKind = "transition" // Part is a transition that is being taken
	SetRecord        RecordKind = "set"        // the key Text has a different Value
	LogRecord        RecordKind = "log"        // Text
	SendRecord       RecordKind = "send"       // the event Text
)

// Record is one thing that happened to an agent.
type Record struct {
	Tick   Tick
	Actor  Actor
	Kind   RecordKind
	Part   *Part
	Result Status
	Text   string
	Value  Value
}

type tracer struct {
	sink func(*Record)
	only []Actor // sorted; nil for all
}

func (t *tracer) follows(a Actor) bool { return t.followsAny(a, a) }

func (t *tracer) followsAny(first, last Actor) bool {
	if t.sink == nil || t.only == nil {
		return t.sink != nil
	}
	i, _ := slices.BinarySearch(t.only, first)
	return i < len(t.only) && t.only[i] <= last
}

// Trace passes what the given agents do, or all if none is given, to the sink: in
// order, on the goroutine that calls Tick. The record is valid only during the
// call. A nil sink ends tracing, which then costs nothing.
func (cr *Crowd) Trace(sink func(*Record), only ...Actor) {
	cr.tracer = tracer{sink, slices.Sorted(slices.Values(only))}
	for _, g := range cr.groups {
		cr.wakeGroup(g) // a root that repeats in its sleep has records to give
	}
}

// Traces reports whether an agent is being traced.
func (cr *Crowd) Traces(a Actor) bool { return cr.tracer.follows(a) }

// Note adds a record of the game's own to the trace of an agent, between ticks.
func (cr *Crowd) Note(r Record) {
	if cr.tracer.follows(r.Actor) {
		cr.outsideOutput.records = append(cr.outsideOutput.records, r)
		cr.flush(&cr.outsideOutput)
	}
}

// Tracing reports whether the agent is being traced.
func (c *Context) Tracing() bool { return c.tracing }

// Trace adds a record, with its tick and actor filled in, if the agent is traced.
func (c *Context) Trace(r Record) {
	if c.tracing {
		r.Tick, r.Actor = c.now, c.self
		c.out.records = append(c.out.records, r)
		c.stirs |= acted
	}
}

// TracePart is [Context.Trace] for an engine's hot paths.
func (c *Context) TracePart(kind RecordKind, p *Part, result Status) {
	if c.tracing {
		c.tracePart(kind, p, result)
	}
}

//go:noinline
func (c *Context) tracePart(kind RecordKind, p *Part, result Status) {
	c.Trace(Record{Kind: kind, Part: p, Result: result})
}
