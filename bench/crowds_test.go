package main

import (
	"testing"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn/geom"
)

// BenchmarkCrowd runs until all have arrived, by the tests of RVO2's own examples: within one radius of the goal, and within ten.
func BenchmarkCrowd(b *testing.B) {
	b.Run("circle", func(b *testing.B) { cross(b, "circle", 42) })
	b.Run("blocks", func(b *testing.B) { cross(b, "blocks", 420) })
}

func cross(b *testing.B, workload string, near float64) {
	var took time.Duration
	var steps, agentSteps, overlap float64
	for b.Loop() {
		run := start(workload+".yaml", workloadText(workload), scenario.Options{})
		stage := run.World.Stage
		for arrived := 0; arrived < len(stage.Pawns); {
			if run.Done() {
				b.Fatalf("only %d have arrived", arrived)
			}
			began := time.Now()
			run.tick()
			took += time.Since(began)
			steps++
			agentSteps += float64(len(stage.Pawns))
			arrived = 0
			for a := range ai.Actor(len(stage.Pawns)) {
				if geom.Dist(stage.Pawns[a].Pos, run.World.Controller(a).Blackboard().Get("Goal").Vec) <= near {
					arrived++
				}
				for other := range a {
					overlap = max(overlap, -stage.Gap(a, other)/(2*stage.Traits(a).Radius))
				}
			}
		}
	}
	b.ReportMetric(float64(took)/agentSteps, "ns/agent-step")
	b.ReportMetric(steps/float64(b.N), "steps")
	b.ReportMetric(100*overlap, "%-overlap")
}
