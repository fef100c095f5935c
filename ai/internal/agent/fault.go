package agent

import (
	"fmt"
	"runtime/debug"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Failf stops the run with an error that names the agent, the node and the tick.
func (c *Context) Failf(format string, args ...any) {
	panic(&RunError{Cause: fmt.Sprintf(format, args...)})
}

// RunError is a fault in a running brain, such as a NaN or a panic in a task.
type RunError struct {
	Pos        source.Pos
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
	e.Tick = c.now
	if c.self != value.None {
		e.Pawn = c.crowd.Name(c.self)
	}
	if part := c.group.program.Parts[c.part]; part.Kind != outline.BrainPart {
		e.Node = part.Title()
		if e.Pos.File == "" {
			e.Pos = part.Pos
		}
	}
	*err = e
}
