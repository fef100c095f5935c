package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/scenario"
)

type testFlags struct {
	*worldFlags
	seeds int
	cover bool
	junit string
}

const mostSeeds = 1_000_000

func (a *app) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "test [PATH or SCENARIO ...]",
		Short:   "Check the expectations of every scenario under the paths",
		Example: "  arena test\n  arena test hello --seeds 100\n  arena test levels --cover --junit report.xml",
	}
	f := &testFlags{worldFlags: addWorldFlags(cmd)}
	cmd.Flags().IntVar(&f.seeds, "seeds", 0, "run each scenario with the seeds 1 to `N`")
	cmd.Flags().BoolVar(&f.cover, "cover", false, "list the nodes, condition outcomes, states and transitions that no test reached")
	cmd.Flags().StringVar(&f.junit, "junit", "", "write the results to `FILE` as JUnit XML")
	cmd.MarkFlagsMutuallyExclusive("seed", "seeds")
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error { return a.test(cmd.Context(), args, f) })
	return cmd
}

// outcome is the result of testing one scenario.
type outcome struct {
	name     string
	failure  string // the whole account of it; empty if it passed
	badInput error
	took     time.Duration
}

type tester struct {
	*testFlags
	coverage inspect.Coverage
	found    *scenario.Found
}

func (a *app) test(ctx context.Context, paths []string, f *testFlags) error {
	options, err := a.options(f.worldFlags)
	if err != nil {
		return err
	}
	if f.cmd.Flags().Changed("seeds") && (f.seeds < 1 || f.seeds > mostSeeds) {
		return badFlag("--seeds", "it is from 1 to %d", mostSeeds)
	}
	if err := junitFile.check("--junit", f.junit, nil); err != nil {
		return err
	}
	if len(paths) == 0 {
		paths = []string{"."}
	}
	t := &tester{testFlags: f}
	t.found, err = scenario.FindTests(paths, a.registry)
	if err != nil {
		return err
	}
	var outcomes []outcome
	for _, name := range t.found.Tests {
		began := time.Now()
		o := outcome{name: name}
		s, err := scenario.Load(name, options)
		if err == nil {
			err = s.CheckExpectations()
		}
		switch {
		case err != nil:
			o.badInput = err
		case !s.HasExpectations():
			t.found.Unchecked = append(t.found.Unchecked, name)
			continue
		default:
			o.failure, err = t.testScenario(ctx, name, s)
			if err != nil {
				return err
			}
		}
		o.took = time.Since(began)
		a.printOutcome(o)
		outcomes = append(outcomes, o)
	}
	if outcomes == nil {
		return source.Errorf(source.Pos{File: strings.Join(paths, ", ")}, "%s", strings.TrimSuffix("found no scenario with expect; "+t.found.PassedOver(), "; "))
	}
	return a.sumUp(t, outcomes)
}

func (a *app) printOutcome(o outcome) {
	switch {
	case o.badInput != nil:
		a.printf("FAIL  %s does not load\n", o.name)
	case o.failure != "":
		a.printf("FAIL  %s\n%s", o.name, o.failure)
	default:
		a.printf("ok    %s\n", o.name)
	}
}

func (a *app) sumUp(t *tester, outcomes []outcome) error {
	var badInput source.Report
	failed := 0
	for _, o := range outcomes {
		badInput.Add(o.badInput)
		if o.badInput != nil || o.failure != "" {
			failed++
		}
	}
	if t.cover {
		a.printf("%s", t.coverage.Report())
	}
	if passedOver := t.found.PassedOver(); passedOver != "" {
		a.printf("%s\n", passedOver)
	}
	a.printf("%d passed, %d failed", len(outcomes)-failed, failed)
	if badInput.Failed() {
		a.printf(" or could not be loaded")
	}
	a.printf("\n")
	if t.junit != "" {
		if err := writeJUnit(t.junit, outcomes); err != nil {
			return err
		}
	}
	if failed > 0 && !badInput.Failed() {
		return errTold
	}
	return badInput.Err()
}

// testScenario tries the seeds side by side, and tells of the lowest that fails.
func (t *tester) testScenario(ctx context.Context, name string, s *scenario.Scenario) (failure string, err error) {
	first, count := t.seedOf(s), 1
	if t.seeds > 0 {
		first = 1
		count = t.seeds
	}
	passed := make([]bool, count)
	workers, working := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range s.WorldsThatFit(min(count, t.threads)) {
		workers.Go(func() (err error) {
			var run *scenario.Run
			for i := int(next.Add(1) - 1); i < count; i = int(next.Add(1) - 1) {
				if count > 1 && !t.cover {
					run, err = s.Restart(run, first+uint64(i))
				} else {
					run, err = s.Start(first + uint64(i))
				}
				problems, err := t.try(working, run, err, max(1, t.threads/count))
				passed[i] = problems == nil
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil || !slices.Contains(passed, false) {
		return "", err
	}
	var failing []string
	for i, ok := range passed {
		if !ok {
			failing = append(failing, fmt.Sprint(first+uint64(i)))
		}
	}
	seed := first + uint64(slices.Index(passed, false))
	failure, err = t.account(ctx, s, seed)
	if count > 1 {
		const mostListed = 12
		failure += fmt.Sprintf("  %d of %d seeds fail, beginning with %s\n", len(failing), count, strings.Join(failing[:min(len(failing), mostListed)], ", "))
	}
	return failure + "  repeat it with: " + repeatCommand(name, seed, s) + "\n", err
}

// try returns the failures of one run, or the fault that stopped it or its start.
func (t *tester) try(ctx context.Context, run *scenario.Run, err error, threads int) (problems []error, _ error) {
	var failures []*scenario.Failure
	if err == nil {
		run.World.Crowd.Threads = threads
		if t.cover {
			defer t.coverage.Watch(run.World.Crowd)()
		}
		err = finish(ctx, run, nil)
	}
	if err == nil {
		failures, err = run.Failures()
	}
	if _, faulted := errors.AsType[*ai.RunError](err); faulted {
		return []error{err}, nil
	}
	for _, failure := range failures {
		problems = append(problems, failure)
	}
	return problems, err
}

// account runs a failing seed again, to say what its pawns were doing.
func (t *tester) account(ctx context.Context, s *scenario.Scenario, seed uint64) (text string, err error) {
	const mostExplained = 3
	run, err := s.Start(seed)
	problems, err := t.try(ctx, run, err, t.threads)
	for i, problem := range problems {
		text += problem.Error() + "\n"
		failure, ok := errors.AsType[*scenario.Failure](problem)
		for n := 0; ok && i < mostExplained && n < min(len(failure.Pawns), mostExplained); n++ {
			run, err := s.Start(seed)
			if err != nil {
				return "", err
			}
			why, err := explain.Why(run, failure.Pawns[n], failure.Tick)
			if err != nil {
				return "", err
			}
			text += explain.Indent(why, "  | ")
		}
	}
	return text, err
}

func repeatCommand(name string, seed uint64, s *scenario.Scenario) string {
	command := fmt.Sprintf("arena test %s --seed %d", shellWord(name), seed)
	for _, setting := range s.Set {
		command += " --set " + shellWord(setting)
	}
	for _, mock := range s.Mock {
		command += " --mock " + shellWord(mock)
	}
	return command
}

func shellWord(text string) string {
	if regexp.MustCompile(`^[\pL\pN_./=:,+-]+$`).MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
