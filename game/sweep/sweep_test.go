package sweep_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/scenariotest"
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
			options := scenario.Options{ReadFile: func(path string) ([]byte, error) { return sim.Sources(s.Scenario)[path], nil }}
			for i, value := range row.Values {
				options.Set = append(options.Set, s.Axes[i].Name+"="+value)
			}
			alone, err := scenario.Load(s.Scenario.(sim.Loaded).MainFile(), options)
			scenariotest.Must(t, err)
			run, err := alone.Start(row.Seed)
			scenariotest.Must(t, err)
			for !run.Done() {
				scenariotest.Must(t, run.Tick())
			}
			metrics, err := run.Metrics()
			scenariotest.Must(t, err)
			failures, err := run.Failures()
			scenariotest.Must(t, err)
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
	scenariotest.Must(t, err)
	scenariotest.Must(t, s.Run(t.Context(), file.Rows, file.Write))
	scenariotest.Must(t, file.Close())
	text, err := os.ReadFile(path)
	scenariotest.Must(t, err)
	return text
}

func TestTheFileIsTheSameForAnyThreadsAndWhereverItWasCut(t *testing.T) {
	s := newSweep(t, read(t, wanderers), 4, "rest=0.2,0.4,0.6")
	dir := t.TempDir()
	whole := writeCSV(t, s, filepath.Join(dir, "whole.csv"))
	for cut := 0; cut <= len(whole); cut += 7 {
		path := filepath.Join(dir, "cut.csv")
		scenariotest.Must(t, os.WriteFile(path, whole[:cut], 0o666))
		s.Threads = 1 + cut%8
		if !bytes.Equal(writeCSV(t, s, path), whole) {
			t.Fatalf("the file differs with %d threads, after a cut at byte %d", s.Threads, cut)
		}
	}
}

func TestMemoryDoesNotGrowWithTheRuns(t *testing.T) {
	s := newSweep(t, load(t, "hello"), 12_000)
	summary := sweep.NewSummary(s.Columns())
	next := 2000
	var live []uint64
	scenariotest.Must(t, s.Run(t.Context(), 0, func(rows []sweep.Row) error {
		summary.Add(rows)
		if rows[0].Run >= next {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			live = append(live, stats.HeapAlloc)
			next += 8000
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

// Coverage is summed over the binomial distribution, so it is exact.
func TestTheIntervalOfARateCoversIt(t *testing.T) {
	for seeds := 5; seeds <= 200; seeds++ {
		lows, highs := make([]float64, seeds+1), make([]float64, seeds+1)
		for hits := range seeds + 1 {
			var e sweep.Estimate
			for i := range seeds {
				e.Add(float64(min(1, max(0, hits-i))))
			}
			lows[hits], highs[hits] = e.Interval()
		}
		for percent := 1; percent <= 99; percent++ {
			rate := float64(percent) / 100
			covered := 0.0
			for hits := range seeds + 1 {
				if lows[hits] <= rate && rate <= highs[hits] {
					covered += distuv.Binomial{N: float64(seeds), P: rate}.Prob(float64(hits))
				}
			}
			if covered < 0.95 {
				t.Fatalf("%d seeds cover a rate of %v with a chance of %v", seeds, rate, covered)
			}
		}
	}
}

func TestTheFilesOfEachVersionReportAlikeAndCarryOn(t *testing.T) {
	s := newSweep(t, load(t, "../../testdata/v2/hops.yaml"), 5, "rest=0.2,0.8")
	want := writeCSV(t, s, filepath.Join(t.TempDir(), "new.csv"))
	var tables []string
	for _, version := range []string{"v1", "v2"} {
		sample := "../../testdata/" + version + "/hops.csv"
		summary, _, err := sweep.Merge(sample)
		scenariotest.Must(t, err)
		tables = append(tables, summary.String())

		text, err := os.ReadFile(sample)
		scenariotest.Must(t, err)
		path := filepath.Join(t.TempDir(), "cut.csv")
		scenariotest.Must(t, os.WriteFile(path, text[:len(text)/2], 0o666))
		if got := writeCSV(t, s, path); !bytes.Equal(got, want) {
			t.Errorf("half of %s is carried on to:\n%s", sample, got)
		}
	}
	if tables[0] != tables[1] || !strings.Contains(tables[0], "5 ± 0.88") {
		t.Errorf("the tables are:\n%s", tables)
	}
}

func TestAFileHasOneWriter(t *testing.T) {
	s := newSweep(t, read(t, wanderers), 4, "rest=0.2")
	path := filepath.Join(t.TempDir(), "both.csv")
	first, err := s.Open(t.Context(), path, nil)
	scenariotest.Must(t, err)
	defer func() { scenariotest.Must(t, first.Close()) }()
	_, err = s.Open(t.Context(), path, nil)
	if err == nil || !strings.Contains(err.Error(), "shard") {
		t.Errorf("got %v", err)
	}
}

func TestNoChangedDigitOfAResultGoesUnnoticed(t *testing.T) {
	text, err := os.ReadFile("../../testdata/v2/hops.csv")
	scenariotest.Must(t, err)
	lines := strings.SplitAfter(string(text), "\n")
	path := filepath.Join(t.TempDir(), "damaged.csv")
	for _, damaged := range []string{
		strings.Replace(lines[1], "0.2,1,6,", "0.2,1,7,", 1),
		strings.Replace(lines[1], "7.716", "7.816", 1),
		strings.Replace(lines[1], "true", "false", 1),
		"0.8" + lines[1][3:],
		lines[1][:9] + lines[2],
		lines[1][:20] + "\n",
	} {
		scenariotest.Must(t, os.WriteFile(path, []byte(lines[0]+damaged+strings.Join(lines[2:], "")), 0o666))
		if _, _, err := sweep.Merge(path); err == nil || !strings.Contains(err.Error(), "damaged.csv:2") {
			t.Errorf("for %q, got %v", damaged, err)
		}
	}
}
