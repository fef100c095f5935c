package agent_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/internal/braingen"
	"github.com/btarena/arena/internal/scenariotest"
)

func TestMain(m *testing.M) { braingen.Main(m, 300) }

const solo = "[{name: bot, at: [500, 500], brain: main}]"

// That every generated run ends also shows that no tick hangs.
func TestEveryStartHasOneEndAndEveryEnterOneExit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := scenariotest.Start(t, scenariotest.DrawSquad(t))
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
				t.Fatalf("out of turn: %s", scenariotest.TraceLine(run.World.Crowd, r))
			}
			for _, child := range r.Part.Children {
				if open[key{r.Actor, child}] {
					t.Fatalf("%s is still open at: %s", child.Title(), scenariotest.TraceLine(run.World.Crowd, r))
				}
			}
			open[key{r.Actor, r.Part}] = begins
		})
		scenariotest.Must(t, run.Finish())
		for a := range ai.Actor(3) {
			scenariotest.Must(t, run.World.Controller(a).UnPossess())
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
		text := scenariotest.DrawSquad(t)
		sleeping, awake := scenariotest.Start(t, text), scenariotest.Start(t, text)
		awake.World.Crowd.NeverSleep = true
		for !awake.Done() {
			scenariotest.Must(t, sleeping.Tick())
			scenariotest.Must(t, awake.Tick())
			if sleeping.World.Hash() != awake.World.Hash() {
				t.Fatalf("the worlds differ after tick %d of\n%s", awake.World.Now()-1, text)
			}
		}
		traced, awake := scenariotest.Start(t, text), scenariotest.Start(t, text)
		awake.World.Crowd.NeverSleep = true
		if diff := cmp.Diff(scenariotest.TraceOf(t, awake), scenariotest.TraceOf(t, traced)); diff != "" {
			t.Fatalf("%s\n%s", text, diff)
		}
		if traced.World.Hash() != sleeping.World.Hash() {
			t.Fatalf("tracing changed the result of\n%s", text)
		}
	})
}

func TestFollowingPlansInColumnsIsNeverObservable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		brain := braingen.Draw(t, rapid.Bool().Draw(t, "social"))
		yaml := strings.ReplaceAll(brain.YAML, "shared: true", "shared: false") // which would keep them in order
		text := scenariotest.Generated(braingen.Brain{YAML: yaml}, "[{name: bot, count: 24, solid: false, brain: main}]",
			braingen.Timeline(t, "bot[1]", scenariotest.GeneratedTicks)+braingen.Timeline(t, "bot", scenariotest.GeneratedTicks))
		planning, walking := scenariotest.Start(t, text), scenariotest.Start(t, text)
		walking.World.Crowd.NeverSleep = true
		for !walking.Done() {
			scenariotest.Must(t, errors.Join(planning.Tick(), walking.Tick()))
			if planning.World.Hash() != walking.World.Hash() {
				t.Fatalf("the worlds differ after tick %d of\n%s", walking.World.Now()-1, text)
			}
		}
	})
}

func TestTwoPawnsWithOneBrainShareNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		brain := braingen.Draw(t, false)
		own := braingen.Timeline(t, "bot", scenariotest.GeneratedTicks)
		pair := "[{name: other, at: [900, 900], brain: main}, " + solo[1:]
		alone := scenariotest.TraceOf(t, scenariotest.Start(t, scenariotest.Generated(brain, solo, own)))
		beside := scenariotest.TraceOf(t, scenariotest.Start(t, scenariotest.Generated(brain, pair, own+braingen.Timeline(t, "other", scenariotest.GeneratedTicks))), 1)
		if diff := cmp.Diff(alone, beside); diff != "" {
			t.Fatalf("%s\n%s", brain.YAML, diff)
		}
	})
}
