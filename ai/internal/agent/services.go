package agent

import "github.com/btarena/arena/ai/internal/value"

// Services is a compiled list of services. The zero value is an empty one.
type Services struct {
	List    []Service
	Next    Slot[value.Tick] // the earliest due tick
	OnEnter bool

	// Leading says that nothing is read before these on a tick. All that they change
	// is then seen on the same tick, and need not keep the agent awake.
	Leading bool
}

// Service is one of [Services].
type Service struct {
	Action              Action
	When                *Condition
	Interval, Deviation Expr[value.Duration]
	Due                 Slot[value.Tick]
	OnEnter             bool
}

// Empty reports whether there are no services.
func (ss *Services) Empty() bool { return ss.List == nil }

// Idle reports whether Run would do nothing on a later tick of their node.
func (ss *Services) Idle(c *Context) bool {
	return ss.List == nil || ss.Leading && c.now < *ss.Next.Of(c)
}

// Run gives each service whose turn has come its turn. The list must not be empty.
func (ss *Services) Run(c *Context, starting bool) {
	starting = starting && ss.OnEnter
	if starting {
		c.activity |= Acted
	}
	if starting || c.now >= *ss.Next.Of(c) {
		before, earliest := c.activity, value.Never
		for i := range ss.List {
			s := &ss.List[i]
			due := s.Due.Of(c)
			if c.now >= *due || starting && s.OnEnter {
				if s.When == nil || s.When.Holds(c) {
					s.Action.Run(c)
				}
				*due = s.nextDue(c)
			}
			earliest = min(earliest, *due)
		}
		*ss.Next.Of(c) = earliest
		if ss.Leading {
			c.activity = before
		}
	}
	if !ss.Leading { // the crowd looks at those itself
		c.WakeAt(*ss.Next.Of(c))
	}
}

func (s *Service) nextDue(c *Context) value.Tick {
	return c.now.Add(max(1, c.Spread(s.Interval.Get(c), s.Deviation.Get(c))))
}
