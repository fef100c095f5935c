package agent

import (
	"slices"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// tap is a sink, and whose records it gets.
type tap struct {
	sink func(*Record)
	only []value.Actor // sorted; nil for all
}

func (t *tap) follows(a value.Actor) bool {
	if t.sink == nil || t.only == nil {
		return t.sink != nil
	}
	_, found := slices.BinarySearch(t.only, a)
	return found
}

func (t *tap) followsAll() bool { return t.sink != nil && t.only == nil }

func (t *tap) add(a value.Actor) {
	if i, found := slices.BinarySearch(t.only, a); !found && t.only != nil {
		t.only = slices.Insert(t.only, i, a)
	}
}

func (t *tap) drop(a value.Actor) {
	if i, found := slices.BinarySearch(t.only, a); found {
		t.only = slices.Delete(t.only, i, i+1)
	}
}

// follower is a tap that chooses among the agents as they come.
type follower struct {
	tap
	wants func(Identity) bool
}

// tracer is all of a crowd's taps, as one.
type tracer struct {
	tap
	own       tap
	followers []*follower
}

func (t *tracer) join() {
	t.tap = tap{t.own.sink, slices.Clone(t.own.only)}
	if len(t.followers) == 0 {
		return
	}
	if t.own.sink == nil {
		t.only = []value.Actor{}
	}
	t.sink = t.tellAll
	for _, f := range t.followers {
		for _, a := range f.only {
			t.add(a)
		}
	}
}

func (t *tracer) tellAll(r *Record) {
	if t.own.follows(r.Actor) {
		t.own.sink(r)
	}
	for _, f := range t.followers {
		if f.follows(r.Actor) {
			f.sink(r)
		}
	}
}

func (t *tracer) forget(a value.Actor) {
	t.drop(a)
	t.own.drop(a)
	for _, f := range t.followers {
		f.drop(a)
	}
}

// Trace passes what the given agents do, or all if none is given, to the sink: in
// order, on the goroutine that calls Tick. The record is valid only during the
// call, when later agents may not have thought yet. A nil sink ends tracing, which then costs nothing.
func (cr *Crowd) Trace(sink func(*Record), only ...value.Actor) {
	cr.tracer.own = tap{sink, slices.Sorted(slices.Values(only))}
	cr.tracer.join()
	cr.wakeAll() // a root that repeats in its sleep has records to give
}

// Follow is [Crowd.Trace] for a tool, beside any other, of the agents that it wants among those
// that are there and those to come.
func (cr *Crowd) Follow(sink func(*Record), wants func(Identity) bool) (stop func()) {
	f := &follower{tap{sink, []value.Actor{}}, wants}
	cr.tracer.followers = append(cr.tracer.followers, f)
	cr.tracer.join()
	cr.introduce(f, schedule.Span{End: value.Actor(len(cr.rows))})
	return func() {
		cr.tracer.followers = slices.DeleteFunc(cr.tracer.followers, func(other *follower) bool { return other == f })
		cr.tracer.join()
	}
}

func (cr *Crowd) introduce(f *follower, span schedule.Span) {
	for a := span.First; a < span.End; a++ {
		if cr.Has(a) && f.wants(cr.Identity(a)) {
			f.add(a)
			cr.tracer.add(a)
			cr.table.Wake(a)
		}
	}
}

// followAfresh is for when all the agents have been replaced.
func (cr *Crowd) followAfresh() {
	for _, f := range cr.tracer.followers {
		f.only = f.only[:0]
		cr.introduce(f, schedule.Span{End: value.Actor(len(cr.rows))})
	}
	cr.tracer.join()
}
