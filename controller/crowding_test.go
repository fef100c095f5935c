package controller_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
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

func TestCrowdsComeToRestOnAHundredSeeds(t *testing.T) {
	for _, name := range []string{"doorway", "one-point"} {
		s, err := scenario.Load("testdata/"+name+".yaml", scenario.Options{})
		scenariotest.Must(t, err)
		for seed := range uint64(100) {
			run, err := s.Start(seed)
			scenariotest.Must(t, err)
			scenariotest.Must(t, run.Finish())
			if failures, err := run.Failures(); failures != nil || err != nil {
				t.Errorf("%s with seed %d: %v %v", name, seed, failures, err)
			}
		}
	}
}

// crossing has each pawn go to the other side, and leave. Result is 1 if it got there and 2 if it failed.
const crossing = `
duration: 900s
brains:
  cross:
    params: {by: 0}
    blackboard: {Goal: vec, Result: int}
    tree:
      sequence:
        - set: {Goal: "position(self) + [$by, 0]"}
        - selector: [{sequence: [{move_to: {target: Goal, within: 50}}, {set: {Result: 1}}]}, {set: {Result: 2}}]
        - despawn
pawns:
`

// twoRooms has some rows of tiles for the passage between them.
func twoRooms(passage ...string) string {
	const rows, room = 15, "................"
	text := "map:\n  tiles: |\n"
	for row := range rows {
		middle := strings.Repeat("#", len(passage[0]))
		if i := row - (rows-len(passage))/2; i >= 0 && i < len(passage) {
			middle = passage[i]
		}
		text += "    " + room + middle + room + "\n"
	}
	return text + crossing
}

// bothWays puts a group in each room.
func bothWays(passage, count int, radius, speed float64) string {
	const group = "  - {count: %d, radius: %v, speed: %v, area: [%d, 50, 1100, 1400], brain: cross, params: {by: %d}}\n"
	far := 2000 + 100*passage
	return fmt.Sprintf(group, count, radius, speed, 50, far) + fmt.Sprintf(group, count, radius, speed, 50+far, -far)
}

// watchCrowd runs until all have left, checks walls and overlaps as it goes, and returns how many failed.
func watchCrowd(t scenariotest.Failer, run *scenario.Run) (failed int) {
	const spawnsAreApart = 2 * ai.TicksPerSecond
	stage := run.World.Stage
	for slices.ContainsFunc(stage.Pawns, func(p pawn.Pawn) bool { return p.Alive() }) {
		if run.Done() {
			t.Fatalf("with seed %d some are still walking", run.World.Seed)
		}
		scenariotest.Must(t, run.Tick())
		for a := ai.Actor(0); int(a) < len(stage.Pawns) && stage.Now%10 == 0; a++ {
			radius := stage.Traits(a).Radius
			if clearance(stage.Map, stage.Pawns[a].Pos, radius) < radius-1e-6 {
				t.Fatalf("pawn %d is in a wall at %v", a, stage.Pawns[a].Pos)
			}
			for b := ai.Actor(0); b < a && stage.Now > spawnsAreApart && stage.Pawns[a].Alive(); b++ {
				if stage.Pawns[b].Alive() && stage.Gap(a, b) < -0.06*radius {
					t.Fatalf("with seed %d, on tick %d, pawns %d and %d overlap by %v", run.World.Seed, stage.Now, a, b, -stage.Gap(a, b))
				}
			}
		}
	}
	for a := range ai.Actor(len(stage.Pawns)) {
		failed += int(run.World.Controller(a).Blackboard().Get("Result").Int) - 1
	}
	return failed
}

func TestCrowdsGetThroughPassagesBothWays(t *testing.T) {
	bent := []string{"....######", "###.######", "###.##....", "###.##.###", "###....###"}
	for name, text := range map[string]string{
		"a door":          twoRooms(".") + bothWays(1, 100, 42, 600),
		"a corridor":      twoRooms("........") + bothWays(8, 40, 42, 600),
		"a bent corridor": twoRooms(bent...) + bothWays(10, 30, 42, 600),
		"a wide corridor": twoRooms("......", "......") + bothWays(6, 40, 42, 600),
		"a tight fit":     twoRooms("....") + bothWays(4, 20, 50, 600),
		"slowly":          twoRooms("....") + bothWays(4, 6, 42, 60),
		"fast":            twoRooms("....") + bothWays(4, 40, 42, 6000),
		"of many sizes":   twoRooms("....") + bothWays(4, 10, 42, 600) + bothWays(4, 10, 20, 900) + bothWays(4, 5, 50, 300),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range 3 {
				if failed := watchCrowd(t, scenariotest.Start(t, fmt.Sprintf("seed: %d\n%s", seed, text))); failed > 0 {
					t.Errorf("with seed %d, %d were blocked", seed, failed)
				}
			}
		})
	}
}

func TestEveryWalkEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := fmt.Sprintf("seed: %d\n%s%s", rapid.IntRange(0, 1000).Draw(t, "seed"), drawMaze(t, 2), crossing)
		for _, by := range []int{900, -900} {
			radius, speed := rapid.SampledFrom([]int{42, 20, 50, 70}).Draw(t, "radius"), rapid.SampledFrom([]int{600, 300, 3000}).Draw(t, "speed")
			text += fmt.Sprintf("  - {count: 6, radius: %d, speed: %d, brain: cross, params: {by: %d}}\n", radius, speed, by)
		}
		watchCrowd(t, scenariotest.Start(t, text))
	})
}

func TestNoPlaceInPawnOrderWinsACorridor(t *testing.T) {
	const seeds = 200
	firstWins := 0
	for seed := range seeds {
		run := scenariotest.Start(t, fmt.Sprintf("seed: %d\n%s", seed, twoRooms("..............")+bothWays(14, 1, 42, 600)))
		pawns := run.World.Stage.Pawns
		for pawns[0].Alive() && pawns[1].Alive() {
			scenariotest.Must(t, run.Tick())
		}
		if pawns[1].Alive() {
			firstWins++
		}
	}
	if firstWins < seeds*2/5 || firstWins > seeds*3/5 {
		t.Errorf("the first pawn gets there first on %d of %d seeds", firstWins, seeds)
	}
}

// A great crowd has longer rounds, and a snapshot may fall in the middle of one.
func TestAJamGoesOnAlikeFromASnapshotAndOnTwoThreads(t *testing.T) {
	const extras = "  - {count: 2500, radius: 1, area: [0, 0, 300, 1500]}\n"
	for _, more := range []string{"", extras} {
		text := twoRooms("..") + bothWays(2, 40, 42, 600) + more
		run := scenariotest.Start(t, text)
		for range 251 {
			scenariotest.Must(t, run.Tick())
		}
		var file bytes.Buffer
		scenariotest.Must(t, replay.WriteSnapshot(&file, run))
		restored, err := replay.ReadSnapshot(&file, nil)
		scenariotest.Must(t, err)
		run.World.Crowd.Threads = 1
		restored.World.Crowd.Threads = 2
		for tick := range 200 {
			scenariotest.Must(t, errors.Join(run.Tick(), restored.Tick()))
			if run.World.Hash() != restored.World.Hash() {
				t.Fatalf("they differ %d ticks on", tick)
			}
		}
	}
}

func TestAPileEndsUpApartAndStill(t *testing.T) {
	run := scenariotest.Finished(t, "duration: 60s\npawns: [{count: 40, at: [2000, 2000]}, {count: 40, radius: 10, at: [2000, 2000]}, {radius: 300, at: [2010, 2000]}]")
	stage := run.World.Stage
	for a := range ai.Actor(len(stage.Pawns)) {
		for b := range a {
			if stage.Gap(a, b) < -0.01 {
				t.Fatalf("pawns %d and %d overlap by %v", a, b, -stage.Gap(a, b))
			}
		}
	}
	if !stage.Still() {
		t.Error("they are still being pushed")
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

func TestALonePawnWalksAlikeHoweverManyOthersThereAre(t *testing.T) {
	const lone = "duration: 50t\nmap: {size: [40000, 40000]}\nbrains: {b: {tree: {sequence: [{wait: 7t}, {move_to: [300, 300]}, {wait: 1t}, {dodge: [0, 0]}]}}}\n" +
		"pawns:\n  - {at: [100, 100], brain: b}\n"
	want := scenariotest.Finished(t, lone).World.Stage.Pawns[0].Pos
	for _, count := range []int{100, 3000} {
		run := scenariotest.Finished(t, lone+fmt.Sprintf("  - {count: %d, area: [5000, 5000, 30000, 30000]}", count))
		if got := run.World.Stage.Pawns[0].Pos; got != want {
			t.Errorf("among %d it gets to %v, and alone to %v", count, got, want)
		}
	}
}
