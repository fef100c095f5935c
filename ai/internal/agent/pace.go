package agent

import "github.com/btarena/arena/ai/internal/value"

// pace is how one agent's time differs from its crowd's. The zero value is no difference. Its
// times are in flicks. It is part of the snapshot format, so its fields keep their names.
type pace struct {
	// Time is its own while it is Paused, and otherwise how far that is ahead of the crowd's.
	Time   int64
	Paused bool
	// Step is the length of its latest, while it is paused.
	Step int64
	// Period is the time between its turns, and Turn is the crowd's tick for the next.
	Period value.Duration
	Turn   value.Tick
	// Since is where on its own clock its next Dt begins, if it IsOwed the time between turns.
	Since  int64
	IsOwed bool
}

func (p *pace) timeAt(crowd moment) int64 {
	if p.Paused {
		return p.Time
	}
	return crowd.flicks() + p.Time
}

// cover returns the agent's clock for a thought.
func (p *pace) cover(crowd moment, s step) clock {
	own := s.from(momentAt(p.timeAt(crowd)))
	if p.IsOwed {
		own.dt = float64(own.next.flicks()-p.Since) / (flicksPerTick * value.TicksPerSecond)
	}
	p.IsOwed = p.Period > 0
	p.Since = 0
	if p.IsOwed {
		p.Since = own.next.flicks()
	}
	return own
}

// nextTurn spreads the agents' turns evenly over the period.
func (p *pace) nextTurn(a value.Actor, now value.Tick) value.Tick {
	return now.Add(p.Period - value.Duration((int64(now)+int64(a))%int64(p.Period)))
}

func (cr *Crowd) paceOf(a value.Actor) pace {
	if !cr.row(a).paced {
		return pace{}
	}
	return cr.paces[a]
}

func (cr *Crowd) setPace(a value.Actor, p pace) {
	before := cr.paceOf(a)
	if p == before {
		return
	}
	cr.paces = append(cr.paces, make([]pace, len(cr.rows)-len(cr.paces))...)
	cr.paces[a] = p
	cr.rows[a].paced = p != pace{}
	cr.paused += int(value.EncodeBool(p.Paused)) - int(value.EncodeBool(before.Paused))
	cr.table.Wake(a)
	cr.expectExpiry(a, 0)
}

// timeOf returns the time on an agent's own clock, when the crowd's is as given.
func (cr *Crowd) timeOf(a value.Actor, crowd moment) moment {
	if !cr.row(a).paced {
		return crowd
	}
	return momentAt(max(0, cr.paces[a].timeAt(crowd)))
}

// Paused reports whether an agent is paused.
func (cr *Crowd) Paused(a value.Actor) bool { return cr.paceOf(a).Paused }

// SetPaused stops or starts an agent's clock. Its events wait for it.
func (cr *Crowd) SetPaused(a value.Actor, paused bool) {
	p := cr.paceOf(a)
	if paused == p.Paused {
		return
	}
	p.Time = p.timeAt(cr.now)
	p.Step = cr.now.flicks() - cr.latest.flicks()
	if !paused {
		p.Step = 0
		p.Time -= cr.now.flicks()
	}
	p.Paused = paused
	cr.setPace(a, p)
}

// SetPeriod lets an agent think only so often, and when it has events.
func (cr *Crowd) SetPeriod(a value.Actor, period value.Duration) {
	p := cr.paceOf(a)
	if period == p.Period {
		return
	}
	if !p.IsOwed {
		p.Since = p.timeAt(cr.now)
		p.IsOwed = true
	}
	switch turn := p.Turn; {
	case period == 0:
		p.Period = 0
		p.Turn = 0
	case p.Period == 0: // it may be newborn, and have nothing to do yet
		p.Period = period
		p.Turn = cr.now.tick
	default: // a period that keeps changing must not keep putting its turn off
		p.Period = period
		p.Turn = min(turn, p.nextTurn(a, cr.now.tick))
	}
	cr.setPace(a, p)
}

// thinkPaced is think for an agent with a pace of its own. It returns a tick of the crowd's.
func (cr *Crowd) thinkPaced(c *Context, r *row, called bool) value.Tick {
	p := &cr.paces[c.self]
	now := cr.now.tick
	if called {
		r.forgetPlan()
	}
	switch {
	case p.Paused:
		return value.Never
	case p.Period > 0 && now >= p.Turn:
		p.Turn = p.nextTurn(c.self, now)
	case p.Period > 0 && len(c.Events()) == 0:
		return p.Turn
	}
	c.clock = p.cover(cr.now, cr.step)
	wake := cr.think(c, r, called)
	c.clock = cr.clock
	r.paced = *p != pace{}
	switch {
	case p.Period > 0:
		return p.Turn
	case wake == value.Never:
		return wake
	}
	return momentAt(min(max(moment{tick: wake}.flicks()-p.Time, cr.clock.next.flicks()), moment{tick: value.Never}.flicks())).tick
}

// AdvanceAgent lets one agent think, and moves its clock on. It pauses the agent as far as the crowd's ticks go.
func (cr *Crowd) AdvanceAgent(a value.Actor, seconds float64) error {
	s, err := stepOf(seconds, cr.timeOf(a, cr.now))
	if err != nil {
		return err
	}
	cr.SetPaused(a, true)
	cr.spill()
	p := &cr.paces[a]
	called := cr.table.Wakes[a] == 0 || cr.NeverSleep
	cr.between(a, func(c *Context) {
		c.clock = p.cover(cr.now, s)
		p.Time = c.next.flicks()
		p.Step = s.flicks
		defer cr.mail.Drop(a)
		cr.think(c, &cr.rows[a], called)
		cr.table.Wakes[a] = value.Never
	})
	return cr.finish()
}
