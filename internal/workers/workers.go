// Package workers spreads numbered jobs over threads, and gives their results back in order.
package workers

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// batch is some jobs in a row, which one thread does.
type batch[T any] struct {
	first   int
	results []T
	done    chan struct{}
}

// InOrder does the jobs from first up to end, and gives their results to emit in order, a few at a time,
// on the caller's goroutine. Each thread calls newWorker once, for the function that does its jobs.
// Its memory does not grow with the number of jobs.
func InOrder[T any](ctx context.Context, threads, first, end int, newWorker func() func(ctx context.Context, job int) T, emit func([]T) error) error {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	work := make(chan *batch[T], 8*threads)
	inOrder := make(chan *batch[T], 8*threads)
	var size atomic.Int64 // so that a batch takes a few milliseconds; no result depends on it
	for range threads {
		running.Go(func() {
			do := newWorker()
			for b := range work {
				began := time.Now()
				for i := range b.results {
					b.results[i] = do(ctx, b.first+i)
				}
				size.Store(int64(len(b.results)) * int64(3*time.Millisecond) / max(1, int64(time.Since(began))))
				close(b.done)
			}
		})
	}
	running.Go(func() {
		defer close(work)
		defer close(inOrder)
		for next := first; next < end; {
			b := &batch[T]{next, make([]T, min(max(1, int(size.Load())), 256, end-next)), make(chan struct{})}
			select {
			case inOrder <- b:
				work <- b
			case <-ctx.Done():
				return
			}
			next += len(b.results)
		}
	})
	for b := range inOrder {
		<-b.done
		if ctx.Err() != nil {
			break
		}
		if err := emit(b.results); err != nil {
			return err
		}
	}
	return ctx.Err()
}
