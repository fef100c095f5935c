package agent

import (
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Services is a compiled list of services. The zero value is an empty one.
type Services struct {
	List     []Service
	Handlers []Service        // those that run for each of an event
	Next     Slot[value.Tick] // the earliest due tick of the list
	OnEnter  bool

	// Leading says that nothing is read before these on a tick. All that they change
	// is then seen on the same tick, and need not keep the agent awake.
	Leading bool

	sleepsApart       bool // the crowd wakes the agent for all of these
	onStart, onUpdate Step
}

// Service is one of [Services].
type Service struct {
	// Act runs its task, if its condition holds.
	Act                 func(*Context)
	actOnAll            func(c *Context, agents Column)
	Varies              bool // its interval is more than a constant or a parameter
	Interval, Deviation Expr[value.Duration]
	Due                 Timer
	OnEnter             bool
	Event               value.Event // of a handler
}

// Runs gives the service its task, which is nil after an error, and its condition, if it has one.
func (s *Service) Runs(action Action, when *Condition) {
	if action == nil {
		return
	}
	s.Act = action.Act()
	s.actOnAll = action.ActOnAll
	if when == nil {
		return
	}
	act := s.Act
	guarded := func(c *Context) {
		if when.Holds(c) {
			act(c)
		}
	}
	s.Act = guarded
	s.actOnAll = func(c *Context, agents Column) { c.each(agents, guarded) }
}

// Finish makes the services ready to run, after each is added.
func (ss *Services) Finish() {
	ss.sleepsApart = ss.Leading && ss.Handlers == nil
	ss.onUpdate.Run = func(c *Context) bool {
		ss.serve(c, false)
		return true
	}
	ss.onStart.Run = func(c *Context) bool {
		ss.serve(c, true)
		return true
	}
	if len(ss.List) == 1 {
		ss.onUpdate.Run = ss.alone(false)
		ss.onStart.Run = ss.alone(ss.OnEnter)
	}
	ss.onUpdate.column = nil
	ss.onStart.column = nil
	if len(ss.List) == 1 && !ss.List[0].Varies {
		ss.onUpdate.column = func(c *Context, agents Column) { ss.serveColumn(c, agents, false) }
		ss.onStart.column = func(c *Context, agents Column) { ss.serveColumn(c, agents, ss.OnEnter) }
	}
}

// Empty reports whether there are no services.
func (ss *Services) Empty() bool { return ss.onUpdate.Run == nil }

// Idle reports whether Run would do nothing on a later tick of their node.
func (ss *Services) Idle(c *Context) bool {
	return ss.Empty() || ss.sleepsApart && c.mode == direct && c.now.tick < *ss.Next.Of(c)
}

// Run gives each service whose turn has come its turn. They must not be empty.
func (ss *Services) Run(c *Context, starting bool) {
	if ss.Handlers != nil {
		ss.handle(c)
	}
	step := &ss.onUpdate
	if starting {
		step = &ss.onStart
	}
	switch {
	case ss.List == nil:
	case c.Asks():
		c.Ask(step)
	default:
		step.Run(c)
	}
}

func (ss *Services) serve(c *Context, starting bool) {
	starting = starting && ss.OnEnter
	if starting {
		c.activity |= Acted
	}
	if starting || c.now.tick >= *ss.Next.Of(c) {
		before, earliest := c.activity, value.Never
		for i := range ss.List {
			s := &ss.List[i]
			if starting && s.OnEnter || !s.Due.Runs(c) {
				s.Act(c)
				s.schedule(c)
			}
			earliest = min(earliest, *s.Due.Tick.Of(c))
		}
		*ss.Next.Of(c) = earliest
		if ss.Leading {
			c.activity = before
		}
	}
	c.WakeAt(*ss.Next.Of(c))
}

// alone is serve for a list of one, which has no earliest to keep. Inlined, its closure would inline nothing.
//
//go:noinline
func (ss *Services) alone(always bool) func(*Context) bool {
	s := ss.List[0]
	var activity, kept Activity
	if always {
		activity = Acted
	}
	if !ss.Leading {
		kept = ^kept
	}
	return func(c *Context) bool {
		if !always && s.Due.Waits(c) {
			return true
		}
		before := c.activity | activity
		s.Act(c)
		c.activity = before | c.activity&kept
		c.WakeAt(s.schedule(c))
		return true
	}
}

// serveColumn is alone for many agents, if the interval does not vary.
func (ss *Services) serveColumn(c *Context, agents Column, always bool) {
	s := &ss.List[0]
	due := s.nextDue(c).tick
	turn := s.Due.restart(c, agents, due, always)
	if len(turn.actors) == len(agents.actors) && due == c.next.tick {
		c.Poll()
	} else {
		s.Due.wakeAll(c, agents)
	}
	before := c.activity
	s.actOnAll(c, turn)
	if ss.Leading {
		c.activity = before
	}
	if always {
		c.activity |= Acted
	}
}

// restart sets the timers of a column that have run out, or all of them, and lists whose they are.
// Inlined, it runs out of registers.
//
//go:noinline
func (t Timer) restart(c *Context, agents Column, due value.Tick, always bool) Column {
	now := c.now.tick
	if always {
		now = value.Never
	}
	first := len(agents.blocks) // that has not run out
	for i, block := range agents.blocks {
		tick := t.Tick.in(block)
		if *tick > now {
			first = i
			break
		}
		*tick = due
	}
	if first == len(agents.blocks) {
		return agents
	}
	count := uint(0)
	for i, block := range agents.blocks {
		if tick := t.Tick.in(block); i < first || *tick <= now {
			*tick = due
			c.columns.turn.put(count, agents.actors[i], block)
			count++
		}
	}
	return c.columns.turn.first(count)
}

// wakeAll wakes each agent of a column when its timer runs out.
func (t Timer) wakeAll(c *Context, agents Column) {
	c.columns.hasWakes = true
	for i, a := range agents.actors {
		c.wakeInColumn(a, *t.Tick.in(agents.blocks[i]))
	}
}

func (s *Service) nextDue(c *Context) moment {
	interval := s.Interval.Value
	switch {
	case s.Varies:
		interval = c.Spread(s.Interval.Get(c), s.Deviation.Get(c))
	case s.Interval.Param != 0:
		interval = memory.At[ParamCell](c.params, ParamOffset(s.Interval.Param-1)).Ticks
	}
	if interval == 0 {
		return c.next
	}
	return moment{c.now.tick.Add(interval), c.now.phase}
}

// schedule sets when the service is next due, and returns that tick.
func (s *Service) schedule(c *Context) value.Tick {
	due := s.nextDue(c)
	*s.Due.Tick.Of(c) = due.tick
	*s.Due.Phase.Of(c) = due.phase
	return due.tick
}

// handle needs no step, because an agent that has events follows no plan.
func (ss *Services) handle(c *Context) {
	events := c.Events()
	for i := 0; i < len(ss.Handlers) && len(events) > 0; i++ {
		s := &ss.Handlers[i]
		if s.Due.Runs(c) { // its node has started again on this tick
			continue
		}
		for _, d := range events {
			if d.Event != s.Event {
				continue
			}
			c.Open(d)
			s.Act(c)
			s.Due.SetToNext(c)
		}
	}
}
