package scenario_test

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/scenariotest"
)

var update = flag.Bool("update", false, "write the golden hashes anew")

// .ci/run also runs this test for GOAMD64=v3, arm64 and WebAssembly.
func TestGoldenHashes(t *testing.T) {
	const file = "../../testdata/golden.hashes"
	var got strings.Builder
	for _, name := range append(scenario.Builtins(), "../../testdata/golden.yaml", "../../testdata/melee.yaml") {
		s, err := scenario.Load(name, scenario.Options{})
		scenariotest.Must(t, err)
		hashes := map[string]bool{}
		for _, threads := range []int{1, 2, 8} {
			run, err := s.Start(s.Seed)
			scenariotest.Must(t, err)
			run.World.Crowd.Threads = threads
			run.Duration = min(run.Duration, ai.Seconds(120)) // other CPUs are emulated
			scenariotest.Must(t, run.Finish())
			hashes[run.World.Hash().String()] = true
		}
		for hash := range hashes {
			fmt.Fprintln(&got, hash, s.Name)
		}
		if len(hashes) > 1 {
			t.Errorf("%s depends on the number of threads: %v", name, hashes)
		}
	}
	if *update {
		scenariotest.Must(t, os.WriteFile(file, []byte(got.String()), 0o666))
	}
	want, err := os.ReadFile(file)
	scenariotest.Must(t, err)
	if got.String() != string(want) {
		t.Errorf("got:\n%swant:\n%sIf the rules were meant to change, run this test with -update.", &got, want)
	}
}

func workload(t scenariotest.Failer, name string, pawns int, set ...string) *scenario.Run {
	text, err := os.ReadFile("../../bench/workloads/" + name + ".yaml")
	scenariotest.Must(t, err)
	return scenariotest.Start(t, strings.Replace(string(text), "count: 1000", fmt.Sprint("count: ", pawns), 1), set...)
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	for _, run := range []*scenario.Run{
		workload(t, "hello", 3000), workload(t, "hello", 3000, "interval=0"), workload(t, "priorities", 3000), workload(t, "transitions", 3000),
	} {
		ticks := func() {
			for range 100 {
				scenariotest.Must(t, run.Tick())
			}
		}
		for range 6 { // most plans are made in the player's first lap
			ticks()
		}
		if allocations := testing.AllocsPerRun(2, ticks); allocations != 0 {
			t.Errorf("%v allocations in 100 ticks of: %s", allocations, run.Description)
		}
	}
}

func TestAHelloPawnTakesAtMost256Bytes(t *testing.T) {
	const pawns = 100_000
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := heap()
	run := workload(t, "hello", pawns)
	for range 100 {
		scenariotest.Must(t, run.Tick())
	}
	each := (heap() - before) / pawns
	t.Logf("%d bytes a pawn", each)
	if each > 256 {
		t.Fail()
	}
	runtime.KeepAlive(run)
}
