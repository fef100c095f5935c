package agent

import (
	"cmp"
	"slices"

	"github.com/btarena/arena/ai/internal/value"
)

// output is what thinking gives out, held until it can be passed on in order.
type output struct {
	letters  []letter
	payloads []value.Value
	records  []Record
	later    []errand
	faults   []*RunError
}

// errand is what an agent has put off.
type errand struct {
	by value.Actor
	do func() error
}

// passRecords gives a batch's records to the sink at once, and their memory to the next batch,
// so that tracing a crowd takes little of it.
func (cr *Crowd) passRecords(index int) {
	result := &cr.results[index]
	records := result.records
	cr.busy = reporting
	for i := range records {
		cr.tracer.sink(&records[i])
	}
	cr.busy = thinking
	result.records = nil
	cr.results[(index+1)%len(cr.results)].records = records[:0]
}

func (cr *Crowd) flush(out *output) {
	for i := range out.records {
		cr.tracer.sink(&out.records[i])
	}
	out.records = out.records[:0]
	if len(out.letters) > 0 {
		cr.postAll(out)
	}
	if len(out.later) > 0 {
		cr.later = append(cr.later, out.later...)
		clear(out.later)
		out.later = out.later[:0]
	}
}

// sort puts what a batch's agents gave out into the order of their actors.
func (out *output) sort() {
	bySender := func(a, b letter) int { return cmp.Compare(a.from, b.from) }
	for i := 1; i < len(out.letters); i++ {
		if out.letters[i].from < out.letters[i-1].from {
			slices.SortStableFunc(out.letters, bySender)
			break
		}
	}
	slices.SortStableFunc(out.later, func(a, b errand) int { return cmp.Compare(a.by, b.by) })
	slices.SortStableFunc(out.faults, func(a, b *RunError) int { return cmp.Compare(a.Actor, b.Actor) })
}
