package schedule

import (
	"sync"
	"sync/atomic"

	"github.com/btarena/arena/ai/internal/value"
)

// pool spreads batches over threads.
type pool struct {
	now     value.Tick
	think   func(thread, batch int)
	helpers atomic.Int32
	next    atomic.Int32
	done    sync.WaitGroup
	help    func() // made once, so that starting a goroutine allocates nothing
}

// ThreadsWorthUsing guesses the work from each due batch's last tick, because
// waking a thread takes as long as a thousand thoughts.
func (t *Table) ThreadsWorthUsing(now value.Tick, most int) int {
	const thoughtsPerThread = 1000
	work := 0
	for i := range t.Batches {
		if b := &t.Batches[i]; b.Wake <= now {
			work += BatchSize/16 + int(b.Thought)
		}
	}
	return max(1, min(most, work/thoughtsPerThread))
}

// Spread calls think once for each batch that is due, on threads that are numbered from 0.
func (t *Table) Spread(now value.Tick, threads int, think func(thread, batch int)) {
	p := &t.pool
	if p.help == nil {
		p.help = t.help
	}
	p.now = now
	p.think = think
	p.next.Store(0)
	p.helpers.Store(0)
	p.done.Add(threads - 1)
	for range threads - 1 {
		go p.help()
	}
	for i := range t.Batches {
		if b := &t.Batches[i]; b.Ordered && b.Wake <= now {
			think(0, i)
		}
	}
	t.takeBatches(0)
	p.done.Wait()
}

func (t *Table) help() {
	defer t.pool.done.Done()
	t.takeBatches(int(t.pool.helpers.Add(1)))
}

func (t *Table) takeBatches(thread int) {
	p := &t.pool
	run := 1 + len(t.Batches)/64 // neighbours stay on one thread, which helps the prefetcher
	for {
		end := int(p.next.Add(int32(run)))
		if end-run >= len(t.Batches) {
			return
		}
		for i := end - run; i < min(end, len(t.Batches)); i++ {
			if b := &t.Batches[i]; !b.Ordered && b.Wake <= p.now {
				p.think(thread, i)
			}
		}
	}
}
