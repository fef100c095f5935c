package agent

import (
	"cmp"
	"errors"
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// Where the order of agents within a tick cannot matter, those that have one plan follow it together, a call at a
// time. The commonest steps then have tight loops of their own.

// Independent promises that no task or function reads what another agent's changes on the same tick, even
// on one thread, and that the host takes what they ask for in the order of their actors, whenever they ask.
func (cr *Crowd) Independent() { cr.independent = true }

// fewestForColumns is how many agents a batch needs to make it worth while.
const fewestForColumns = 16

// Column is agents of one cohort, in order, each with its block.
type Column struct {
	actors []value.Actor
	blocks []memory.Block
}

// columnSpace is room for the largest.
type columnSpace struct {
	actors [schedule.BatchSize]value.Actor
	blocks [schedule.BatchSize]memory.Block
}

func (s *columnSpace) put(i uint, a value.Actor, block memory.Block) {
	s.actors[i%schedule.BatchSize] = a
	s.blocks[i%schedule.BatchSize] = block
}

func (s *columnSpace) first(count uint) Column { return Column{s.actors[:count], s.blocks[:count]} }

// columns is a thread's working space for one batch.
type columns struct {
	buckets  [4]bucket
	filled   int
	soonest  value.Tick // when the first agent of the bucket under way wakes
	hasWakes bool       // any of them has asked to
	turn     columnSpace
	floats   [schedule.BatchSize]float64
	// dropped is those that have left their plan, or met a fault, in the call under way.
	dropped []dropout
}

// bucket is agents that are due, of one plan and one cohort.
type bucket struct {
	plan   *plan
	cohort *cohort
	count  uint
	columnSpace
}

type dropout struct {
	actor   value.Actor
	ended   value.Status
	faulted bool
}

// bucketOf returns the place of an agent's bucket, which may be a new one or past the last.
func (w *columns) bucketOf(r *row) (i int) {
	for i < w.filled && (w.buckets[i].plan != r.plan || w.buckets[i].cohort != r.cohort) {
		i++
	}
	return i
}

func (w *columns) hasRoomFor(r *row) bool {
	return w.filled < len(w.buckets) || w.bucketOf(r) < len(w.buckets)
}

// join puts an agent that is due into its bucket, with as many after it as go there too, and counts them.
func (w *columns) join(cr *Crowd, span schedule.Span, now value.Tick) value.Actor {
	r := &cr.rows[span.First]
	i := w.bucketOf(r)
	b := &w.buckets[i]
	if i == w.filled {
		w.filled++
		b.plan = r.plan
		b.cohort = r.cohort
		b.count = 0
	}
	return b.take(cr.rows[span.First:span.End], cr.table.Wakes[span.First:span.End], span.First, now)
}

// take adds agents up to the first that is not for this bucket, and counts them. Inlined, it runs out of registers.
//
//go:noinline
func (b *bucket) take(rows []row, wakes []value.Tick, first value.Actor, now value.Tick) value.Actor {
	plan, cohort := b.plan, b.cohort
	actors := b.actors[b.count:][:len(rows)]
	blocks := b.blocks[b.count:][:len(rows)]
	wakes = wakes[:len(rows)]
	i := 0
	for ; i < len(rows); i++ {
		r := &rows[i]
		if uint32(wakes[i]-1) >= uint32(now) || r.plan != plan || r.cohort != cohort || r.calmUntil <= now || r.paced {
			break
		}
		actors[i] = first + value.Actor(i)
		blocks[i] = r.memory
	}
	b.count += uint(i)
	return value.Actor(i)
}

// followBuckets lets the agents in the buckets think.
func (c *Context) followBuckets(batch *schedule.Batch) {
	for i := range c.columns.filled {
		b := &c.columns.buckets[i]
		c.columns.soonest = value.Never
		c.followTogether(b)
		batch.Wake = min(batch.Wake, c.columns.soonest)
		batch.Thought += int32(b.count)
	}
	c.columns.filled = 0
}

// followTogether goes by what any of the agents has done, so some may wake sooner than they need.
func (c *Context) followTogether(b *bucket) {
	agents := b.first(b.count)
	c.join(b.cohort)
	c.activity = b.plan.activity
	c.wake = value.Never
	c.columns.hasWakes = false
	for k := b.plan.first; k != nil; k = k.next {
		c.columns.dropped = c.columns.dropped[:0]
		c.takeColumn(k, agents)
		if len(c.columns.dropped) > 0 {
			agents = c.drop(agents, k)
		}
	}
	soonest := c.nextWake()
	if soonest == value.Never || c.columns.hasWakes { // otherwise they are all left due
		soonest = c.settle(agents.actors, soonest)
	}
	c.columns.soonest = min(c.columns.soonest, soonest)
}

// settle puts agents to sleep until some tick at the latest, and returns when the first wakes.
func (c *Context) settle(actors []value.Actor, latest value.Tick) (soonest value.Tick) {
	rows, wakes, now := c.crowd.rows, c.crowd.table.Wakes, c.now.tick
	soonest = latest
	for _, a := range actors {
		wake := min(latest, rows[a].calmUntil)
		if asked := wakes[a]; asked > now {
			wake = min(wake, asked)
		}
		wakes[a] = wake
		soonest = min(soonest, wake)
	}
	return soonest
}

// wakeInColumn is [Context.WakeAt] for one agent of a column. Until it is settled, a wake that has passed stands for none.
func (c *Context) wakeInColumn(a value.Actor, tick value.Tick) {
	if wake := &c.crowd.table.Wakes[a]; *wake <= c.now.tick || tick < *wake {
		*wake = tick
	}
}

func (c *Context) takeColumn(k *call, agents Column) {
	switch step := k.steps[0].step; {
	case step.Comparison != nil:
		low, high := bounds(c, k.steps)
		c.part = step.Comparison.Part
		for i, x := range c.floats(&step.Comparison.Operand, agents) {
			if !(x >= low && x <= high) {
				c.columns.dropped = append(c.columns.dropped, dropout{actor: agents.actors[i]})
			}
		}
	case step.column != nil:
		step.column(c, agents)
	default:
		c.each(agents, func(c *Context) {
			if k.run(c) != k.answer {
				c.columns.dropped = append(c.columns.dropped, dropout{actor: c.self, ended: c.ended})
			}
		})
	}
}

// drop lets each agent that has left the plan walk, and returns the rest.
func (c *Context) drop(agents Column, at *call) Column {
	activity := c.activity
	dropped := c.columns.dropped
	slices.SortStableFunc(dropped, func(a, b dropout) int { return cmp.Compare(a.actor, b.actor) })
	dropped = slices.CompactFunc(dropped, func(a, b dropout) bool { return a.actor == b.actor })
	for _, d := range dropped {
		wake := value.Never
		if !d.faulted {
			c.ended = d.ended
			r := &c.crowd.rows[d.actor]
			c.columns.turn.put(0, d.actor, r.memory)
			c.each(c.columns.turn.first(1), func(c *Context) {
				wake = c.depart(r, at)
				c.wake = value.Never
			})
		}
		c.crowd.table.Wakes[d.actor] = wake
		c.columns.soonest = min(c.columns.soonest, wake)
	}
	c.activity = activity
	for _, d := range slices.Backward(dropped) {
		i, _ := slices.BinarySearch(agents.actors, d.actor)
		agents = Column{slices.Delete(agents.actors, i, i+1), slices.Delete(agents.blocks, i, i+1)}
	}
	return agents
}

// each calls a function as each agent of a column.
func (c *Context) each(agents Column, do func(*Context)) {
	c.DropFaults(agents, func(rest Column) {
		for i := range rest.Len() {
			c.Visit(&rest, i)
			do(c)
			c.Leave()
		}
	})
}

// Len returns the number of agents.
func (col *Column) Len() int { return len(col.blocks) }

// Visit makes the context that of one agent of a column.
func (c *Context) Visit(agents *Column, i int) {
	c.self = agents.actors[i]
	c.memory = agents.blocks[i]
}

// Leave ends a visit.
func (c *Context) Leave() {
	if c.wake != value.Never {
		c.keepWake()
	}
}

func (c *Context) keepWake() {
	c.columns.hasWakes = true
	c.wakeInColumn(c.self, max(c.wake, c.next.tick))
	c.wake = value.Never
}

// DropFaults runs a loop over a column, and again over the rest after each agent that meets a fault.
func (c *Context) DropFaults(agents Column, loop func(rest Column)) {
	for agents.Len() > 0 {
		fault, faulted := errors.AsType[*RunError](c.untilFault(loop, agents))
		if !faulted {
			return
		}
		c.out.faults = append(c.out.faults, fault)
		c.columns.dropped = append(c.columns.dropped, dropout{actor: fault.Actor, faulted: true})
		c.mode = direct
		c.wake = value.Never
		next := slices.Index(agents.actors, fault.Actor) + 1
		agents = Column{agents.actors[next:], agents.blocks[next:]}
	}
}

func (c *Context) untilFault(loop func(Column), agents Column) (fault error) {
	defer c.Catch(&fault)
	loop(agents)
	return nil
}

// floats computes a term for each agent of a column. It may give NaN for one whose term would fault.
func (c *Context) floats(term *Term, agents Column) []float64 {
	results := c.columns.floats[:len(agents.blocks)]
	read := term.Float
	switch {
	case term.Floats != nil:
		term.Floats(c, agents.actors, results)
		return results
	case term.Key != nil:
		offset := term.Key.Offset
		for i, block := range agents.blocks {
			results[i] = *memory.At[float64](block, offset)
		}
		return results
	case term.Call != nil:
		read = term.Call.Float
		c.activity |= term.Call.Effect
	}
	c.DropFaults(agents, func(rest Column) { c.readAll(read, rest.actors, rest.blocks, results[len(results)-rest.Len():]) })
	return results
}

//go:noinline
func (c *Context) readAll(read func(*Context) float64, actors []value.Actor, blocks []memory.Block, results []float64) {
	actors = actors[:len(results)]
	blocks = blocks[:len(results)]
	for i := range results {
		c.self = actors[i]
		c.memory = blocks[i]
		results[i] = read(c)
	}
}
