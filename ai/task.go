package ai

import (
	"reflect"
	"strings"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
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

// Task is a task that may take time. Its receiver holds the arguments and is shared by all
// agents on all threads, so its methods must not change it. S is its state for one agent: it is
// zero at each Start, and holds only numbers and booleans. A task may also be an [Ender].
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
			task:  config.(Task[S]),
			ender: optional[Ender[S]](s, config),
			state: compile.State[S](s, "task"),
			until: compile.State[Tick](s, "sleeps until"),
			part:  s.Part().ID,
		}
		s.Probe().Until = &l.until
		s.Probe().TaskState = func(c *agent.Context) any { return l.state.Of(c) }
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

// latent runs a Task.
type latent[S any] struct {
	task  Task[S]
	ender Ender[S]
	state agent.Slot[S]
	until agent.Slot[Tick] // when it wakes
	part  int32
}

func (l *latent[S]) Start(c *agent.Context) Status {
	c.EnterTask(l.part)
	return l.after(c, l.task.Start((*Context)(c), l.state.Of(c)))
}

func (l *latent[S]) Update(c *agent.Context) Status {
	if until := *l.until.Of(c); c.Now() < until {
		c.WakeAt(until)
		return Running
	}
	c.EnterTask(l.part)
	return l.after(c, l.task.Update((*Context)(c), l.state.Of(c)))
}

func (l *latent[S]) after(c *agent.Context, result Status) Status {
	c.Changed()
	switch result {
	case Running:
		*l.until.Of(c) = c.Sleep()
	case Success, Failure:
		l.end(c, result)
	default:
		c.Failf("a task must return Running, Success or Failure, not status %d", result)
	}
	return result
}

func (l *latent[S]) Abort(c *agent.Context) {
	c.Enter(l.part)
	l.end(c, Aborted)
}

func (l *latent[S]) end(c *agent.Context, result Status) {
	state := l.state.Of(c)
	if l.ender != nil {
		l.ender.End((*Context)(c), state, result)
	}
	var zero S
	*state = zero
	*l.until.Of(c) = 0
}
