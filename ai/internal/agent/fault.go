package agent

import (
	"fmt"
	"runtime/debug"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Failf stops the agent with an error that names the agent, the node and the tick.
func (c *Context) Failf(format string, args ...any) {
	panic(&RunError{Cause: fmt.Sprintf(format, args...)})
}

// RunError is a fault in a running brain, such as a NaN or a panic in a task.
type RunError struct {
	Pos        source.Pos
	Actor      value.Actor
	Pawn, Node string
	Tick       value.Tick
	Cause      string
	Stack      string // empty unless Go code panicked
}

func (e *RunError) Error() string {
	who := ""
	if e.Pawn != "" {
		who = fmt.Sprintf("pawn %s, ", e.Pawn)
	}
	if e.Node != "" {
		who += fmt.Sprintf("node %s, ", e.Node)
	}
	return source.Problem{Pos: e.Pos, Message: fmt.Sprintf("%stick %d: %s", who, e.Tick, e.Cause)}.Error()
}

// Catch, when deferred, turns a fault under this context into a [RunError].
func (c *Context) Catch(err *error) {
	failure := recover()
	if failure == nil {
		return
	}
	e, ours := failure.(*RunError)
	if !ours {
		e = &RunError{Cause: fmt.Sprint("panic: ", failure), Stack: string(debug.Stack())}
	}
	e.Tick = c.now.tick
	e.Actor = c.self
	if c.self != value.None {
		e.Pawn = c.crowd.Name(c.self)
	}
	if part := c.cohort.program.Parts[c.part]; part.Kind != outline.BrainPart {
		e.Node = part.Title()
		if e.Pos.File == "" {
			e.Pos = part.Pos
		}
	}
	*err = e
}

// abandon stops an agent that a fault has left in the middle of a walk, and keeps the fault to be returned.
// Its branches cannot be followed, so each part is ended by itself.
func (cr *Crowd) abandon(a value.Actor, fault error) {
	cr.problems.faults = append(cr.problems.faults, fault)
	p := cr.Program(a)
	cr.endParts(a, p.Root(), func(*outline.Part) bool { return true }, func(error) {})
	state := cr.groups[a].state(a)
	for _, slot := range p.Layout.Slots {
		if slot.Life == memory.WhileRunning {
			slot.Shape.Clear(slot.In(state))
		}
	}
	*p.State.in(state.Block) = stopped
	cr.table.Wake(a)
}

// endParts ends some of the parts under one, children first, with no regard for their parents.
func (cr *Crowd) endParts(a value.Actor, top *outline.Part, ends func(*outline.Part) bool, failed func(error)) {
	for _, child := range top.Children {
		cr.endParts(a, child, ends, failed)
	}
	if !ends(top) {
		return
	}
	for _, end := range cr.Program(a).Probe(top).Enders {
		if err := cr.try(a, end); err != nil {
			failed(err)
		}
	}
	switch record := (Record{Tick: cr.now.tick, Actor: a, Part: top}); {
	case !cr.Active(a, top):
	case top.Kind == outline.NodePart:
		record.Kind = EndRecord
		record.Result = value.Aborted
		cr.Note(record)
	case top.Kind == outline.StatePart:
		record.Kind = ExitRecord
		cr.Note(record)
	}
}
