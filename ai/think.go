package ai

import (
	"sync"
	"sync/atomic"
)

// BatchSize is how many agents think in a row on one thread: those whose actors
// give the same result when divided by it. A host can keep a list for each batch
// without locks, and read the lists in order for a result that no thread count changes.
const BatchSize = 512

type batch struct {
	wake    Tick // the earliest of its agents'
	thought int32
	ordered bool // it holds an agent that shares state with its team
	err     error
	out     output
}

// output is what thinking gives out, held until it can be passed on in order.
type output struct {
	letters []letter
	records []Record
}

// pool spreads batches over threads.
type pool struct {
	contexts []*paddedContext
	planned  bool // batches know whether they are ordered
	helpers  atomic.Int32
	next     atomic.Int32
	done     sync.WaitGroup
	help     func() // made once, so that starting a goroutine allocates nothing
}

// paddedContext keeps two threads from writing to one cache line.
type paddedContext struct {
	Context
	_ [128]byte
}

// Tick lets every agent think, in order, and delivers what they sent. After a
// [RunError] the crowd is stopped, and returns that error again.
func (cr *Crowd) Tick() error {
	if cr.err != nil {
		return cr.err
	}
	if cr.NeverSleep {
		for _, g := range cr.groups {
			cr.wakeGroup(g)
		}
	}
	threads := cr.threadsWorthUsing()
	for len(cr.pool.contexts) < threads {
		cr.pool.contexts = append(cr.pool.contexts, &paddedContext{Context: Context{crowd: cr, host: cr.host}})
	}
	if threads > 1 {
		cr.thinkInParallel(threads)
	} else {
		for i := range cr.batches {
			if cr.batches[i].wake <= cr.now {
				cr.thinkBatch(&cr.pool.contexts[0].Context, i)
			}
		}
	}
	cr.mail.clear(cr)
	cr.now++
	for i := range cr.batches {
		b := &cr.batches[i]
		cr.flush(&b.out)
		if b.err != nil {
			cr.err = b.err
			break
		}
	}
	cr.settleTeams()
	return cr.err
}

// threadsWorthUsing guesses the work from each due batch's last tick, because
// waking a thread takes as long as a thousand thoughts.
func (cr *Crowd) threadsWorthUsing() int {
	const thoughtsPerThread = 1000
	if cr.Threads <= 1 {
		return 1
	}
	work := 0
	for i := range cr.batches {
		if b := &cr.batches[i]; b.wake <= cr.now {
			work += BatchSize/16 + int(b.thought)
		}
	}
	return max(1, min(cr.Threads, work/thoughtsPerThread))
}

func (cr *Crowd) thinkInParallel(threads int) {
	p := &cr.pool
	if !p.planned {
		cr.markOrdered()
	}
	p.next.Store(0)
	p.helpers.Store(0)
	p.done.Add(threads - 1)
	for range threads - 1 {
		go p.help()
	}
	c := &p.contexts[0].Context
	for i := range cr.batches {
		if b := &cr.batches[i]; b.ordered && b.wake <= cr.now {
			cr.thinkBatch(c, i)
		}
	}
	cr.takeBatches(c)
	p.done.Wait()
}

func (cr *Crowd) markOrdered() {
	for _, g := range cr.groups {
		for b := g.first / BatchSize; g.sharesState() && b*BatchSize < g.first+g.count; b++ {
			cr.batches[b].ordered = true
		}
	}
	cr.pool.planned = true
}

func (cr *Crowd) help() {
	defer cr.pool.done.Done()
	cr.takeBatches(&cr.pool.contexts[cr.pool.helpers.Add(1)].Context)
}

func (cr *Crowd) takeBatches(c *Context) {
	run := int32(1 + len(cr.batches)/64) // neighbours stay on one thread, which helps the prefetcher
	for {
		end := cr.pool.next.Add(run)
		if int(end-run) >= len(cr.batches) {
			return
		}
		for i := int(end - run); i < min(int(end), len(cr.batches)); i++ {
			if b := &cr.batches[i]; !b.ordered && b.wake <= cr.now {
				cr.thinkBatch(c, i)
			}
		}
	}
}

func (cr *Crowd) thinkBatch(c *Context, index int) {
	b := &cr.batches[index]
	defer c.Catch(&b.err)
	now, first := cr.now, index*BatchSize
	c.now, c.out, c.group, c.tracing = now, &b.out, nil, false
	traced := cr.tracer.sink != nil
	earliest, thought := Never, int32(0)
	wakes := cr.wake[first:min(first+BatchSize, len(cr.wake))]
	for i, wake := range wakes {
		if wake <= now {
			c.become(Actor(first + i))
			if traced {
				c.tracing = cr.tracer.follows(c.self)
			}
			wake = c.think()
			wakes[i] = wake
			thought++
		}
		earliest = min(earliest, wake)
	}
	b.wake, b.thought = earliest, thought
}

func (c *Context) become(a Actor) {
	g := c.group
	if g == nil || uint32(a-g.first) >= uint32(g.count) {
		g = c.crowd.group(a)
		c.join(g)
	}
	c.self, c.memory, c.hasEvents = a, blockAt(g.memory, int(a-g.first)*g.stride), false
}

func (c *Context) join(g *Group) { c.group, c.params, c.part = g, blockAt(g.params.words, 0), 0 }

// think walks the brain once, and returns the next tick on which a walk could
// have any effect, short of an event or a write from outside.
func (c *Context) think() Tick {
	p := c.group.program
	state := p.state.Of(c)
	c.wake, c.stirs = Never, 0
	switch {
	case *state == running:
		if p.root.Update(c) != Running {
			*state = idle
			return c.now + 1
		}
	case *state == stopped || p.root == nil:
		return Never
	case p.root.Start(c) == Running:
		*state = running
	default:
		c.stirs |= repeats
	}
	if c.stirs >= repeats|acted { // unsettled, or both of these
		return c.now + 1
	}
	return c.wake
}

func (cr *Crowd) flush(out *output) {
	for i := range out.records {
		cr.tracer.sink(&out.records[i])
	}
	for i := range out.letters {
		cr.post(&out.letters[i])
	}
	out.records, out.letters = out.records[:0], out.letters[:0]
}
