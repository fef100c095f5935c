package ai

import (
	"sync"
	"sync/atomic"
)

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

// threadsWorthUsing guesses the work from each due batch's last tick, because
// waking a thread takes as long as a thousand thoughts.
func (cr *Crowd) threadsWorthUsing() int {
	const thoughtsPerThread = 1000
	if cr.Threads <= 1 || cr.tracer.followsAll() { // the sink would take most of the time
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
