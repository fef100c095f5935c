package sweep

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/btarena/arena/game/scenario"
)

// worker keeps one world, and uses it again for each run.
type worker struct {
	sweep       *Sweep
	combination int
	values      []string
	variant     *scenario.Scenario
	refusal     error // if there is no variant
	current     *scenario.Run
}

func (w *worker) run(ctx context.Context, number int) Row {
	s := w.sweep
	if combination := number / s.Seeds; combination != w.combination {
		w.combination = combination
		w.values = s.values(combination)
		set := make([]string, len(w.values))
		for i, value := range w.values {
			set[i] = s.Axes[i].Name + "=" + value
		}
		w.variant, w.refusal = s.Scenario.With(set...)
	}
	row := Row{Run: number, Values: w.values, Seed: s.FirstSeed + uint64(number%s.Seeds)}
	if err := w.fill(ctx, &row); err != nil {
		row.Metrics = slices.Repeat([]float64{math.NaN()}, len(s.Scenario.MetricNames()))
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
	w.current, err = w.variant.Restart(w.current, row.Seed)
	if err != nil {
		row.Rolled = true // the seed may have found no place for a pawn
		return err
	}
	run := w.current
	defer func() { row.Rolled = run.Rolled() }()
	for steps := 0; !run.Done(); steps++ {
		if steps%256 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if err := run.Advance(); err != nil {
			return err
		}
	}
	metrics, err := run.Metrics()
	if err != nil {
		return err
	}
	row.Metrics = make([]float64, len(metrics))
	for i, m := range metrics {
		row.Metrics[i] = m.Value
	}
	failures, err := run.Failures()
	row.Passed = failures == nil
	row.Hash = run.World.Hash()
	return err
}
