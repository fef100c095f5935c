package ai

import "github.com/btarena/arena/ai/internal/agent"

// Trace passes what the given agents do, or all if none is given, to the sink: in
// order, on the goroutine that calls Tick. The record is valid only during the
// call, when later agents may not have thought yet. A nil sink ends tracing, which then costs nothing.
func (cr *Crowd) Trace(sink func(*Record), only ...Actor) {
	if err := cr.inner().Allows("Crowd.Trace", only...); err != nil {
		cr.inner().Blame(err)
		return
	}
	cr.inner().Trace(sink, only...)
}

// Record is one thing that happened to an agent. Its kind says which of the last fields it has.
//
//	Tick     Tick
//	Next     Tick              // when the agent can next think
//	Actor    Actor
//	Kind     RecordKind
//	Part     *outline.Part
//	Result   Status
//	Text     string
//	Value    Value
//	Reason   string            // a cause in words, where there is more to say than its Text
//	Readings outline.Readings  // the values in Part's condition, while package inspect is watching
//	Choice   *outline.Choice   // what a query has found of each candidate, likewise
type Record = agent.Record

// RecordKind is what a [Record] reports, as a string.
type RecordKind = agent.RecordKind

// The kinds that brains give. The last two come only while package inspect is watching.
const (
	StartRecord      RecordKind = agent.StartRecord      // Part has passed its gate
	EndRecord        RecordKind = agent.EndRecord        // Part has ended with Result
	BlockedRecord    RecordKind = agent.BlockedRecord    // Part was entered and its gate was closed
	EnterRecord      RecordKind = agent.EnterRecord      // Part is a state
	ExitRecord       RecordKind = agent.ExitRecord       // Part is a state
	TransitionRecord RecordKind = agent.TransitionRecord // Part is a transition that is being taken
	CauseRecord      RecordKind = agent.CauseRecord      // Part interrupts, or ends or waits, for the cause Text
	SetRecord        RecordKind = agent.SetRecord        // the key Text has a different Value
	LogRecord        RecordKind = agent.LogRecord        // Text
	SendRecord       RecordKind = agent.SendRecord       // the event Text, with the payload Value
	QueryRecord      RecordKind = agent.QueryRecord      // Part has picked Value, if anything, for the key Text
	TestRecord       RecordKind = agent.TestRecord       // Part's condition gave Result
	ScoreRecord      RecordKind = agent.ScoreRecord      // a utility has read the Value of Part's score
)

// The causes in the Text of a [CauseRecord].
const (
	ByPriority    = agent.ByPriority    // Part has become ready
	BySelf        = agent.BySelf        // Part's when has turned false
	ByNotify      = agent.ByNotify      // a key in Part's when has changed
	ByCheck       = agent.ByCheck       // the check Part has changed its result
	ByScore       = agent.ByScore       // Part scores higher
	ByTimeout     = agent.ByTimeout     // Part has run out of time
	ByProbability = agent.ByProbability // Part's roll has missed
	ByGuard       = agent.ByGuard       // no slot of Part's task guard is free
	ByTask        = agent.ByTask        // the task has failed; see Context.FailBecause
)
