package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// wholeRun times every tick of a scenario, on one thread and with nothing cached.
func wholeRun(b *testing.B, text string) {
	var total, worst time.Duration
	var simulated float64
	for b.Loop() {
		run := start("world.yaml", text, scenario.Options{})
		for !run.Done() {
			began := time.Now()
			run.tick()
			took := time.Since(began)
			total += took
			worst = max(worst, took)
		}
		simulated += ai.Tick(run.Duration).Seconds()
	}
	b.ReportMetric(simulated/total.Seconds(), "x-real-time")
	b.ReportMetric(worst.Seconds()*1000, "ms/worst-tick")
}

func BenchmarkBattle(b *testing.B) {
	battle := workloadText("battle")
	// The front is ten times as long, so the armies meet as soon and as densely.
	tenfold := strings.NewReplacer("count: 5000", "count: 50000", "20000]", "200000]", "19000]", "190000]").Replace(battle)
	b.Run("10000", func(b *testing.B) { wholeRun(b, battle) })
	b.Run("100000", func(b *testing.B) { wholeRun(b, tenfold) })
}

func BenchmarkPile(b *testing.B) {
	wholeRun(b, `
duration: 5s
map: {size: [20000, 20000]}
pawns:
  - {name: reds, count: 5000, team: red, at: [10000, 10000], brain: b}
  - {name: blues, count: 5000, team: blue, at: [10000, 10000], brain: b}
brains: {b: {blackboard: {Near: pawn}, tree: {set: {Near: nearest_enemy()}}}}`)
}

// BenchmarkChase needs brc202d.map of the Moving AI benchmarks, in the folder that
// ARENA_MOVING_AI names.
func BenchmarkChase(b *testing.B) {
	folder := os.Getenv("ARENA_MOVING_AI")
	if folder == "" {
		b.Skip("ARENA_MOVING_AI is not set")
	}
	wholeRun(b, fmt.Sprintf(`
duration: 10s
map: {file: %q}
player: {brain: rover}
pawns: [{name: pack, count: 5000, brain: chaser}]
brains:
  rover: {tree: {wander: 5000}}
  chaser: {tree: {move_to: player}}`, filepath.Join(folder, "brc202d.map")))
}

// BenchmarkEventNames sends one pawn so many events on every tick, each with a name of its own.
func BenchmarkEventNames(b *testing.B) {
	for _, to := range []string{"player", "all"} {
		for _, names := range []int{100, 1000} {
			text := "player: {brain: listen}\npawns: [{brain: talk}]\nbrains:\n  listen: {tree: {check: event(\"e0\")}}\n  talk:\n    tree:\n      sequence:\n"
			for i := range names {
				text += fmt.Sprintf("        - send: {event: e%d, to: %s}\n", i, to)
			}
			b.Run(fmt.Sprint(to, "-", names), func(b *testing.B) {
				run := start("events.yaml", text, scenario.Options{})
				for b.Loop() {
					run.tick()
				}
			})
		}
	}
}
