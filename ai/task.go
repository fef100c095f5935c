package ai

// Instant is a task that ends at once, with Success or Failure. It can also be
// a service, an evaluator, or a state's enter or exit task.
//
// The receiver holds the arguments and is shared by all agents on all threads,
// so Run must not change it. State of the agent's own goes in a [Slot] field.
type Instant interface {
	Run(c *Context) Status
}

// Task is a task that may take time. Its receiver is shared, as an [Instant]'s
// is; S is its state for one agent, zero at each Start, and holds no pointers.
// After Running, Update is called on each later tick (see [Context.SleepUntil]).
// A task may also be an [Ender].
type Task[S any] interface {
	Start(c *Context, state *S) Status
	Update(c *Context, state *S) Status
}

// Ender is a [Task] or a [Decorator] that cleans up. End is called exactly once
// for each start, with Success, Failure or Aborted.
type Ender[S any] interface {
	End(c *Context, state *S, result Status)
}

// Predictable is a task that knows which statuses it can return, which lets
// "arena check" find the branches behind it that cannot be reached.
type Predictable interface {
	Outcomes() Outcomes
}

// NewInstant describes an instant task. Every use starts as a copy of the prototype.
func NewInstant(name, doc string, prototype Instant) *NodeType {
	t := newNodeType(name, doc, prototype)
	t.Instant = true
	t.task = func(s *Scope, config any) Behavior {
		action := &Action{task: config.(Instant), part: s.part.ID, stirs: acted}
		if sleeps(config) {
			action.stirs = 0
		}
		return action
	}
	return t
}

// NewTask describes a task. Every use starts as a copy of the prototype.
func NewTask[S any](name, doc string, prototype Task[S]) *NodeType {
	t := newNodeType(name, doc, prototype)
	t.task = func(s *Scope, config any) Behavior {
		ender := optional[Ender[S]](s, config)
		l := &latent[S]{config.(Task[S]), ender, State[S](s, "task"), State[Tick](s, "sleeps until"), s.part.ID}
		s.part.Until = &l.nap
		s.part.taskState = func(c *Context) any { return l.state.Of(c) }
		return l
	}
	return t
}

// Task compiles a task as the scope's part. An instant one gives an *[Action].
func (s *Scope) Task(call Call) (Behavior, Outcomes) {
	t, config := s.configure(call, &s.compiler.Registry.tasks, "task", Argument)
	if t == nil {
		return &Action{}, CanEnd | CanRun
	}
	outcomes := CanEnd | CanRun
	if known, ok := config.(Predictable); ok {
		outcomes = known.Outcomes()
	} else if t.Instant {
		outcomes = CanEnd
	}
	return t.task(s, config), outcomes
}

// Action compiles a task that must be instant, because of where it stands.
func (s *Scope) Action(call Call, where string) Action {
	behavior, _ := s.Task(call)
	action, instant := behavior.(*Action)
	if !instant {
		s.Errorf(call.Name.Pos, "%s takes time, and %s must be an instant task", s.CallName(call), where)
		return Action{}
	}
	return *action
}

// Action is a compiled [Instant].
type Action struct {
	task  Instant
	part  int32
	stirs stirs
}

// Run runs the task.
func (a *Action) Run(c *Context) Status {
	c.part = a.part
	c.stirs |= a.stirs
	return a.task.Run(c)
}

// Start runs the task and checks that it has ended.
func (a *Action) Start(c *Context) Status {
	result := a.Run(c)
	if result != Success && result != Failure {
		c.Failf("an instant task must return Success or Failure, not status %d", result)
	}
	return result
}

// Update is never called, as an action is never running.
func (a *Action) Update(*Context) Status { return Failure }

// Abort is never called, as an action is never running.
func (a *Action) Abort(*Context) {}

// latent runs a Task.
type latent[S any] struct {
	task  Task[S]
	ender Ender[S]
	state Slot[S]
	nap   Slot[Tick]
	part  int32
}

func (l *latent[S]) Start(c *Context) Status {
	c.part = l.part
	c.nap = 0
	return l.after(c, l.task.Start(c, l.state.Of(c)))
}

func (l *latent[S]) Update(c *Context) Status {
	if nap := *l.nap.Of(c); c.now < nap {
		c.WakeAt(nap)
		return Running
	}
	c.part = l.part
	c.nap = 0
	return l.after(c, l.task.Update(c, l.state.Of(c)))
}

func (l *latent[S]) after(c *Context, result Status) Status {
	c.stirs |= acted
	switch result {
	case Running:
		*l.nap.Of(c) = c.nap
		c.WakeAt(c.nap)
	case Success, Failure:
		l.end(c, result)
	default:
		c.Failf("a task must return Running, Success or Failure, not status %d", result)
	}
	return result
}

func (l *latent[S]) Abort(c *Context) {
	c.part = l.part
	l.end(c, Aborted)
}

func (l *latent[S]) end(c *Context, result Status) {
	state := l.state.Of(c)
	if l.ender != nil {
		l.ender.End(c, state, result)
	}
	var zero S
	*state = zero
	*l.nap.Of(c) = 0
}
