package controller_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn/geom"
)

func TestCrowdsDoNotLock(t *testing.T) {
	const door = "map:\n  tiles: |\n    .....#.....\n    .....#.....\n    ...........\n    .....#.....\n    .....#.....\n"
	for name, text := range map[string]string{
		"through a door": door + "pawns: [{name: g, count: 12, area: [0, 0, 500, 500], brain: b}]\n" +
			"brains: {b: {tree: {sequence: [{move_to: [1000, 250]}, despawn]}}}",
		"both ways through a door": door + "pawns: [{name: g, count: 8, brain: b}]\n" +
			"brains: {b: {tree: {sequence: [{patrol: [[100, 250], [1000, 250]]}, despawn]}}}",
		"to one point": "pawns: [{name: g, count: 12, brain: b}]\n" +
			"brains: {b: {tree: {sequence: [{move_to: [2000, 2000]}, despawn]}}}",
		"round one route": "pawns: [{name: g, count: 6, brain: b}]\n" +
			"brains: {b: {tree: {sequence: [{patrol: [[500, 500], [1500, 500], [1500, 1500], [500, 1500]]}, despawn]}}}",
		"head on": "pawns: [{name: g, count: 1, at: [500, 500], brain: b}, {at: [1500, 500], brain: b}]\n" +
			"brains: {b: {tree: {sequence: [{patrol: [[500, 500], [1500, 500]]}, despawn]}}}",
	} {
		for seed := range 20 {
			run := scenariotest.Finished(t, fmt.Sprintf("seed: %d\nduration: 30s\nwin: not any(g, alive(it))\n%s", seed, text))
			if !run.Outcome.Won {
				t.Errorf("%s, with seed %d: some never arrived", name, seed)
			}
		}
	}
}

// The index takes short cuts for cones, walls and events that all have had.
func TestCrowdsSenseWhatLookingAtEveryoneWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := scenariotest.Start(t, fmt.Sprintf(`%s
pawns:
  - {count: 30, facing: %v, sight: {range: 1200, angle: %v}, solid: false, brain: b}
  - {count: 300, team: other, radius: 1, solid: false}
brains: {b: {blackboard: {From: pawn}, tree: {sequence: [{set: {From: sender("hey")}}, {send: {event: hey, to: team, radius: 400}}]}}}`,
			drawMaze(t, rapid.IntRange(1, 2).Draw(t, "block")), rapid.IntRange(0, 359).Draw(t, "facing"), rapid.SampledFrom([]int{5, 60, 180, 300, 360}).Draw(t, "angle")))
		scenariotest.Must(t, run.Tick())
		scenariotest.Must(t, run.Tick())
		stage := run.World.Stage
		for a := range ai.Actor(30) {
			seen, sender := ai.None, ai.None
			distance := func(other ai.Actor) float64 { return geom.Dist(stage.Pawns[a].Pos, stage.Pawns[other].Pos) }
			for other := range ai.Actor(330) {
				if other >= 30 && stage.CanSee(a, stage.Pawns[other].Pos) && (seen == ai.None || distance(other) < distance(seen)) {
					seen = other
				}
				if other < 30 && other != a && sender == ai.None && distance(other) <= 400 {
					sender = other
				}
			}
			if got, from := stage.SeenEnemy(a), run.World.Controller(a).Blackboard().Get("From").Actor(); got != seen || from != sender {
				t.Fatalf("pawn %d sees %d and heard %d, want %d and %d", a, got, from, seen, sender)
			}
		}
	})
}
