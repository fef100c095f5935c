package scenario_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/controller"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/braingen"
)

const generatedTicks = 100

func TestMain(m *testing.M) { braingen.Main(m, 300) }

func generated(brain braingen.Brain, pawns, timeline string) string {
	return fmt.Sprintf("duration: %dt\npawns: %s\nbrains:\n%stimeline:\n%s", generatedTicks, pawns, brain.YAML, timeline)
}

const (
	solo  = "[{name: bot, at: [500, 500], brain: main}]"
	squad = "[{name: bot, count: 3, solid: false, brain: main}]"
)

func drawSquad(t *rapid.T) string {
	brain := braingen.Draw(t, rapid.Bool().Draw(t, "social"))
	return generated(brain, squad, braingen.Timeline(t, "bot[1]", generatedTicks))
}

// That every generated run ends also shows that no tick hangs.
func TestEveryStartHasOneEndAndEveryEnterOneExit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := start(t, drawSquad(t))
		type key struct {
			actor ai.Actor
			part  *outline.Part
		}
		open := map[key]bool{}
		run.World.Trace(func(r *ai.Record) {
			begins := r.Kind == ai.StartRecord || r.Kind == ai.EnterRecord
			ends := r.Kind == ai.EndRecord || r.Kind == ai.ExitRecord
			if !begins && !ends {
				return
			}
			if open[key{r.Actor, r.Part}] == begins {
				t.Fatalf("out of turn: %s", traceLine(run.World.Crowd, r))
			}
			for _, child := range r.Part.Children {
				if open[key{r.Actor, child}] {
					t.Fatalf("%s is still open at: %s", child.Title(), traceLine(run.World.Crowd, r))
				}
			}
			open[key{r.Actor, r.Part}] = begins
		})
		must(t, run.Finish())
		for a := range ai.Actor(3) {
			must(t, run.World.Controller(a).UnPossess())
		}
		for k, isOpen := range open {
			if isOpen {
				t.Fatalf("%s never ended", k.part.Title())
			}
		}
	})
}

func TestSleepingIsNeverObservable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := drawSquad(t)
		sleeping, awake := start(t, text), start(t, text)
		awake.World.Crowd.NeverSleep = true
		for !awake.Done() {
			must(t, sleeping.Tick())
			must(t, awake.Tick())
			if sleeping.World.Hash() != awake.World.Hash() {
				t.Fatalf("the worlds differ after tick %d of\n%s", awake.World.Now()-1, text)
			}
		}
		traced, awake := start(t, text), start(t, text)
		awake.World.Crowd.NeverSleep = true
		if diff := cmp.Diff(traceOf(t, awake), traceOf(t, traced)); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
		if traced.World.Hash() != sleeping.World.Hash() {
			t.Fatalf("tracing changed the result of\n%s", text)
		}
	})
}

func TestPassingOverQuietTicksAndReusingAWorldAreNeverObservable(t *testing.T) {
	const checks = `
metrics: {mean: {mean: "jumps(bot[0]) + 0.1"}, time: {time: "alive(bot[1])"}, first: {first: "jumps(bot[2]) > 0"}}
expect: [{at: 40t, that: "jumps(bot[0]) > 99"}, {by: 70t, that: "not alive(bot[0])"}, {never: "alive(bot[0])", from: 55t}]
`
	rapid.Check(t, func(t *rapid.T) {
		text := drawSquad(t) + checks
		plain := start(t, text)
		for !plain.Done() {
			must(t, plain.Tick())
		}
		var reused *scenario.Run
		for _, seed := range []uint64{7, plain.Seed} {
			var err error
			reused, err = plain.Restart(reused, seed)
			must(t, err)
			must(t, reused.Finish())
		}
		outcome := func(run *scenario.Run) string {
			failures, err := run.Failures()
			return fmt.Sprint(run.World.Hash(), metrics(t, run), failures, err)
		}
		if diff := cmp.Diff(outcome(plain), outcome(reused)); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
	})
}

func TestTwoPawnsWithOneBrainShareNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		brain := braingen.Draw(t, false)
		own := braingen.Timeline(t, "bot", generatedTicks)
		pair := "[{name: other, at: [900, 900], brain: main}, " + solo[1:]
		alone := traceOf(t, start(t, generated(brain, solo, own)))
		beside := traceOf(t, start(t, generated(brain, pair, own+braingen.Timeline(t, "other", generatedTicks))), 1)
		if diff := cmp.Diff(alone, beside); diff != "" {
			t.Fatalf("%s\n%s", brain.YAML, diff)
		}
	})
}

func TestYAMLAndTheBuilderGiveTheSameTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		brain := braingen.Draw(t, true)
		text := generated(brain, squad, braingen.Timeline(t, "bot", generatedTicks))
		built, err := ai.Compile(brain.Built, controller.NewRegistry())
		must(t, err)
		fromYAML, fromGo := start(t, text), start(t, text)
		must(t, fromGo.World.Crowd.Reload(fromGo.Programs()[0], built))
		if diff := cmp.Diff(traceOf(t, fromYAML), traceOf(t, fromGo)); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
		if fromYAML.World.Hash() != fromGo.World.Hash() {
			t.Fatalf("the hashes differ for\n%s", text)
		}
	})
}
