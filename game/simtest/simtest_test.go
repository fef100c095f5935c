package simtest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/simtest"
)

// spy keeps what would have failed a test.
type spy struct {
	testing.TB
	said string
}

func (s *spy) Error(args ...any)                 { s.said += fmt.Sprint(args...) }
func (s *spy) Fatal(args ...any)                 { s.Error(args...); runtime.Goexit() }
func (s *spy) Fatalf(format string, args ...any) { s.Fatal(fmt.Sprintf(format, args...)) }

func TestFailuresSayWhatWasThereAndWhy(t *testing.T) {
	golden := filepath.Join(t.TempDir(), "trace.jsonl")
	if err := os.WriteFile(golden, []byte("{}\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for want, test := range map[string]func(*simtest.Sim){
		"guard.Distance = 1200\n  | guard has taken \"set_color red\"": func(sim *simtest.Sim) { sim.Step(1); sim.Assert("guard.Distance < 5") },
		"it has not become true in 1s (seed 1, tick 59":                func(sim *simtest.Sim) { sim.Until("jumps(guard) > 0", "1s") },
		`did you mean "Distance"?`:                                     func(sim *simtest.Sim) { sim.Value("guard.Distanse") },
		"is of type float, not true or false":                          func(sim *simtest.Sim) { sim.Assert("guard.Distance") },
		`did you mean "guard"?`:                                        func(sim *simtest.Sim) { sim.Send("gaurd", "hello") },
		"trace.jsonl:1: the trace differs":                             func(sim *simtest.Sim) { sim.Golden(golden, "1t") },
		"by 3s: jumps(guard) > 0\n  it was never true":                 func(sim *simtest.Sim) { sim.Set("threshold=100"); sim.Finish() },
	} {
		s := &spy{TB: t}
		done := make(chan struct{})
		go func() {
			defer close(done)
			test(simtest.Load(s, "hello"))
		}()
		<-done
		if !strings.Contains(s.said, want) && !*simtest.Update {
			t.Errorf("got %q, want %q", s.said, want)
		}
	}
}

func TestAMockedChaseNeverHurts(t *testing.T) {
	sim := simtest.LoadWith(t, "patrol", scenario.Options{Mock: []string{"Chase={time: 1s}"}})
	sim.Until(`running(south, "Chase")`, "10s")
	sim.For("10s")
	sim.Assert("health(player) == 300")
}

func TestWhy(t *testing.T) {
	sim := simtest.Load(t, "hello")
	sim.Step(1)
	if !strings.HasPrefix(sim.Why("guard"), `guard has taken "set_color red"`) {
		t.Error(sim.Why("guard"))
	}
}
