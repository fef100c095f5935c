package sweep

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/btarena/arena/game/sim"
)

// worker keeps one world, and uses it again for each run.
type worker struct {
	sweep       *Sweep
	metrics     []string
	combination int
	values      []string
	variant     sim.Game
	refusal     error // if there is no variant
	current     sim.Run
}

func (s *Sweep) newWorker() func(context.Context, int) Row {
	return (&worker{sweep: s, metrics: s.Scenario.About().Metrics, combination: -1}).run
}

// run does one of the shard's runs.
func (w *worker) run(ctx context.Context, index int) Row {
	s := w.sweep
	number := index*s.shards() + s.Shard
	if combination := number / s.Seeds; combination != w.combination {
		w.combination = combination
		w.values = s.values(combination)
		set := make([]string, len(w.values))
		for i, value := range w.values {
			set[i] = s.Axes[i].Name + "=" + value
		}
		w.variant, w.refusal = s.Scenario.Vary(set...)
	}
	row := Row{Run: number, Values: w.values, Seed: s.FirstSeed + uint64(number%s.Seeds)}
	if err := w.fill(ctx, &row); err != nil {
		row.Metrics = slices.Repeat([]float64{math.NaN()}, len(w.metrics))
		row.Passed = false
		row.Hash = 0
		row.Error = strings.Join(strings.Fields(err.Error()), " ")
		w.current = nil
	}
	return row
}

func (w *worker) fill(ctx context.Context, row *Row) (err error) {
	if w.refusal != nil {
		return w.refusal
	}
	w.current, err = sim.BeginAgain(w.variant, w.current, sim.Start{Seed: row.Seed, Duration: w.variant.About().Duration})
	if err != nil {
		row.Rolled = true // the seed may have found no place for a pawn
		return err
	}
	run := w.current
	defer func() { row.Rolled = sim.Rolled(run) }()
	if err := sim.Finish(ctx, run, nil); err != nil {
		return err
	}
	metrics, err := run.Metrics()
	if err != nil {
		return err
	}
	if !slices.EqualFunc(metrics, w.metrics, func(m sim.Metric, name string) bool { return m.Name == name }) {
		return fmt.Errorf("the run has the metrics %v, and its game's About names %q", metrics, w.metrics)
	}
	row.Metrics = make([]float64, len(metrics))
	for i, m := range metrics {
		row.Metrics[i] = m.Value
	}
	failures, err := sim.Failures(run)
	row.Passed = failures == nil
	row.Hash = sim.HashOf(run)
	return err
}
