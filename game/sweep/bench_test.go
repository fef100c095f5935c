package sweep_test

import (
	"fmt"
	"testing"

	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/scenariotest"
)

func BenchmarkHello(b *testing.B) {
	for _, threads := range []int{1, 2} {
		for _, over := range []string{"seeds", "values"} {
			b.Run(fmt.Sprintf("%s/threads=%d", over, threads), func(b *testing.B) {
				s := newSweep(b, load(b, "hello"), 20_000, "threshold=400")
				if over == "values" {
					s = newSweep(b, s.Scenario, 1, "threshold=300:799.975:0.025")
				}
				s.Threads = threads
				for b.Loop() {
					summary := sweep.NewSummary(s.Columns())
					scenariotest.Must(b, s.Run(b.Context(), 0, func(rows []sweep.Row) error { summary.Add(rows); return nil }))
				}
				b.ReportMetric(float64(b.N*s.Len())/b.Elapsed().Seconds(), "runs/s")
			})
		}
	}
}
