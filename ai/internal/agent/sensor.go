package agent

import (
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// A brain's leading services often run on every tick, and its decisions change far
// more rarely. If those services only write keys, an agent that wakes for them alone
// runs them alone, and walks the rest only if a write could change a decision. This
// is Unreal's "notify on result change", worked out at compile time.

// Sensor runs a program's leading services alone, a step at a time for many agents.
type Sensor struct {
	services  []sensing
	next      Slot[value.Tick]
	calmUntil Slot[value.Tick] // when the rest of the brain next needs a walk
}

type sensing struct {
	*Service
	writes *Writes
	steady bool // the interval is the same for a whole group
}

// lists is a thread's working space for one batch.
type lists struct {
	due, calm, turn, active [schedule.BatchSize]value.Actor
	floats                  [schedule.BatchSize]float64
	ints                    [schedule.BatchSize]int64
}

// NewSensor returns the sensor for some leading services, or nil if they cannot run alone.
// It calls allocate for the slot that it needs.
func NewSensor(leading *Services, allocate func() Slot[value.Tick]) *Sensor {
	if leading == nil || leading.OnEnter {
		return nil
	}
	sn := &Sensor{next: leading.Next}
	for i := range leading.List {
		service := &leading.List[i]
		writes, ok := service.Action.(*Writes)
		if !ok {
			return nil
		}
		steady := !service.Deviation.Given && (service.Interval.Read == nil || service.Interval.Param)
		sn.services = append(sn.services, sensing{service, writes, steady})
	}
	sn.calmUntil = allocate()
	return sn
}

// run serves agents of the context's group that are due. It returns those that need
// a walk as well, in place, and when the soonest of the others is next due.
func (sn *Sensor) run(c *Context, due []value.Actor) (walkers []value.Actor, soonest value.Tick) {
	all := c.group.blocks()
	wakes := c.crowd.table.Wakes
	now := c.now
	calm := sn.calm(all, due, wakes, now, &c.lists.calm)
	if len(calm) == 0 {
		return due, value.Never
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
func (sn *Sensor) calm(all memory.Blocks, due []value.Actor, wakes []value.Tick, now value.Tick, list *[schedule.BatchSize]value.Actor) []value.Actor {
	calmUntil := sn.calmUntil
	count := uint(0)
	for _, a := range due {
		if wakes[a] != 0 && *calmUntil.in(all.Of(a)) > now { // zero is a call from outside
			list[count%schedule.BatchSize] = a
			count++
		}
	}
	return list[:count]
}

// settle puts back to sleep the agents that felt nothing, and counts them.
func (sn *Sensor) settle(all memory.Blocks, served []value.Actor, wakes []value.Tick) (soonest value.Tick, settled int) {
	calmUntil, next := sn.calmUntil, sn.next
	soonest = value.Never
	for _, a := range served {
		if wake := &wakes[a]; *wake != 0 {
			memory := all.Of(a)
			due := min(*calmUntil.in(memory), *next.in(memory))
			*wake = due
			soonest = min(soonest, due)
			settled++
		}
	}
	return soonest, settled
}

func (sn *Sensor) serveInTurn(c *Context, agents []value.Actor) {
	all := c.group.blocks()
	for _, a := range agents {
		*sn.next.in(all.Of(a)) = value.Never
	}
	for i := range sn.services {
		s := &sn.services[i]
		turn := c.lists.turn[:0]
		for _, a := range agents {
			if *s.Due.in(all.Of(a)) <= c.now {
				turn = append(turn, a)
			}
		}
		if len(turn) > 0 {
			s.serve(c, turn)
		}
		for _, a := range agents {
			next := sn.next.in(all.Of(a))
			*next = min(*next, *s.Due.in(all.Of(a)))
		}
	}
}

// serve gives the service its turn for agents for which it is due.
func (s *sensing) serve(c *Context, agents []value.Actor) {
	c.part = s.writes.Part
	active := agents
	if s.When != nil {
		active = c.lists.active[:0]
		for _, a := range agents {
			c.become(a)
			if s.When.Holds(c) {
				active = append(active, a)
			}
		}
	}
	for i := range s.writes.List {
		s.writes.List[i].sense(c, active)
	}
	if !s.steady {
		for _, a := range agents {
			c.become(a)
			*s.Due.Of(c) = s.nextDue(c)
		}
		return
	}
	all := c.group.blocks()
	slot := s.Due
	due := s.nextDue(c)
	for _, a := range agents {
		*slot.in(all.Of(a)) = due
	}
}

// sense makes a write for each agent, and wakes those whose brains could feel it.
func (w *Assignment) sense(c *Context, agents []value.Actor) {
	switch key := w.Key; {
	case key.Uses > 0 || key.Counted || !key.Type.IsNumber():
		for _, a := range agents {
			c.become(a)
			before := key.stored(c)
			w.Apply(c)
			if key.stored(c) != before {
				c.crowd.table.Wakes[a] = 0
			}
		}
	case key.Type.Kind == value.Int:
		store(c, key, agents, compute(c, agents, w.Value.Int, c.lists.ints[:]))
	case w.Value.Floats != nil:
		w.Value.Floats(c, agents, c.lists.floats[:])
		store(c, key, agents, c.lists.floats[:])
	default:
		store(c, key, agents, compute(c, agents, w.Value.Float, c.lists.floats[:]))
	}
}

func compute[T any](c *Context, agents []value.Actor, value func(*Context) T, results []T) []T {
	for i, a := range agents {
		c.become(a)
		results[i] = value(c)
	}
	return results
}

// store writes a key that the rest of the brain only compares with thresholds.
func store[T int64 | float64](c *Context, key *Entry, agents []value.Actor, values []T) {
	all := c.group.blocks()
	offset := key.Offset
	wakes := c.crowd.table.Wakes
	values = values[:len(agents)]
	for n, t := range key.Thresholds {
		limit := *memory.Reinterpret[T](&t.Constant)
		last := n == len(key.Thresholds)-1
		if t.IsParam {
			limit = *memory.At[T](c.params, t.Param)
		}
		for i, a := range agents {
			stored := memory.At[T](all.Of(a), offset)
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
	for i := 0; key.Thresholds == nil && i < len(agents); i++ {
		*memory.At[T](all.Of(agents[i]), offset) = values[i] + 0
	}
}
