package main

import (
	"io"
	"testing"
	"time"

	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn"
)

// BenchmarkSnapshot saves and restores 10,000 hello pawns, and beside that copies as
// many bytes out and back.
func BenchmarkSnapshot(b *testing.B) {
	const pawns = 10_000
	run := startWorkload("hello", pawns)
	measure(run, 0)
	size := pawns * (pawn.Size + run.World.Crowd.Program(1).Size())
	live, kept := make([]byte, size), make([]byte, size)
	var snapshot scenario.Snapshot
	var plain, ours time.Duration
	for b.Loop() {
		plain += timed(func() { copy(kept, live); copy(live, kept) })
		ours += timed(func() { run.Save(&snapshot); check(run.Restore(&snapshot)) })
	}
	b.ReportMetric(float64(ours.Microseconds())/float64(b.N), "µs/save+restore")
	b.ReportMetric(float64(ours)/float64(plain), "x-plain-copy")
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

// BenchmarkRecording times a minute of a workload with a recording written, and without.
func BenchmarkRecording(b *testing.B) {
	for _, name := range []string{"hello", "priorities", "transitions"} {
		b.Run(name, func(b *testing.B) {
			var least [2]time.Duration
			for b.Loop() {
				for i := range least {
					run := startWorkload(name, 10_000)
					recorder := recording.NewRecorder(recording.Seldom)
					took := timed(func() {
						for range 3600 {
							run.tick()
							if i == 1 {
								recorder.Note(run.Run)
							}
						}
						if i == 1 {
							check(recorder.Write(io.Discard, run.Run, nil))
						}
					})
					if least[i] == 0 || took < least[i] {
						least[i] = took
					}
				}
			}
			b.ReportMetric(100*(float64(least[1])/float64(least[0])-1), "%-added")
		})
	}
}
