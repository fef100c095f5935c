package agent

import (
	"cmp"
	"fmt"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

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
	CauseRecord      RecordKind = "cause"      // Part interrupts, or ends or waits, for the reason Text
	TestRecord       RecordKind = "test"       // Part's condition gave Result; see Crowd.TraceTests
	ScoreRecord      RecordKind = "score"      // a utility has read the Value of Part's score; see Crowd.Explain
	SetRecord        RecordKind = "set"        // the key Text has a different Value
	LogRecord        RecordKind = "log"        // Text
	SendRecord       RecordKind = "send"       // the event Text
	QueryRecord      RecordKind = "query"      // Part has picked Value, if anything, for the key Text
)

// The reasons in a [CauseRecord].
const (
	ByPriority    = "lower_priority" // Part has become ready
	BySelf        = "self"           // Part's when has turned false
	ByNotify      = "notify"         // a key in Part's when has changed
	ByCheck       = "check"          // the check Part has changed its result
	ByScore       = "score"          // Part scores higher
	ByTimeout     = "timeout"
	ByProbability = "probability"
	ByGuard       = "task_guard" // no slot is free
	ByTask        = "task"       // the task has failed; see Context.FailBecause
)

// Record is one thing that happened to an agent.
type Record struct {
	Tick   value.Tick
	Next   value.Tick // when the agent can next think
	Actor  value.Actor
	Kind   RecordKind
	Part   *outline.Part
	Result value.Status
	Text   string
	Value  value.Value
	// Reason is a cause in words, where there is more to say than its Text.
	Reason string
	// Readings are the values in Part's condition at that moment, after Crowd.Explain.
	Readings outline.Readings
	// Choice is what a query has found, likewise.
	Choice *outline.Choice
}

// Explain adds the values in conditions, and the scores that are read, to the trace from now on.
func (cr *Crowd) Explain() { cr.explains = true }

// TraceTests adds a [TestRecord] to the trace from now on, each time that a condition is tested.
func (cr *Crowd) TraceTests() { cr.tracesTests = true }

// Traces reports whether an agent is being traced.
func (cr *Crowd) Traces(a value.Actor) bool { return cr.tracer.follows(a) }

// Note adds a record of the game's own to the trace of an agent, between ticks.
func (cr *Crowd) Note(r Record) {
	if cr.tracer.follows(r.Actor) {
		cr.tracer.sink(new(r))
	}
}

// Tracing reports whether the agent is being traced.
func (c *Context) Tracing() bool { return c.tracing }

// Trace adds a record, with its tick and actor filled in, if the agent is traced.
func (c *Context) Trace(r Record) {
	if !c.tracing {
		return
	}
	r.Tick = c.now.tick
	r.Next = c.next.tick
	r.Actor = c.self
	if c.crowd.explains && r.Part != nil && r.Part.When != nil && r.Kind != EndRecord && r.Kind != ScoreRecord && r.Kind != QueryRecord {
		part := c.part
		r.Readings = c.cohort.program.Probe(r.Part).When.Readings(c)
		c.part = part
	}
	c.out.records = append(c.out.records, r)
	c.activity |= Acted
}

// TracePart is [Context.Trace] for an engine's hot paths.
func (c *Context) TracePart(kind RecordKind, p *outline.Part, result value.Status) {
	if c.tracing {
		c.tracePart(kind, p, result)
	}
}

// TraceCause says why a part is about to interrupt, end or wait. Nil is the running part.
func (c *Context) TraceCause(reason string, p *outline.Part) {
	if c.tracing {
		c.Trace(Record{Kind: CauseRecord, Text: reason, Part: cmp.Or(p, c.cohort.program.Parts[c.part])})
	}
}

// FailBecause returns Failure, for a task to return, and says why in traces, "arena why", test
// failures and the window. The reason is formatted only if the agent is being traced.
func (c *Context) FailBecause(format string, args ...any) value.Status {
	if c.tracing {
		c.traceReason(ByTask, fmt.Sprintf(format, args...))
	}
	return value.Failure
}

func (c *Context) traceReason(cause, reason string) {
	c.Trace(Record{Kind: CauseRecord, Text: cause, Part: c.cohort.program.Parts[c.part], Reason: reason})
}

// TraceScore notes the score that a utility has just read for a child, and returns it.
func (c *Context) TraceScore(p *outline.Part, score float64) float64 {
	if c.tracing && c.crowd.explains {
		c.traceScore(p, score)
	}
	return score
}

//go:noinline
func (c *Context) traceScore(p *outline.Part, score float64) {
	c.Trace(Record{Kind: ScoreRecord, Part: p, Value: value.Of(score)})
}

//go:noinline
func (c *Context) tracePart(kind RecordKind, p *outline.Part, result value.Status) {
	c.Trace(Record{Kind: kind, Part: p, Result: result})
}
