package agent

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"github.com/btarena/arena/ai/internal/value"
)

// business is what a crowd is in the middle of.
type business uint8

const (
	free      business = iota
	reporting          // a trace's sink may look at the agents
	thinking
)

// ErrNoAgent is in the error for an actor that is not in a crowd.
var ErrNoAgent = errors.New("there is no such agent")

func (cr *Crowd) stray(a value.Actor) error {
	switch {
	case a == value.None:
		return fmt.Errorf("%w: the actor is None", ErrNoAgent)
	case a < 0 || int(a) >= len(cr.rows):
		return fmt.Errorf("%w: actor %d was never added to this crowd", ErrNoAgent, a)
	}
	return fmt.Errorf("%w: actor %d has been removed", ErrNoAgent, a)
}

// problems are the errors that the crowd has yet to return.
type problems struct {
	faults []error
	// misuse is the first call that had no way to return its error, or that a task made. The next tick returns it.
	misuse atomic.Pointer[error]
}

// Blame keeps an error for the next tick to return.
func (cr *Crowd) Blame(err error) { cr.problems.misuse.CompareAndSwap(nil, &err) }

// Allows returns the error, if any, of calling a method that changes the crowd, for some of its agents.
func (cr *Crowd) Allows(method string, actors ...value.Actor) error {
	if cr.busy != free {
		err := fmt.Errorf("%s was called from inside a task, a function or a trace; call it between ticks, or through Context.Later", method)
		cr.Blame(err)
		return err
	}
	for _, a := range actors {
		if err := cr.Require(method, a); err != nil {
			return err
		}
	}
	return nil
}

// Require returns an error for an actor that is not in the crowd.
func (cr *Crowd) Require(method string, a value.Actor) error {
	if cr.Has(a) {
		return nil
	}
	return fmt.Errorf("%s: %w", method, cr.stray(a))
}

// Shows reports whether a method may read an agent's state. If not, the next tick says why.
func (cr *Crowd) Shows(method string, a value.Actor) bool {
	if cr.busy == thinking {
		return cr.Allows(method) == nil
	}
	return cr.Knows(method, a)
}

// Knows is [Crowd.Shows] for what a task may read too.
func (cr *Crowd) Knows(method string, a value.Actor) bool {
	if !cr.Has(a) {
		cr.Blame(cr.Require(method, a))
	}
	return cr.Has(a)
}

// Later puts off a function until the tick, or the call between ticks, is at its end.
func (c *Context) Later(do func() error) {
	c.out.later = append(c.out.later, errand{c.self, do})
	c.activity |= Acted
}

// Crowd returns the agent's crowd.
func (c *Context) Crowd() *Crowd { return c.crowd }

// finish does what tasks have put off, and returns the faults that there have been.
func (cr *Crowd) finish() error {
	if cr.finishing || len(cr.later) == 0 && len(cr.problems.faults) == 0 {
		return nil
	}
	cr.finishing = true
	defer func() { cr.finishing = false }()
	for len(cr.later) > 0 {
		next := cr.later[0]
		cr.later[0] = errand{}
		cr.later = cr.later[1:]
		if err := cr.runErrand(next); err != nil {
			cr.problems.faults = append(cr.problems.faults, err)
		}
	}
	faults := cr.problems.faults
	cr.problems.faults = nil
	if len(faults) == 1 {
		return faults[0]
	}
	return errors.Join(faults...)
}

// runErrand takes a panic as a fault of the agent that asked.
func (cr *Crowd) runErrand(e errand) (err error) {
	defer func() {
		failure := recover()
		if failure == nil {
			return
		}
		err = &RunError{Actor: e.by, Pawn: cr.Name(e.by), Tick: cr.latest.tick, Cause: fmt.Sprint("panic: ", failure), Stack: string(debug.Stack())}
		if cr.Has(e.by) {
			cr.halt(e.by, stopped)
		}
	}()
	return e.do()
}
