package workers_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync/atomic"
	"testing"

	"github.com/btarena/arena/internal/workers"
)

func echo() func(context.Context, int) int {
	return func(_ context.Context, job int) int { return job }
}

func TestResultsComeInOrderFromOneWorkerAThread(t *testing.T) {
	const first, end = 10, 5000
	for _, threads := range []int{1, 7} {
		var made atomic.Int32
		newWorker := func() func(context.Context, int) int {
			made.Add(1)
			return echo()
		}
		next := first
		err := workers.InOrder(t.Context(), threads, first, end, newWorker, func(jobs []int) error {
			for _, job := range jobs {
				if job != next {
					return fmt.Errorf("got job %d, want %d", job, next)
				}
				next++
			}
			return nil
		})
		if err != nil || next != end || int(made.Load()) != threads {
			t.Errorf("%d threads made %d workers and reached job %d (%v)", threads, made.Load(), next, err)
		}
	}
}

func TestAnErrorOrACancellationEndsEndlessWork(t *testing.T) {
	for want, fromEmit := range map[error]error{io.EOF: io.EOF, context.Canceled: nil} {
		ctx, cancel := context.WithCancel(t.Context())
		emits := 0
		err := workers.InOrder(ctx, 4, 0, math.MaxInt, echo, func([]int) error {
			emits++
			if fromEmit == nil {
				cancel()
			}
			return fromEmit
		})
		cancel()
		if !errors.Is(err, want) || emits != 1 {
			t.Errorf("got %v after %d calls to emit, want %v after one", err, emits, want)
		}
	}
}
