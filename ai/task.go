package ai

import (
	"reflect"
	"strings"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Status is the result of running something for a tick.
//
//	s.String() string  // such as "success"
type Status = value.Status

// A task returns Success, Failure or Running. Aborted is how it ends when it is
// interrupted.
const (
	Running Status = value.Running
	Success Status = value.Success
	Failure Status = value.Failure
	Aborted Status = value.Aborted
)

// SuccessIf turns a test into a result.
func SuccessIf(ok bool) Status { return value.SuccessIf(ok) }

// Task is a task that may take time. Its receiver holds the arguments and is shared by all agents on all threads, so
// its methods must not change it. S is its state for one agent, which is zero at each Start. A task may also be an [Ender].
//
// State of numbers and booleans, in structs and arrays, is the fastest. Strings and slices are hashed and saved
// too. A pointer, a map or an interface is saved only if it, or a struct that holds it, has the methods MarshalBinary and
// UnmarshalBinary; without them, [Crowd.Load] starts the task again.
type Task[S any] interface {
	// Start is called as the task's node begins.
	Start(c *Context, state *S) Status
	// Update is called on each later tick while the task is Running; see [Context.SleepUntil].
	Update(c *Context, state *S) Status
}

// Ender is a [Task] or a [Decorator] that cleans up.
type Ender[S any] interface {
	// End is called exactly once for each start, with Success, Failure or Aborted.
	End(c *Context, state *S, result Status)
}

// NewTask describes a task, for a [Registry]. Every use starts as a copy of the prototype.
func NewTask[S any](name, doc string, prototype Task[S]) Extension {
	return compile.NewTask(name, doc, prototype, false, func(s *compile.Scope, config any) agent.Behavior {
		l := &latent[S]{
			task:   config.(Task[S]),
			ending: newEnding(s, config, compile.TaskState[S](s)),
			until:  compile.Timer(s, agent.SleepRole, memory.WhileRunning),
		}
		l.step = agent.Step{Run: l.runsOn, Again: l.runsOnAgain()}
		s.Probe().Until = &l.until
		s.Probe().TaskState = func(c *agent.Context) any { return l.state.Of(c) }
		if !s.Part().Timed && !s.Part().StandIn {
			s.Program().Sleeps = append(s.Program().Sleeps, &l.until)
		}
		return l
	})
}

// optional returns a task or a decorator as one of the interfaces that it may have. A method
// of that name with other arguments would never be called, and is an error.
func optional[I any](s *compile.Scope, config any) I {
	it, has := config.(I)
	want := reflect.TypeFor[I]().Method(0)
	if _, named := reflect.TypeOf(config).MethodByName(want.Name); named && !has {
		signature := strings.ReplaceAll(want.Type.String(), "value.Status", "ai.Status") // as its author knows the types
		s.Errorf(s.Part().Pos, "the method %s of %T would never be called; it must be a %s", want.Name, config, signature)
	}
	return it
}

// ending is the state of a task or a decorator, and what ends it.
type ending[S any] struct {
	state agent.Var[S]
	ender Ender[S]
	begun agent.Slot[bool] // if it has an ender
	part  int32
}

func newEnding[S any](s *compile.Scope, config any, state agent.Var[S]) ending[S] {
	e := ending[S]{state: state, ender: optional[Ender[S]](s, config), part: s.Part().ID}
	if e.ender == nil {
		return e
	}
	e.begun = compile.CallScratch[bool](s, "begun")
	s.Probe().Enders = append(s.Probe().Enders, func(c *agent.Context) {
		if *e.begun.Of(c) {
			c.Enter(e.part)
			e.end(c, Aborted)
		}
	})
	return e
}

func (e *ending[S]) begin(c *agent.Context) {
	if e.ender != nil {
		*e.begun.Of(c) = true
	}
}

func (e *ending[S]) end(c *agent.Context, result Status) {
	state := e.state.Of(c)
	if e.ender != nil {
		*e.begun.Of(c) = false
		e.ender.End((*Context)(c), state, result)
	}
	var zero S
	*state = zero
}

// latent runs a Task.
type latent[S any] struct {
	task Task[S]
	ending[S]
	until agent.Timer // when it wakes
	step  agent.Step
}

func (l *latent[S]) Start(c *agent.Context) Status {
	c.EnterTask(l.part)
	l.begin(c)
	return l.after(c, l.task.Start((*Context)(c), l.state.Of(c)))
}

func (l *latent[S]) Update(c *agent.Context) Status {
	switch {
	case l.until.Waits(c) && !c.HasTaken(&l.step):
		return Running
	case c.Asks():
		return c.AskUpdate(&l.step)
	}
	c.EnterTask(l.part)
	return l.after(c, l.task.Update((*Context)(c), l.state.Of(c)))
}

// runsOn is Update as a step, which answers whether the task is to be updated on the next tick too.
func (l *latent[S]) runsOn(c *agent.Context) bool {
	c.EnterTask(l.part)
	return c.RunsOn(l.after(c, l.task.Update((*Context)(c), l.state.Of(c)))) && !c.IsSleeping()
}

// runsOnAgain is runsOn for a task that has just run on. Inlined, its closure would inline nothing.
//
//go:noinline
func (l *latent[S]) runsOnAgain() func(*agent.Context) bool {
	if l.state.Place.Box != 0 {
		return nil
	}
	state := agent.SlotAt[S](l.state.Place.Offset)
	return func(c *agent.Context) bool {
		c.EnterTask(l.part)
		result := l.task.Update((*Context)(c), state.Of(c))
		if result == Running && !c.IsSleeping() {
			c.Poll()
			return true
		}
		c.RunsOn(l.after(c, result))
		return false
	}
}

func (l *latent[S]) after(c *agent.Context, result Status) Status {
	c.Changed()
	switch result {
	case Running:
		c.Sleep(&l.until)
	case Success, Failure:
		l.end(c, result)
		l.until.Clear(c)
	default:
		c.Failf("a task must return Running, Success or Failure, not status %d", result)
	}
	return result
}

func (l *latent[S]) Abort(c *agent.Context) {
	c.Enter(l.part)
	l.end(c, Aborted)
	l.until.Clear(c)
}
