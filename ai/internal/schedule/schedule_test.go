package schedule_test

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

func TestEachDueBatchIsRunOnceAndOrderedOnesInOrder(t *testing.T) {
	const batches = 100
	var table schedule.Table
	table.Grow(batches * schedule.BatchSize)
	table.KeepInOrder(schedule.Span{First: 10*schedule.BatchSize - 1, End: 10*schedule.BatchSize + 1})
	table.Batches[50].Wake = 8
	var runs [batches]atomic.Int32
	table.Spread(7, 4, func(thread, batch int) {
		runs[batch].Add(1)
		if table.Batches[batch].Ordered && thread != 0 || batch == 10 && runs[9].Load() == 0 {
			t.Errorf("batch %d is out of turn, on thread %d", batch, thread)
		}
	})
	for batch := range runs {
		want := int32(1)
		if batch == 50 {
			want = 0
		}
		if got := runs[batch].Load(); got != want {
			t.Errorf("batch %d ran %d times, want %d", batch, got, want)
		}
	}
}

func TestOneNameReachesAnAgentOnceATick(t *testing.T) {
	mail := schedule.NewMail()
	mail.Grow(2)
	deliver := func(name string, to value.Actor) bool {
		mail.Next()
		return mail.Deliver(value.EventNamed(name), value.None, to)
	}
	got := []bool{deliver("a", 0), deliver("b", 0), deliver("A", 0), deliver("a", 1)}
	mail.Clear()
	got = append(got, deliver("a", 0))
	if want := []bool{true, true, false, true, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestManyNamesReachAnAgentOnceEachAndInOrder(t *testing.T) {
	const names = 100
	mail := schedule.NewMail()
	mail.Grow(2)
	for round := range 2 {
		for event := range value.Event(names) {
			mail.Next()
			if isNews := mail.Deliver(event, 1, 0); isNews != (round == 0) {
				t.Fatalf("in round %d, event %d is news: %v", round, event, isNews)
			}
			mail.Next()
			mail.Broadcast(mail.Everyone, event+names/2, value.Actor(round))
		}
	}
	events := mail.Gather(nil, 0, &schedule.Board{})
	for i, d := range events {
		if d.Event != value.Event(i) || d.From != 1 {
			t.Fatalf("event %d is %v", i, d)
		}
	}
	if len(events) != names*3/2 {
		t.Errorf("there are %d", len(events))
	}
}
