package explore_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/scenariotest"
)

func open(t testing.TB, name string, set ...string) explore.Game {
	s, err := scenario.Load(name, scenario.Options{Set: set})
	scenariotest.Must(t, err)
	game, err := s.Explorer()
	scenariotest.Must(t, err)
	return game
}

// planted also returns the kind of its bug, which its description begins with.
func planted(t testing.TB, file string) (explore.Game, explore.Kind) {
	s, err := scenario.Load(file, scenario.Options{})
	scenariotest.Must(t, err)
	kind, _, _ := strings.Cut(s.Description, ".")
	return open(t, file), explore.Kind(kind)
}

func search(t *testing.T, game explore.Game, options explore.Options) *explore.Result {
	t.Helper()
	options.Threads = cmp.Or(options.Threads, 2)
	result, err := explore.Search(t.Context(), game, options)
	scenariotest.Must(t, err)
	return result
}

// judge runs a test that a search has written, and returns what is wrong.
func judge(t *testing.T, path string, set ...string) error {
	s, err := scenario.Load(path, scenario.Options{Set: set})
	scenariotest.Must(t, err)
	run, err := s.Start(s.Seed)
	scenariotest.Must(t, err)
	if err := run.Finish(); err != nil {
		return err
	}
	failures, err := run.Failures()
	if len(failures) > 0 {
		return failures[0]
	}
	return err
}

func TestABugIsFoundOnceAndItsTestFails(t *testing.T) {
	for _, name := range []string{"abort", "brute", "edge", "maze", "slot"} {
		t.Run(name, func(t *testing.T) {
			game, kind := planted(t, "testdata/planted/"+name+".yaml")
			result := search(t, game, explore.Options{Budget: 150_000})
			if len(result.Findings) != 1 || result.Findings[0].Kind != kind || result.Ticks != 150_000 {
				t.Fatalf("got %d findings in %d ticks", len(result.Findings), result.Ticks)
			}
			paths, err := explore.Write(game, t.TempDir(), result.Findings)
			scenariotest.Must(t, err)
			tick := fmt.Sprint("tick ", int(result.Findings[0].Duration)-1)
			if err := judge(t, paths[0]); err == nil || kind != explore.Stuck && kind != explore.Flicker && !strings.Contains(err.Error(), tick) {
				t.Errorf("its test gives %v, and not a failure on %s", err, tick)
			}
		})
	}
}

func TestSoundScenariosRaiseNoAlarm(t *testing.T) {
	for _, file := range scenariotest.Files(t, "testdata/sound/*.yaml") {
		for _, f := range search(t, open(t, file), explore.Options{Budget: 60_000, Unshrunk: true}).Findings {
			t.Errorf("%s: %s", file, f.Text)
		}
	}
}

func TestAShortSearchFindsNoFaultInABuiltIn(t *testing.T) {
	for name, budget := range map[string]int64{
		"hello": 50_000, "fsm": 50_000, "patrol": 100_000, "statetree": 100_000, "squad": 50_000,
		"heist": 100_000, "gauntlet": 100_000, "village": 30_000, "crowd": 300,
	} {
		for _, f := range search(t, open(t, name), explore.Options{Budget: budget, Ignore: []explore.Kind{explore.Goal}, Unshrunk: true}).Findings {
			t.Errorf("%s: %s", name, f.Text)
		}
	}
}

func TestThreadsChangeNoFinding(t *testing.T) {
	game, _ := planted(t, "testdata/planted/slot.yaml")
	one := search(t, game, explore.Options{Budget: 50_000, Threads: 1, Spots: true})
	if many := search(t, game, explore.Options{Budget: 50_000, Threads: 5, Spots: true}); len(one.Findings) == 0 || !reflect.DeepEqual(one, many) {
		t.Errorf("one thread gives %+v, and five %+v", one, many)
	}
}

func TestAGoalIsShrunkAndItsTestPasses(t *testing.T) {
	game := open(t, "hello", "threshold=100")
	result := search(t, game, explore.Options{Budget: 30_000, Goal: source.Code{Value: "jumps(guard) > 0"}})
	if len(result.Findings) != 1 || result.Findings[0].Inputs > 3 {
		t.Fatalf("got %+v", result.Findings)
	}
	paths, err := explore.Write(game, t.TempDir(), result.Findings)
	scenariotest.Must(t, errors.Join(err, judge(t, paths[0])))
	if judge(t, paths[0], "threshold=1") == nil {
		t.Error("its test passes whatever the guard does")
	}
}

func TestAnEditedFindingIsNotReplaced(t *testing.T) {
	game, _ := planted(t, "testdata/planted/abort.yaml")
	findings := search(t, game, explore.Options{Budget: 50_000, First: true}).Findings
	folder := t.TempDir()
	write := func() string {
		paths, err := explore.Write(game, folder, findings)
		scenariotest.Must(t, err)
		return paths[0]
	}
	first := write()
	text, err := os.ReadFile(write())
	scenariotest.Must(t, errors.Join(err, os.WriteFile(first, append(text, "# mine\n"...), 0o666)))
	if files, _ := os.ReadDir(folder); len(files) != 1 || write() == first {
		t.Errorf("there are %d files, or the edited one has been replaced", len(files))
	}
}

func TestAnInterruptedSearchKeepsItsFindings(t *testing.T) {
	game, _ := planted(t, "testdata/planted/abort.yaml")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := explore.Search(ctx, game, explore.Options{Budget: 1e9, Progress: func(_ int64, findings int) {
		if findings > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || len(result.Findings) != 1 || result.Findings[0].Why == "" {
		t.Errorf("got %+v and %v", result, err)
	}
}
