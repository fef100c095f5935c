package cmdline

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
)

type testFlags struct {
	*WorldFlags
	seeds int
	cover bool
	junit string
}

const mostSeeds = 1_000_000

func (a *App) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "test [PATH or SCENARIO ...]",
		Short:   "Check the expectations of every scenario under the paths",
		Example: "  arena test\n  arena test hello --seeds 100\n  arena test levels --cover --junit report.xml",
	}
	f := &testFlags{WorldFlags: AddWorldFlags(cmd)}
	cmd.Flags().IntVar(&f.seeds, "seeds", 0, "run each scenario with the seeds 1 to `N`")
	cmd.Flags().BoolVar(&f.cover, "cover", false, "list the nodes, condition outcomes, states and transitions that no test reached")
	cmd.Flags().StringVar(&f.junit, "junit", "", "write the results to `FILE` as JUnit XML")
	cmd.MarkFlagsMutuallyExclusive("seed", "seeds")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error { return a.test(cmd.Context(), args, f) })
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
	program    string
	coverage   inspect.Coverage
	passedOver string
}

func (a *App) test(ctx context.Context, paths []string, f *testFlags) error {
	options, err := a.options(f.WorldFlags)
	if err != nil {
		return err
	}
	if f.cmd.Flags().Changed("seeds") && (f.seeds < 1 || f.seeds > mostSeeds) {
		return BadFlag("--seeds", "it is from 1 to %d", mostSeeds)
	}
	if err := junitFile.check("--junit", f.junit, nil); err != nil {
		return err
	}
	if len(paths) == 0 {
		paths = []string{"."}
	}
	t := &tester{testFlags: f, program: a.Name}
	tests, passedOver, err := a.FindTests(paths)
	if err != nil {
		return err
	}
	t.passedOver = passedOver
	var outcomes []outcome
	for _, name := range tests {
		began := time.Now()
		o := outcome{name: name}
		s, err := a.LoadTest(name, options)
		if err != nil {
			o.badInput = err
		} else {
			o.failure, err = t.testGame(ctx, name, s)
			if err != nil {
				return err
			}
		}
		o.took = time.Since(began)
		a.printOutcome(o)
		outcomes = append(outcomes, o)
	}
	if outcomes == nil {
		return source.Errorf(source.Pos{File: strings.Join(paths, ", ")}, "%s", strings.TrimSuffix("found no "+a.Noun+" with expect; "+passedOver, "; "))
	}
	return a.sumUp(t, outcomes)
}

func (a *App) printOutcome(o outcome) {
	switch {
	case o.badInput != nil:
		a.Printf("FAIL  %s does not load\n", o.name)
	case o.failure != "":
		a.Printf("FAIL  %s\n%s", o.name, o.failure)
	default:
		a.Printf("ok    %s\n", o.name)
	}
}

func (a *App) sumUp(t *tester, outcomes []outcome) error {
	var badInput source.Report
	failed := 0
	for _, o := range outcomes {
		badInput.Add(o.badInput)
		if o.badInput != nil || o.failure != "" {
			failed++
		}
	}
	if t.cover {
		a.Printf("%s", t.coverage.Report())
	}
	if t.passedOver != "" {
		a.Printf("%s\n", t.passedOver)
	}
	a.Printf("%d passed, %d failed", len(outcomes)-failed, failed)
	if badInput.Failed() {
		a.Printf(" or could not be loaded")
	}
	a.Printf("\n")
	if t.junit != "" {
		if err := a.writeJUnit(t.junit, outcomes); err != nil {
			return err
		}
	}
	if failed > 0 && !badInput.Failed() {
		return errTold
	}
	return badInput.Err()
}
