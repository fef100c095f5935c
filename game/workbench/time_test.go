package workbench_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"
	"pgregory.net/rapid"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/pawn"
)

func TestTheSameInputRunsAgainUnderANewValueWithAGhost(t *testing.T) {
	w := openLevel(t)
	for range 100 {
		w.Step(sim.Input{Keys: 1 << pawn.KeyS})
	}
	old := w.Run().(*scenario.Run).World.Hash()
	seek(w, 30)
	scenariotest.Must(t, w.Set("threshold", "5000"))
	play(w, 70)
	seek(w, 100)
	now := w.Run().(*scenario.Run).World
	ghost := w.Ghost()
	if sim.HashOf(ghost) != old || now.Stage.Pawns[0].Pos != ghost.(*scenario.Run).World.Stage.Pawns[0].Pos || now.Stage.Pawns[1].Color.String() != "blue" {
		t.Errorf("the player is at %v, and its ghost at %v", now.Stage.Pawns[0].Pos, ghost.(*scenario.Run).World.Stage.Pawns[0].Pos)
	}
	if lanes := w.Lanes(); !slices.Equal(lanes.Names, []string{"Far", "Near"}) || lanes.Spans[len(lanes.Spans)-1] != (workbench.Span{From: 30, To: 100, Lane: 1}) {
		t.Errorf("the lanes are %+v", lanes)
	}
	seek(w, 50)
	scenariotest.Must(t, w.TakeOver())
	at := w.Run().(*scenario.Run).World.Stage.Pawns[0].Pos
	play(w, 20)
	if w.End() != 70 || w.Run().(*scenario.Run).World.Stage.Pawns[0].Pos != at {
		t.Error("the old input has gone on after taking over")
	}
}

func TestAFaultCanBeMendedWhereItHappened(t *testing.T) {
	w := openLevel(t)
	scenariotest.Must(t, fill(t, w, "selector/service[0]", "Distance", "5 % (12 - round(time * 60))"))
	play(w, 30)
	if w.Fault() == nil || w.End() != 12 {
		t.Fatalf("at %d the fault is %v", w.Now(), w.Fault())
	}
	scenariotest.Must(t, w.Undo())
	play(w, 30)
	if w.Fault() != nil || w.Now() != 42 || replayed(t, w) != w.Run().(*scenario.Run).World.Hash() {
		t.Errorf("at %d the fault is %v", w.Now(), w.Fault())
	}
}

func TestEveryTickComesBackAsItWasAndTheWholeReplays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := open(t, "patrol", "south")
		hashes := map[ai.Tick]game.Hash{}
		note := func(err error) {
			scenariotest.Must(t, err)
			for tick := range hashes {
				if tick > w.Now() {
					delete(hashes, tick)
				}
			}
			hashes[w.Now()] = w.Run().(*scenario.Run).World.Hash()
		}
		for range 12 {
			switch rapid.IntRange(0, 8).Draw(t, "action") {
			case 0:
				note(w.Set("sight", rapid.SampledFrom([]string{"300", "1500"}).Draw(t, "sight")))
			case 1:
				note(w.Poke(sim.Poke{Pawn: "south", Place: gmath.Vec{X: 700, Y: 900}}))
			case 2:
				note(w.Poke(sim.Poke{Pawn: "south", Key: "Noise", Value: rapid.SampledFrom([]string{"[900, 900]", "none"}).Draw(t, "noise")}))
			case 3:
				note(w.Rerun())
				note(fill(t, w, "Chase", "cooldown", rapid.SampledFrom([]string{"1s", "2s"}).Draw(t, "cooldown")))
			case 4:
				note(w.TakeOver())
			case 5, 6:
				seek(w, ai.Tick(rapid.IntRange(0, int(w.End())).Draw(t, "tick")))
			default:
				input := sim.Input{Keys: uint64(rapid.IntRange(0, 15).Draw(t, "keys"))}
				for range rapid.IntRange(1, 150).Draw(t, "ticks") {
					w.Step(input)
					if hashes[w.Now()] == 0 {
						hashes[w.Now()] = w.Run().(*scenario.Run).World.Hash()
					}
				}
			}
			if want := hashes[w.Now()]; want != 0 && want != w.Run().(*scenario.Run).World.Hash() {
				t.Fatalf("tick %d is not as it was", w.Now())
			}
			if witness, whole := w.Witness(); !whole || !strings.HasPrefix(witness.Why(), "south") {
				t.Fatalf("at %d nothing is known of why", w.Now())
			}
		}
		seek(w, w.End())
		if replayed(t, w) != w.Run().(*scenario.Run).World.Hash() {
			t.Fatal("the recording ends elsewhere")
		}
	})
}

func TestAPawnPickedLateIsExplainedAsIfWatchedAllAlong(t *testing.T) {
	w := open(t, "patrol", "west")
	play(w, 900)
	w.Watch(3)
	for _, tick := range []ai.Tick{700, 130, 899} {
		seek(w, tick)
		run, err := w.Scenario().Begin(sim.Start{Seed: 1, Duration: ai.Duration(tick-1) + 1})
		scenariotest.Must(t, err)
		want, err := explain.WhyAtEnd(t.Context(), run, inspect.Agent{Crowd: run.Crowd(), Actor: 3}.Identity())
		if witness, whole := w.Witness(); err != nil || !whole || witness.Why() != want || w.Lanes().Known != 900 {
			t.Errorf("at %d, want:\n%s", tick, want)
		}
	}
}

func TestHistoryStaysWithinItsBytes(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "many.yaml", "pawns: [{name: many, count: 100000, solid: false}]")
	w := open(t, "many.yaml", "many[0]")
	play(w, 20*ai.TicksPerSecond)
	if bytes := w.HistoryBytes(); bytes > workbench.MaxHistoryBytes || bytes < workbench.MaxHistoryBytes/3 {
		t.Errorf("it takes %d bytes", bytes)
	}
}

// BenchmarkSeek jumps about in ten minutes of heist, with a person who paces in the first room.
func BenchmarkSeek(b *testing.B) {
	const length = 10 * 60 * ai.TicksPerSecond
	w := open(b, "heist", "hall")
	for tick := range length {
		w.Step(sim.Input{Keys: 1 << (pawn.KeyLeft + pawn.Key(tick/20%2))})
		if tick%(length/20) == 0 {
			scenariotest.Must(b, fill(b, w, "Chase", "cooldown", ai.Duration(tick).String()))
		}
	}
	if w.End() != length {
		b.Fatal("the game ended at ", w.End())
	}
	var worst time.Duration
	for random := rand.New(rand.NewPCG(1, 2)); b.Loop(); {
		began := time.Now()
		seek(w, ai.Tick(random.IntN(length)))
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(w.HistoryBytes())/(1<<20), "history-MiB")
}
