package sweep_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sweep"
)

// Each parameter reaches the world by another way: a brain, a trait, a count, a key's first
// value, a starting value, and a timeline that changes one.
const wanderers = `
duration: 3s
params: {rest: 0.5, pace: 300, many: 3, first: 1, given: 2, later: 1}
pawns:
  - {name: bots, count: $many, speed: $pace, brain: bot, blackboard: {Given: $given}}
  - {name: keeper, brain: keeper}
brains:
  bot:
    blackboard: {Given: float}
    tree:
      sequence: [{wait: {time: $rest * $later, deviation: 0.1}}, {move_to: "position(self) + [Given * 20, random() * 50]"}, jump]
  keeper:
    blackboard: {Kept: {type: float, value: 0}}
    tree: {wait: forever}
timeline: [{at: 1s, params: {later: 2}}]
expect: [{finally: "jumps(bots[0]) > 1"}]
metrics: {x: {mean: "position(bots[0]).x"}, airborne: {time: "not grounded(bots[0])"}, kept: {final: keeper.Kept + $first}}
`

func TestEachRowIsWhatARunOfItsOwnGives(t *testing.T) {
	fromParam := string(bytes.Replace([]byte(wanderers), []byte("value: 0}"), []byte("value: $first}"), 1))
	for _, s := range []*sweep.Sweep{
		newSweep(t, read(t, wanderers), 3, "pace=100,400", "many=1,4", "given=1,5", "later=1,3", "rest=0.2,0.6"),
		newSweep(t, read(t, wanderers), 2, "bots.rest=0.2,0.6"),
		newSweep(t, read(t, fromParam), 2, "first=1:3:1"),
		newSweep(t, load(t, "hello"), 2, "threshold", "interval=0,0.1,0.7"),
		newSweep(t, load(t, "heist"), 2, "nerves=0.3", "sight=600,1100", "grab=1,2"),
	} {
		for _, row := range rowsOf(t, s) {
			options := scenario.Options{ReadFile: func(path string) ([]byte, error) { return s.Scenario.Sources()[path], nil }}
			for i, value := range row.Values {
				options.Set = append(options.Set, s.Axes[i].Name+"="+value)
			}
			alone, err := scenario.Load(s.Scenario.Path, options)
			must(t, err)
			run, err := alone.Start(row.Seed)
			must(t, err)
			for !run.Done() {
				must(t, run.Tick())
			}
			metrics, err := run.Metrics()
			must(t, err)
			failures, err := run.Failures()
			must(t, err)
			want := sweep.Row{Run: row.Run, Values: row.Values, Seed: row.Seed, Passed: failures == nil, Hash: run.World.Hash(), Rolled: run.Rolled()}
			for _, m := range metrics {
				want.Metrics = append(want.Metrics, m.Value)
			}
			if fmt.Sprint(row) != fmt.Sprint(want) {
				t.Fatalf("%s %v:\n got %v\nwant %v", alone.Name, options.Set, row, want)
			}
		}
	}
}

func writeCSV(t *testing.T, s *sweep.Sweep, path string) []byte {
	t.Helper()
	file, err := s.Open(t.Context(), path, func([]sweep.Row) error { return nil })
	must(t, err)
	must(t, s.Run(t.Context(), file.Rows, file.Write))
	must(t, file.Close())
	text, err := os.ReadFile(path)
	must(t, err)
	return text
}

func TestTheFileIsTheSameForAnyThreadsAndWhereverItWasCut(t *testing.T) {
	s, dir := newSweep(t, read(t, wanderers), 4, "rest=0.2,0.4,0.6"), t.TempDir()
	whole := writeCSV(t, s, filepath.Join(dir, "whole.csv"))
	for cut := 0; cut <= len(whole); cut += 7 {
		path := filepath.Join(dir, "cut.csv")
		must(t, os.WriteFile(path, whole[:cut], 0o666))
		if s.Threads = 1 + cut%8; !bytes.Equal(writeCSV(t, s, path), whole) {
			t.Fatalf("the file differs with %d threads, after a cut at byte %d", s.Threads, cut)
		}
	}
}

func TestMemoryDoesNotGrowWithTheRuns(t *testing.T) {
	s := newSweep(t, load(t, "hello"), 12_000)
	summary, next := sweep.NewSummary(s.Columns()), 2000
	var live []uint64
	must(t, s.Run(t.Context(), 0, func(rows []sweep.Row) error {
		if summary.Add(rows); rows[0].Run >= next {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			live, next = append(live, stats.HeapAlloc), next+8000
		}
		return nil
	}))
	if queued := uint64(runtime.GOMAXPROCS(0)) * 250_000; len(live) != 2 || live[1] > live[0]+queued {
		t.Errorf("live bytes after 2,000 and 10,000 runs: %v", live)
	}
}

func TestTheIntervalIsStudents(t *testing.T) {
	var e sweep.Estimate
	for _, x := range []float64{1, 2, math.NaN(), 3, 4, 5} {
		e.Add(x)
	}
	if want := 2.776445 * math.Sqrt(0.5); e.Mean() != 3 || math.Abs(e.Margin()-want) > 1e-5 {
		t.Errorf("got %v ± %v, want 3 ± %v", e.Mean(), e.Margin(), want)
	}
}
