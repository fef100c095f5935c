package ai

// A brain's leading services often run on every tick, and its decisions change far
// more rarely. If those services only write keys, an agent that wakes for them alone
// runs them alone, and walks the rest only if a write could change a decision. This
// is Unreal's "notify on result change", worked out at compile time.

// sensor runs a program's leading services alone, a step at a time for many agents.
type sensor struct {
	services  []sensing
	next      Slot[Tick]
	calmUntil Slot[Tick] // when the rest of the brain next needs a walk
}

type sensing struct {
	*service
	writes []Assignment
	steady bool // the interval is the same for a whole group
}

// lists is a thread's working space for one batch.
type lists struct {
	due, calm, turn, active [BatchSize]Actor
	floats                  [BatchSize]float64
	ints                    [BatchSize]int64
}

func newSensor(s *Scope) *sensor {
	p := s.program
	if p.leading == nil || p.leading.onEnter || s.Failed() {
		return nil
	}
	sn := &sensor{next: p.leading.next}
	for i := range p.leading.list {
		service := &p.leading.list[i]
		task, ok := service.action.task.(interface{ writes() []Assignment })
		if !ok {
			return nil
		}
		steady := !service.deviation.IsSet() && (service.interval.read == nil || service.interval.param)
		sn.services = append(sn.services, sensing{service, task.writes(), steady})
	}
	sn.calmUntil = Scratch[Tick](s, "calm until")
	return sn
}

// run serves agents of the context's group that are due. It returns those that need
// a walk as well, in place, and when the soonest of the others is next due.
func (sn *sensor) run(c *Context, due []Actor) (walkers []Actor, soonest Tick) {
	all := c.group.blocks()
	wakes := c.crowd.wake
	now := c.now
	calm := sn.calm(all, due, wakes, now, &c.lists.calm)
	if len(calm) == 0 {
		return due, Never
	}
	if len(sn.services) == 1 {
		sn.services[0].serve(c, calm)
	} else {
		sn.serveInTurn(c, calm)
	}
	soonest, settled := sn.settle(all, calm, wakes)
	walkers = due[:0]
	for i := 0; len(walkers) < len(due)-settled; i++ {
		if wakes[due[i]] <= now {
			walkers = append(walkers, due[i])
		}
	}
	return walkers, soonest
}

// calm lists the agents that are due for their services alone. Inlined, it runs out of registers.
//
//go:noinline
func (sn *sensor) calm(all blocks, due []Actor, wakes []Tick, now Tick, list *[BatchSize]Actor) []Actor {
	calmUntil := sn.calmUntil
	count := uint(0)
	for _, a := range due {
		if wakes[a] != 0 && *calmUntil.in(all.of(a)) > now { // zero is a call from outside
			list[count%BatchSize] = a
			count++
		}
	}
	return list[:count]
}

// settle puts back to sleep the agents that felt nothing, and counts them.
func (sn *sensor) settle(all blocks, served []Actor, wakes []Tick) (soonest Tick, settled int) {
	calmUntil, next := sn.calmUntil, sn.next
	soonest = Never
	for _, a := range served {
		if wake := &wakes[a]; *wake != 0 {
			memory := all.of(a)
			due := min(*calmUntil.in(memory), *next.in(memory))
			*wake = due
			soonest = min(soonest, due)
			settled++
		}
	}
	return soonest, settled
}

func (sn *sensor) serveInTurn(c *Context, agents []Actor) {
	all := c.group.blocks()
	for _, a := range agents {
		*sn.next.in(all.of(a)) = Never
	}
	for i := range sn.services {
		s := &sn.services[i]
		turn := c.lists.turn[:0]
		for _, a := range agents {
			if *s.due.in(all.of(a)) <= c.now {
				turn = append(turn, a)
			}
		}
		if len(turn) > 0 {
			s.serve(c, turn)
		}
		for _, a := range agents {
			next := sn.next.in(all.of(a))
			*next = min(*next, *s.due.in(all.of(a)))
		}
	}
}

// serve gives the service its turn for agents for which it is due.
func (s *sensing) serve(c *Context, agents []Actor) {
	c.part = s.action.part
	active := agents
	if s.when != nil {
		active = c.lists.active[:0]
		for _, a := range agents {
			c.become(a)
			if s.when.Holds(c) {
				active = append(active, a)
			}
		}
	}
	for i := range s.writes {
		s.writes[i].sense(c, active)
	}
	if !s.steady {
		for _, a := range agents {
			c.become(a)
			*s.due.Of(c) = s.nextDue(c)
		}
		return
	}
	all := c.group.blocks()
	slot := s.due
	due := s.nextDue(c)
	for _, a := range agents {
		*slot.in(all.of(a)) = due
	}
}

// sense makes a write for each agent, and wakes those whose brains could feel it.
func (w *Assignment) sense(c *Context, agents []Actor) {
	switch key := w.key; {
	case key.uses > 0 || key.counted || !key.Type.isNumber():
		for _, a := range agents {
			c.become(a)
			before := key.value(c)
			w.Apply(c)
			if key.value(c) != before {
				c.crowd.wake[a] = 0
			}
		}
	case key.Type.Kind == Int:
		store(c, key, agents, compute(c, agents, w.value.Int, c.lists.ints[:]))
	case w.value.Floats != nil:
		w.value.Floats(c, agents, c.lists.floats[:])
		store(c, key, agents, c.lists.floats[:])
	default:
		store(c, key, agents, compute(c, agents, w.value.Float, c.lists.floats[:]))
	}
}

func compute[T any](c *Context, agents []Actor, value func(*Context) T, results []T) []T {
	for i, a := range agents {
		c.become(a)
		results[i] = value(c)
	}
	return results
}

// store writes a key that the rest of the brain only compares with thresholds.
func store[T int64 | float64](c *Context, key *Entry, agents []Actor, values []T) {
	all := c.group.blocks()
	slot := Slot[T]{key.offset}
	wakes := c.crowd.wake
	values = values[:len(agents)]
	for n, t := range key.thresholds {
		limit := *reinterpret[T](&t.constant)
		last := n == len(key.thresholds)-1
		if t.isParam {
			limit = *at[T](c.params, t.param)
		}
		for i, a := range agents {
			stored := slot.in(all.of(a))
			from, to := *stored, values[i]
			if last {
				*stored = to + 0 // as encodeFloat does
			}
			if from > limit && to > limit || from < limit && to < limit || from == to {
				continue
			}
			wakes[a] = 0
		}
	}
	for i := 0; key.thresholds == nil && i < len(agents); i++ {
		*slot.in(all.of(agents[i])) = values[i] + 0
	}
}
