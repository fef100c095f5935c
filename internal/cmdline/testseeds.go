package cmdline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/workers"
)

// trial is how one seed went. A fault in the run is one of its problems, and not an error.
type trial struct {
	problems []error
	err      error
}

// testGame tries the seeds side by side, and tells of the lowest that fails.
func (t *tester) testGame(ctx context.Context, name string, game sim.Game) (failure string, err error) {
	start := t.start(game)
	count := max(1, t.seeds)
	if t.seeds > 0 {
		start.Seed = 1
	}
	if brains, ok := game.(interface{ Programs() []*ai.Program }); ok {
		t.coverage.Include(brains.Programs()...)
	}
	if err := trust(ctx, game, start); err != nil && ctx.Err() == nil {
		return err.Error() + "\n", nil
	}
	newWorker := func() func(context.Context, int) trial {
		var run sim.Run
		return func(ctx context.Context, i int) trial {
			var err error
			own := sim.Start{Seed: start.Seed + uint64(i), Duration: start.Duration}
			if count > 1 && !t.cover {
				run, err = sim.BeginAgain(game, run, own)
			} else {
				run, err = game.Begin(own)
			}
			return t.try(ctx, run, err, max(1, t.threads/count))
		}
	}
	var failing []uint64
	seed := start.Seed
	err = workers.InOrder(ctx, game.About().RunsThatFit(min(count, t.threads)), 0, count, newWorker, func(trials []trial) error {
		for _, tried := range trials {
			if tried.err != nil {
				return tried.err
			}
			if tried.problems != nil {
				failing = append(failing, seed)
			}
			seed++
		}
		return nil
	})
	if err != nil || failing == nil {
		return "", err
	}
	failure, err = t.account(ctx, game, sim.Start{Seed: failing[0], Duration: start.Duration})
	if count > 1 {
		const mostListed = 12
		listed := source.Names(failing[:min(len(failing), mostListed)], func(seed uint64) string { return strconv.FormatUint(seed, 10) })
		failure += fmt.Sprintf("  %d of %d seeds fail, beginning with %s\n", len(failing), count, strings.Join(slices.Collect(listed), ", "))
	}
	return failure + "  repeat it with: " + t.repeatCommand(name, failing[0], game) + "\n", err
}

// try finishes and judges a run, given the error of beginning it.
func (t *tester) try(ctx context.Context, run sim.Run, err error, threads int) trial {
	var failures []*sim.Failure
	if err == nil {
		run.Crowd().Threads = threads
		if t.cover {
			defer t.coverage.Watch(run.Crowd())()
		}
		err = sim.Finish(ctx, run, nil)
	}
	if err == nil {
		failures, err = sim.Failures(run)
	}
	if _, faulted := errors.AsType[*ai.RunError](err); faulted {
		return trial{problems: []error{err}}
	}
	tried := trial{err: err}
	for _, failure := range failures {
		tried.problems = append(tried.problems, failure)
	}
	return tried
}

// account runs a failing seed again, to say what its pawns were doing.
func (t *tester) account(ctx context.Context, game sim.Game, start sim.Start) (text string, err error) {
	const mostExplained = 3
	run, err := game.Begin(start)
	tried := t.try(ctx, run, err, t.threads)
	for i, problem := range tried.problems {
		text += problem.Error() + "\n"
		if fault, faulted := errors.AsType[*ai.RunError](problem); faulted {
			text += fault.Stack
		}
		failure, ok := errors.AsType[*sim.Failure](problem)
		for n := 0; ok && i < mostExplained && n < min(len(failure.Pawns), mostExplained); n++ {
			q := question{t.WorldFlags, game, sim.Start{Seed: start.Seed, Duration: ai.Duration(failure.Tick) + 1}}
			why, _, err := q.ask(ctx, func(*ai.Crowd) (ai.Actor, error) { return failure.Pawns[n], nil })
			if err != nil {
				return "", err
			}
			text += explain.Indent(why, "  | ")
		}
	}
	return text, tried.err
}

func (t *tester) repeatCommand(name string, seed uint64, s sim.Game) string {
	command := fmt.Sprintf("%s test %s --seed %d", t.program, ShellWord(name), seed)
	for _, setting := range s.About().Set {
		command += " --set " + ShellWord(setting)
	}
	for _, mock := range s.About().Mock {
		command += " --mock " + ShellWord(mock)
	}
	return command
}
