package main

import (
	"fmt"
	"runtime"
	"testing"
)

// BenchmarkMillion is a second of hello at a time, with the example's own interval.
func BenchmarkMillion(b *testing.B) {
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			run := startWorkload("hello", 1_000_000, "interval=0.1")
			run.World.Crowd.Threads = threads
			second := func() {
				for range 60 {
					run.tick()
				}
			}
			for second(); b.Loop(); {
				second()
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
			b.ReportMetric(float64(memory.HeapInuse)/1e6, "heap-MB")
			runtime.KeepAlive(run)
		})
	}
}
