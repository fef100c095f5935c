package scenario_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/scenariotest"
)

func melee(t *testing.T, seed int) *scenario.Scenario {
	s, err := scenario.Load("../../testdata/melee.yaml", scenario.Options{})
	scenariotest.Must(t, err)
	s.Seed = uint64(seed)
	return s
}

func started(t *testing.T, s *scenario.Scenario) *scenario.Run {
	run, err := s.Start(s.Seed)
	scenariotest.Must(t, err)
	return run
}

func TestAMeleeKeepsItsRulesOnAHundredSeeds(t *testing.T) {
	t.Parallel()
	var run *scenario.Run
	s := melee(t, 1)
	for seed := range uint64(100) {
		var err error
		run, err = s.Restart(run, seed)
		scenariotest.Must(t, err)
		stage := run.World.Stage
		for !run.Done() {
			scenariotest.Must(t, run.Tick())
			for a := range run.World.Crowd.Actors() {
				if !stage.Map.Fits(stage.Pawns[a].Pos, stage.Traits(a).Radius) {
					t.Fatalf("with seed %d, %s is in a wall or a shut door on tick %d", seed, run.World.Crowd.Name(a), stage.Now)
				}
			}
		}
		failures, err := run.Failures()
		if err != nil || len(failures) > 0 || scenariotest.Metrics(t, run)["ants"] < 2 {
			t.Fatalf("seed %d: %v %v", seed, failures, err)
		}
		fresh, err := s.Start(seed)
		scenariotest.Must(t, err)
		fresh.World.Crowd.NeverSleep = seed%2 == 0
		if seed%3 == 0 {
			inspect.NewWitness(fresh.World.Crowd, 0)
			fresh.Trace(func(*ai.Record) {})
		}
		scenariotest.Must(t, fresh.Finish())
		if fresh.World.Hash() != run.World.Hash() {
			t.Fatalf("with seed %d, sleep, tracing or using a world again has changed the run", seed)
		}
	}
}

func TestRestoringOnEveryTickChangesNothingInAMelee(t *testing.T) {
	t.Parallel()
	for seed := range 6 {
		relay(t, melee(t, seed), 17, seed%2 == 0)
	}
}

func TestGoingBackAndReloadingHoldAcrossSpawnsAndDoors(t *testing.T) {
	t.Parallel()
	for seed := range 20 {
		s := melee(t, seed)
		run := started(t, s)
		var moments []*scenario.Snapshot
		for !run.Done() {
			if run.Now()%50 == 7 {
				moments = append(moments, &scenario.Snapshot{})
				run.Save(moments[len(moments)-1])
			}
			scenariotest.Must(t, run.Tick())
		}
		want := run.World.Hash()
		for _, then := range moments {
			scenariotest.Must(t, run.Restore(then))
			scenariotest.Must(t, run.Finish())
			if run.World.Hash() != want {
				t.Fatalf("with seed %d, going back to tick %d gives another end", seed, then.World.Stage.Now())
			}
		}
		scenariotest.Must(t, run.Restore(moments[seed%len(moments)]))
		scenariotest.Must(t, run.Reload(melee(t, seed)))
		scenariotest.Must(t, run.Finish())
		if run.World.Hash() != want {
			t.Fatalf("with seed %d, reloading the same files gives another end", seed)
		}
	}
}

func TestAReloadReachesTheSpawnedAndThoseToCome(t *testing.T) {
	const text = `
duration: 2s
templates: {imp: {brain: imp, speed: 100}}
timeline: [{at: 0s, spawn: {template: imp, at: [100, 100]}}, {at: 1.5s, spawn: {template: imp, at: [900, 100]}}]
brains: {imp: {tree: {set_color: red}}}
expect: [{finally: 'count(imp, color(it) == "blue") == 2'}]`
	run := scenariotest.Start(t, text)
	for run.Now() < 60 {
		scenariotest.Must(t, run.Tick())
	}
	scenariotest.Must(t, run.Reload(scenariotest.Start(t, strings.NewReplacer("red", "blue", "100}}\n", "300}}\n").Replace(text)).Scenario))
	scenariotest.Must(t, run.Finish())
	failures, err := run.Failures()
	if late, _ := run.World.Find("imp[1]"); len(failures) > 0 || err != nil || late.Stage.Traits(late.Actor).Speed != 300 {
		t.Errorf("got %v and %v", failures, err)
	}
}

func TestSpawningAndDespawningKeepsMemoryFlat(t *testing.T) {
	run := started(t, melee(t, 1))
	heapAt := func(seconds int) int64 {
		for int(run.Now()) < seconds*ai.TicksPerSecond {
			scenariotest.Must(t, run.Tick())
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // pools take two
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc)
	}
	early := heapAt(60)
	// The caches of paths are bounded, but still filling.
	if growth := heapAt(360) - early; growth > 500<<10 || len(run.World.Stage.Pawns) > 100 || run.World.Stage.Born(0) < 1000 {
		t.Errorf("%d births left %d more bytes and %d actors", run.World.Stage.Born(0), growth, len(run.World.Stage.Pawns))
	}
}

func TestEndlessSpawningIsAFault(t *testing.T) {
	run := scenariotest.Start(t, `
templates: {cell: {brain: cell, solid: false}}
timeline: [{at: 0s, spawn: {template: cell, at: [50, 50]}}]
brains: {cell: {tree: {spawn: {template: cell, count: 600}}}}`)
	scenariotest.ErrorHas(t, run.Finish(), "tick 2: cannot spawn cell: the world is over the limit of 200000 spawned pawns")
	run = scenariotest.Start(t, `
templates: {cell: {brain: cell}}
timeline: [{at: 0s, spawn: {template: cell, at: [50, 50]}}]
brains: {cell: {tree: {spawn: cell}}}`)
	err := run.Finish()
	scenariotest.ErrorHas(t, err, ":4:31: pawn cell[")
	scenariotest.ErrorHas(t, err, "solid pawns would cover the map twice over")
}

func TestDiffAndStoriesTellOfTheSpawned(t *testing.T) {
	var sides [2]explain.Side
	for i, imps := range []string{"1", "2"} {
		s := scenariotest.Start(t, `
duration: 1s
templates: {imp: {solid: false}}
timeline: [{at: 5t, spawn: {template: imp, at: [50, 50], count: `+imps+`}}]`).Scenario
		sides[i] = explain.Side{Name: imps, Game: s, Start: s.About().Start()}
	}
	got, err := explain.Diff(t.Context(), sides, 1)
	if err != nil || !strings.Contains(got, "In 1, there is no imp[1].") || !strings.Contains(got, "In 2, imp[1] appears at [50, 50]") {
		t.Errorf("got (%v):\n%s", err, got)
	}
	run, err := sides[1].Game.Begin(sides[1].Start)
	scenariotest.Must(t, err)
	story := explain.NewStory(run, "imps", 1)
	sim.Follow(run, story.Note, story.Wants)
	scenariotest.Must(t, sim.Finish(t.Context(), run, nil))
	var text strings.Builder
	if err := story.Write(&text); err != nil || !strings.Contains(text.String(), "imp[1]  appears") {
		t.Errorf("got (%v):\n%s", err, &text)
	}
}
