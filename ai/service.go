package ai

import "github.com/btarena/arena/ai/source"

// Service is an instant task that runs at intervals while its node is running.
// In a state brain it is called an evaluator.
type Service struct {
	Pos       source.Pos
	Name      string      `doc:"A name for traces and errors"`
	When      source.Code `doc:"The service loses its turn unless this holds"`
	Interval  source.Code `doc:"The time between turns; 0, the default, is every tick"`
	Deviation source.Code `doc:"How much the interval varies, either way"`
	OnEnter   bool        `doc:"Also run at every start of the node"`
	Call      Call        `key:"-"`
}

// Deviate makes the interval vary by up to a duration, either way.
func (s *Service) Deviate(time string) *Service {
	s.Deviation = source.Code{Value: time, Pos: source.Caller()}
	return s
}

// AlsoOnEnter makes the service run at every start of its node as well.
func (s *Service) AlsoOnEnter() *Service {
	s.OnEnter = true
	return s
}

// Services is a compiled list of services. The zero value is an empty one.
type Services struct {
	list    []service
	next    Slot[Tick] // the earliest due tick
	onEnter bool

	// Leading says that nothing is read before these on a tick. All that they change
	// is then seen on the same tick, and need not keep the agent awake. Set it before Add.
	Leading bool
}

type service struct {
	action              Action
	when                *Condition
	interval, deviation Expr[Duration]
	due                 Slot[Tick]
	onEnter             bool
}

// Add compiles a service as a part under the scope's.
func (ss *Services) Add(parent *Scope, def *Service) {
	s := parent.Open(ServicePart, def.Name, def.Pos)
	if s == nil {
		return
	}
	if ss.Leading {
		s.program.leading = ss
	}
	s.sensing = ss.Leading
	defer func() { s.sensing = false }()
	compiled := service{
		when:      s.Condition(def.When, Argument),
		interval:  Bind[Duration](s, def.Interval, Argument),
		deviation: Bind[Duration](s, def.Deviation, Argument),
		action:    s.Action(def.Call, "a service"),
		due:       State[Tick](s, "due"),
		onEnter:   def.OnEnter,
	}
	switch len(ss.list) {
	case 0:
		ss.next = compiled.due
	case 1:
		ss.next = Scratch[Tick](s, "next service")
	}
	s.Identify("interval", def.Interval.Value)
	s.Identify("deviation", def.Deviation.Value)
	if def.OnEnter {
		s.Identify("on_enter", "true")
	}
	part := s.Part()
	part.Due = &compiled.due
	part.Type = s.CallName(def.Call)
	part.Args = def.Call.ArgsText()
	part.When = compiled.when
	if def.Interval.IsSet() {
		part.Notes = append(part.Notes, "every "+def.Interval.Value)
	}
	if def.Deviation.IsSet() {
		part.Notes = append(part.Notes, "± "+def.Deviation.Value)
	}
	if def.OnEnter {
		part.Notes = append(part.Notes, "on enter")
	}
	ss.list = append(ss.list, compiled)
	ss.onEnter = ss.onEnter || def.OnEnter
}

// Empty reports whether there are no services.
func (ss *Services) Empty() bool { return ss.list == nil }

// Idle reports whether Run would do nothing on a later tick of their node.
func (ss *Services) Idle(c *Context) bool {
	return ss.list == nil || ss.Leading && c.now < *ss.next.Of(c)
}

// Run gives each service whose turn has come its turn. The list must not be empty.
func (ss *Services) Run(c *Context, starting bool) {
	starting = starting && ss.onEnter
	if starting {
		c.stirs |= acted
	}
	if starting || c.now >= *ss.next.Of(c) {
		before, earliest := c.stirs, Never
		for i := range ss.list {
			s := &ss.list[i]
			due := s.due.Of(c)
			if c.now >= *due || starting && s.onEnter {
				if s.when == nil || s.when.Holds(c) {
					s.action.Run(c)
				}
				*due = s.nextDue(c)
			}
			earliest = min(earliest, *due)
		}
		*ss.next.Of(c) = earliest
		if ss.Leading {
			c.stirs = before
		}
	}
	if !ss.Leading { // the crowd looks at those itself
		c.WakeAt(*ss.next.Of(c))
	}
}

func (s *service) nextDue(c *Context) Tick {
	return c.now.Add(max(1, c.Spread(s.interval.Get(c), s.deviation.Get(c))))
}
