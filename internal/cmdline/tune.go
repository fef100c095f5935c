//go:build !js

package cmdline

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/wholefile"
)

type tuneFlags struct {
	*WorldFlags
	vary, goals []string
	seeds       int
	json, write bool
}

func (a *App) tuneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tune SCENARIO",
		Short: "Search for the values of some parameters that meet some goals",
		Example: "  arena tune hello --vary threshold --goal first_jump=2\n" +
			"  arena tune level.yaml --vary sight=300:1200 --vary speed --goal won=55%..65% --goal seconds=min --write",
		Args: a.gameAnd(0, 0),
	}
	f := &tuneFlags{WorldFlags: AddWorldFlags(cmd)}
	cmd.Flags().StringArrayVar(&f.vary, "vary", nil, "search a parameter: `name`, name=min:max or name=min:max:step (repeatable)")
	cmd.Flags().StringArrayVar(&f.goals, "goal", nil, "`metric=VALUE`, metric=LOW..HIGH, or one metric=min or max (repeatable); passed is the pass rate")
	cmd.Flags().IntVar(&f.seeds, "seeds", 0, "try each candidate on the seeds 1 to `N`, and the best on more (default 50)")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the answer as JSON")
	cmd.Flags().BoolVar(&f.write, "write", false, "put the values into the files, if the goals are met")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error { return a.tune(cmd.Context(), named(args, 0)[0], f) })
	return cmd
}

func (a *App) newTuning(name string, f *tuneFlags) (*sweep.Tuning, error) {
	options, err := a.options(f.WorldFlags)
	switch {
	case err != nil:
		return nil, err
	case f.cmd.Flags().Changed("seed"):
		return nil, BadFlag("--seed", "tune uses many seeds; give --seeds N")
	case f.cmd.Flags().Changed("seeds") && f.seeds < 1:
		return nil, BadFlag("--seeds", "it is 1 or more")
	}
	t := &sweep.Tuning{Seeds: f.seeds, Threads: f.threads}
	for _, spec := range f.goals {
		goal, err := sweep.ParseGoal(spec)
		if err != nil {
			return nil, err
		}
		t.Goals = append(t.Goals, goal)
	}
	t.Scenario, err = a.Load(name, options)
	if err != nil {
		return nil, err
	}
	var least []string
	for _, spec := range f.vary {
		r, err := sweep.ParseRange(t.Scenario, spec)
		if err != nil {
			return nil, err
		}
		t.Ranges = append(t.Ranges, r)
		least = append(least, r.Name+"="+source.FormatNumber(r.Min))
	}
	if f.write { // better to know now than after the search
		_, err = rewrite(t.Scenario, least)
	}
	return t, err
}

func (a *App) tune(ctx context.Context, name string, f *tuneFlags) error {
	t, err := a.newTuning(name, f)
	if err != nil {
		return err
	}
	if err := trust(ctx, t.Scenario, t.Scenario.About().Start()); err != nil {
		return err
	}
	bar := a.progressBar(-1, "candidates")
	t.Progress = func() { _ = bar.Add(1) } // a bar that cannot be drawn is no reason to stop
	answer, err := t.Run(ctx)
	_ = bar.Clear()
	if err != nil {
		return err
	}
	if f.json {
		err = json.NewEncoder(a.stdout).Encode(answerJSON(t, answer))
	} else {
		a.Printf("%s", answer)
	}
	switch {
	case err != nil:
		return err
	case !answer.Met:
		return errTold
	case f.write:
		return a.writeValues(t.Scenario.(sim.Rewriter), t.Set(answer.Best))
	}
	return nil
}

func rewrite(game sim.Game, set []string) (map[string][]byte, error) {
	s, ok := game.(sim.Rewriter)
	if !ok {
		return nil, BadFlag("--write", "this game has no files to write to")
	}
	files, err := s.Rewrite(set...)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if sim.IsBuiltin(path) {
			return nil, BadFlag(path, "a built-in cannot be changed; arena new makes a copy that can")
		}
		if !wholefile.Exists(path) {
			return nil, BadFlag("--write", "%s is not in this folder, but only built into the program; run it from the folder that has the file", path)
		}
		if err := wholefile.CheckWritable(path); err != nil {
			return nil, BadFlag("--write", "%v", err)
		}
	}
	return files, err
}

func (a *App) writeValues(s sim.Rewriter, set []string) error {
	files, err := rewrite(s, set)
	if err != nil {
		return err
	}
	paths := slices.Sorted(maps.Keys(files))
	for _, path := range paths {
		if now, err := s.ReadFile(path); err != nil || !bytes.Equal(now, s.Sources()[path]) {
			return fmt.Errorf("%s has changed since the search began, so nothing was written", path)
		}
	}
	for _, path := range paths {
		if err := wholefile.WriteBytes(path, files[path]); err != nil {
			return err
		}
		a.Warnf("wrote %s\n", path)
	}
	for _, setting := range s.About().Set {
		a.Warnf("the goals were met with --set %s, which was not written\n", setting)
	}
	for _, mock := range s.About().Mock {
		a.Warnf("the goals were met with --mock %s, which was not written\n", mock)
	}
	return nil
}
