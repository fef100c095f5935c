package owngame_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/brainfile"
	"github.com/btarena/arena/ai/bt"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/owngame"
	"github.com/btarena/arena/internal/scenariotest"
)

// table is a game that runs its own crowd, under the workbench.
type table struct {
	*testing.T
	crowd *ai.Crowd
	live  *owngame.Live
	bench *workbench.Workbench
}

func brainText(step int) []byte {
	return fmt.Appendf(nil, "params: {step: %d} # a tick\nblackboard: {N: int}\ntree: {name: Count, set: {N: N + $step}}\n", step)
}

func sitDown(t *testing.T, programs ...*ai.Program) *table {
	tb := &table{T: t, crowd: ai.NewCrowd(1, nil)}
	for _, p := range programs {
		tb.add(p)
	}
	live, game, err := owngame.NewLive(tb.crowd)
	scenariotest.Must(t, err)
	live.Step = func() { scenariotest.Must(t, tb.crowd.Tick()) }
	tb.live = live
	tb.bench, err = workbench.New(game, workbench.Options{})
	scenariotest.Must(t, err)
	return tb
}

func (tb *table) add(p *ai.Program) ai.Actor {
	a, err := tb.crowd.Add(ai.Spawn{Name: p.Name, Program: p})
	scenariotest.Must(tb, err)
	return a
}

// counts checks how far a newcomer gets in a tick.
func (tb *table) counts(p *ai.Program, want int64) {
	tb.Helper()
	a := tb.add(p)
	tb.bench.Step(sim.Input{})
	if got := tb.crowd.Blackboard(a).Get("N").Int; got != want {
		tb.Errorf("a new %s counts to %d, want %d", p.Name, got, want)
	}
}

func TestSlidersEditsAndFilesReachTheAgentsToCome(t *testing.T) {
	t.Chdir(t.TempDir())
	scenariotest.Must(t, errors.Join(os.Mkdir("brains", 0o777), os.WriteFile("brains/ant.yaml", brainText(1), 0o666)))
	ant, err := brainfile.LoadFS(os.DirFS("brains"), "ant.yaml", bt.NewRegistry())
	scenariotest.Must(t, err)
	tb := sitDown(t, ant)
	scenariotest.Must(t, tb.crowd.SetParams(ai.Params{}.Set("step", ai.ValueOf(2))))
	tb.counts(ant, 2)

	scenariotest.Must(t, tb.bench.Set("ant.step", "3"))
	tb.counts(ant, 3)
	_, err = tb.bench.Save()
	text, unread := os.ReadFile("brains/ant.yaml")
	if err != nil || unread != nil || !bytes.Equal(text, brainText(3)) {
		t.Errorf("saved (%v, %v):\n%s", err, unread, text)
	}

	scenariotest.Must(t, errors.Join(tb.crowd.SetParams(nil), os.WriteFile("brains/ant.yaml", brainText(40), 0o666)))
	tb.bench.Poll()
	tb.counts(ant, 40)

	_, err = tb.bench.Fill(tb.bench.Brain().Outline().Parts[1], 0, "N + 500")
	scenariotest.Must(t, err)
	tb.counts(ant, 500)
	scenariotest.Must(t, tb.bench.Undo())
	tb.counts(ant, 40)
}

func TestABrainThatComesLateCanBeTweaked(t *testing.T) {
	t.Chdir(t.TempDir())
	bee, err := brainfile.LoadFS(fstest.MapFS{"brains/bee.yaml": {Data: brainText(1)}}, "brains/bee.yaml", bt.NewRegistry())
	scenariotest.Must(t, err)
	wasp, err := ai.Compile(ai.Define("wasp", bt.Set("N", "$step")).Key("N", ai.Int).Param("step", ai.ValueOf(1)), bt.NewRegistry())
	scenariotest.Must(t, err)
	tb := sitDown(t)
	tb.counts(bee, 1)
	tb.counts(wasp, 1)
	if !tb.live.HasMetMore() || tb.crowd.Program(0) != bee {
		t.Fatal("it has not met the brains, or has put another in place of one that was not edited")
	}
	scenariotest.Must(t, errors.Join(tb.bench.Refresh(), tb.bench.Set("bee.step", "2"), tb.bench.Set("wasp.step", "3")))
	tb.counts(bee, 2)
	tb.counts(wasp, 3)
	if paths, err := tb.bench.Save(); err != nil || !slices.Equal(paths, []string{filepath.Join("brains", "bee.yaml")}) {
		t.Errorf("saved %v (%v)", paths, err)
	}
	tb.bench.Watch(1)
	_, err = tb.bench.Form(tb.bench.Brain().Outline().Parts[1])
	scenariotest.ErrorHas(t, err, "it is edited in Go")

	tb.crowd = ai.NewCrowd(2, nil)
	scenariotest.Must(t, tb.live.Attach(tb.crowd))
	tb.counts(bee, 2)
	tb.counts(wasp, 3)
}
