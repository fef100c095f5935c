package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
)

func TestContendersDoTheSameWork(t *testing.T) {
	for _, w := range all() {
		_, want := measure(w.contenders[0].build(100), 900)
		for _, c := range w.contenders[1:] {
			if _, got := measure(c.build(100), 900); got != want || want == 0 {
				t.Errorf("%s: %s counts %d, and Arena %d", w.name, c.name, got, want)
			}
		}
	}
}

func perPawn(b *testing.B, sim simulation, pawns int) {
	for range warmUpTicks {
		sim.tick()
	}
	b.ReportAllocs()
	for b.Loop() {
		sim.tick()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*pawns), "ns/pawn")
}

// BenchmarkArena is for profiling; "go run ." makes the comparison.
func BenchmarkArena(b *testing.B) {
	for _, w := range all() {
		for _, pawns := range []int{1000, 100_000} {
			b.Run(fmt.Sprint(w.name, "/", pawns), func(b *testing.B) { perPawn(b, w.contenders[0].build(pawns), pawns) })
		}
	}
}

// hop is jump as a user would write it.
type hop struct{ ai.Sleeper }

func (*hop) Run(c *ai.Context) ai.Status {
	c.WakeAt(controller.Stage(c).Jump(c.Self()))
	return ai.Success
}

func BenchmarkUsersTask(b *testing.B) {
	const text = "pawns: [{count: 1000, solid: false, brain: b}]\n" +
		"brains: {b: {tree: {when: time >= 0, sequence: [TASK, TASK, TASK, TASK, TASK, TASK, TASK, TASK]}}}"
	options := scenario.Options{Registry: controller.NewRegistry().Add(ai.NewInstant("hop", "", &hop{}))}
	for _, task := range []string{"jump", "hop"} {
		b.Run(task, func(b *testing.B) {
			perPawn(b, start("tasks.yaml", strings.ReplaceAll(text, "TASK", task), options), 1000)
		})
	}
}
