//go:build !js

package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/wholefile"
)

type tuneFlags struct {
	*worldFlags
	vary        []string
	goal        string
	seeds       int
	json, write bool
}

func (a *app) tuneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "tune SCENARIO",
		Short:   "Search for the values of some parameters that meet a goal",
		Example: "  arena tune hello --vary threshold --goal first_jump=2\n  arena tune level.yaml --vary sight=300:1200 --vary speed --goal won=60% --write",
		Args:    cobra.ExactArgs(1),
	}
	f := &tuneFlags{worldFlags: addWorldFlags(cmd)}
	cmd.Flags().StringArrayVar(&f.vary, "vary", nil, "search a parameter: `name`, name=min:max or name=min:max:step (repeatable)")
	cmd.Flags().StringVar(&f.goal, "goal", "", "`metric=VALUE`, metric=min or metric=max; passed is the pass rate")
	cmd.Flags().IntVar(&f.seeds, "seeds", 0, "try each candidate on the seeds 1 to `N`; by default a cheaper scenario gets more")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the answer as JSON")
	cmd.Flags().BoolVar(&f.write, "write", false, "put the values into the files, if the goal is met")
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error { return a.tune(cmd.Context(), args[0], f) })
	return cmd
}

func (a *app) newTuning(name string, f *tuneFlags) (*sweep.Tuning, error) {
	options, err := a.options(f.worldFlags)
	switch {
	case err != nil:
		return nil, err
	case f.goal == "":
		return nil, badFlag("--goal", "give one, as metric=NUMBER, metric=min or metric=max")
	case f.cmd.Flags().Changed("seed"):
		return nil, badFlag("--seed", "tune uses many seeds; give --seeds N")
	case f.cmd.Flags().Changed("seeds") && f.seeds < 1:
		return nil, badFlag("--seeds", "it is 1 or more")
	}
	t := &sweep.Tuning{Seeds: f.seeds, Threads: f.threads}
	if t.Goal, err = sweep.ParseGoal(f.goal); err != nil {
		return nil, err
	}
	if t.Scenario, err = scenario.Load(name, options); err != nil {
		return nil, err
	}
	var least []string
	for _, spec := range f.vary {
		r, err := sweep.ParseRange(t.Scenario, spec)
		if err != nil {
			return nil, err
		}
		t.Ranges, least = append(t.Ranges, r), append(least, r.Name+"="+ai.FormatNumber(r.Min))
	}
	if f.write { // better to know now than after the search
		_, err = rewrite(t.Scenario, least)
	}
	return t, err
}

func (a *app) tune(ctx context.Context, name string, f *tuneFlags) error {
	t, err := a.newTuning(name, f)
	if err != nil {
		return err
	}
	bar := a.progressBar(-1, "candidates")
	t.Progress = func() { _ = bar.Add(1) } // a bar that cannot be drawn is no reason to stop
	answer, err := t.Run(ctx)
	if _ = bar.Clear(); err != nil {
		return err
	}
	if f.json {
		err = json.NewEncoder(a.stdout).Encode(answerJSON(t, answer))
	} else {
		a.printAnswer(t, answer)
	}
	switch {
	case err != nil:
		return err
	case !answer.Met:
		return errTold
	case f.write:
		return a.writeValues(t.Scenario, t.Set(answer.Best))
	}
	return nil
}

func setLine(set []string) string { return "--set " + strings.Join(set, " --set ") }

func (a *app) printAnswer(t *sweep.Tuning, answer *sweep.Answer) {
	metric, seeds, fresh := t.Goal.Metric, answer.Seeds, answer.Confirmed.Passed.Samples
	if !answer.Met {
		a.printf("The goal %s=%s was not met by any of %d candidates.\n", metric, ai.FormatNumber(t.Goal.Value), answer.Tried)
		for i, c := range []*sweep.Candidate{answer.Below, answer.Above} {
			if side := []string{"below", "above"}[i]; c == nil {
				a.printf("  nothing was %s it\n", side)
			} else {
				a.printf("  nearest %s: %s is %s with %s\n", side, metric, answer.Of(*c), setLine(t.Set(*c)))
			}
		}
	}
	a.printf("%s is %s on the seeds 1 to %d, the best of %d candidates.\n", metric, answer.Of(answer.Best), seeds, answer.Tried)
	a.printf("%s is %s on the seeds %d to %d, which the search did not use.\n", metric, answer.Of(answer.Confirmed), seeds+1, seeds+fresh)
	a.printf("%s\n", setLine(t.Set(answer.Best)))
}

type candidateJSON struct {
	Params  map[string]float64            `json:"params"`
	Metrics map[string]scenario.JSONValue `json:"metrics"`
	Margins map[string]scenario.JSONValue `json:"margins"`
}

type tunedJSON struct {
	*candidateJSON
	Met   bool           `json:"met"`
	Below *candidateJSON `json:"below,omitempty"`
	Above *candidateJSON `json:"above,omitempty"`
}

func answerJSON(t *sweep.Tuning, answer *sweep.Answer) tunedJSON {
	convert := func(c *sweep.Candidate) *candidateJSON {
		if c == nil {
			return nil
		}
		out := &candidateJSON{map[string]float64{}, map[string]scenario.JSONValue{}, map[string]scenario.JSONValue{}}
		for i, r := range t.Ranges {
			out.Params[r.Name] = c.Values[i]
		}
		estimates := append([]sweep.Estimate{c.Passed}, c.Metrics...)
		for i, name := range append([]string{sweep.Passed}, t.Scenario.MetricNames()...) {
			out.Metrics[name], out.Margins[name] = scenario.JSONValue(ai.ValueOf(estimates[i].Mean())), scenario.JSONValue(ai.ValueOf(estimates[i].Margin()))
		}
		return out
	}
	if answer.Met {
		return tunedJSON{candidateJSON: convert(&answer.Confirmed), Met: true}
	}
	return tunedJSON{convert(&answer.Confirmed), false, convert(answer.Below), convert(answer.Above)}
}

func rewrite(s *scenario.Scenario, set []string) (map[string][]byte, error) {
	files, err := s.Rewrite(set...)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if scenario.IsBuiltin(path) {
			return nil, badFlag(path, "a built-in cannot be changed; arena new makes a copy that can")
		}
	}
	return files, err
}

func (a *app) writeValues(s *scenario.Scenario, set []string) error {
	files, err := rewrite(s, set)
	if err != nil {
		return err
	}
	paths := slices.Sorted(maps.Keys(files))
	for _, path := range paths {
		if now, err := scenario.ReadFile(path); err != nil || !bytes.Equal(now, s.Sources()[path]) {
			return fmt.Errorf("%s has changed since the search began, so nothing was written", path)
		}
	}
	for _, path := range paths {
		if err := wholefile.WriteBytes(path, files[path]); err != nil {
			return err
		}
		a.warnf("wrote %s\n", path)
	}
	return nil
}
