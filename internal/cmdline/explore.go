//go:build !js

package cmdline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/explore"
	"github.com/btarena/arena/internal/wholefile"
)

type exploreFlags struct {
	*WorldFlags
	budget, goal, time string
	out, png, shard    string
	ignore             []string
	dice               uint64
	json, first, merge bool
}

func (a *App) exploreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explore SCENARIO",
		Short: "Play it in search of bugs and of a win, and write a test for each that is found",
		Long: "Play it in search of bugs and of a win, and write a test for each that is found.\n\n" +
			"It looks for broken invariants, errors and brains that flicker, and in a scenario for walks that are stuck.",
		Example: "  arena explore patrol\n  arena explore heist --budget 10M --png heist.png\n  arena explore level.yaml --goal 'not alive(boss)'",
		Args:    a.gameAnd(0, 0),
	}
	f := &exploreFlags{WorldFlags: AddWorldFlags(cmd)}
	flags := cmd.Flags()
	flags.Lookup("seed").Usage = "play only seed `N`"
	flags.StringVar(&f.budget, "budget", "", "simulate `N` ticks, such as 500000 or 10M; by default, under a minute's worth")
	flags.StringVar(&f.goal, "goal", "", "look for a play that makes the `expression` true, in place of a win")
	flags.StringSliceVar(&f.ignore, "ignore", nil, "leave out a `kind`: invariant, error, stuck, flicker or goal (repeatable)")
	flags.StringVar(&f.out, "out", "findings", "write the tests in `DIR`")
	flags.BoolVar(&f.json, "json", false, "print the findings as JSON")
	flags.StringVar(&f.png, "png", "", "draw in `FILE` where the player got to, was first seen and died")
	flags.StringVar(&f.time, "time", "", "let a play last this `time` at most")
	flags.BoolVar(&f.first, "first", false, "stop once there is a fault, or --goal is reached")
	flags.Uint64Var(&f.dice, "search-seed", 0, "make other choices, by `N`")
	flags.StringVar(&f.shard, "shard", "0/1", "spend only the part `I/N` of the budget, counting from 0")
	flags.BoolVar(&f.merge, "merge", false, "do not search, but merge what shards have left in the --out folder")
	cmd.MarkFlagsMutuallyExclusive("shard", "merge")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error { return a.explore(cmd.Context(), named(args, 0)[0], f) })
	return cmd
}

func parseBudget(text string) (int64, error) {
	number := strings.NewReplacer("k", "e3", "m", "e6", "_", "", " ", "").Replace(strings.ToLower(text))
	ticks, err := strconv.ParseFloat(number, 64)
	if err != nil || !(ticks >= 1 && ticks <= 1e15) || ticks != math.Floor(ticks) {
		return 0, BadFlag("--budget", "it is a whole number of ticks, such as 500000, 500k or 10M")
	}
	return int64(ticks), nil
}

func (f *exploreFlags) options() (o explore.Options, err error) {
	o = explore.Options{Seed: f.Seed(), Dice: f.dice, First: f.first, Threads: f.threads}
	if f.cmd.Flags().Changed("goal") {
		o.Goal = source.Code{Value: cmp.Or(f.goal, " "), Pos: source.Pos{File: "--goal"}}
	}
	for _, word := range f.ignore {
		kind, err := explore.KindNamed(word)
		if err != nil {
			return o, BadFlag("--ignore", "%v", err)
		}
		o.Ignore = append(o.Ignore, kind)
	}
	if o.Goal.IsSet() && slices.Contains(o.Ignore, explore.Goal) {
		return o, BadFlag("--ignore", "goal cannot be left out when --goal is given")
	}
	if o.First && !o.Goal.IsSet() { // a win must not end a search for faults
		o.Ignore = append(o.Ignore, explore.Goal)
	}
	if _, err := fmt.Sscanf(f.shard+"\n", "%d/%d\n", &o.Shard, &o.Shards); err != nil || o.Shard < 0 || o.Shard >= o.Shards {
		return o, BadFlag("--shard", "write I/N with I from 0 to N-1, such as 0/4")
	}
	o.Spots = f.png != "" || o.Shards > 1
	if f.cmd.Flags().Changed("budget") {
		o.Budget, err = parseBudget(f.budget)
	}
	if f.time != "" && err == nil {
		o.Horizon, err = ParseDuration("--time", f.time)
	}
	if f.time != "" && err == nil && (o.Horizon <= 0 || o.Horizon == ai.Forever) {
		err = BadFlag("--time", "a play lasts for some time above 0")
	}
	return o, err
}

func (a *App) openExplorer(name string, f *exploreFlags) (explore.Game, error) {
	loaded, err := a.Open(name, f.WorldFlags)
	if err != nil {
		return nil, err
	}
	explorable, ok := loaded.(explore.Explorable)
	if !ok {
		return nil, BadFlag(name, "explore takes a %s, and not a recording", a.Noun)
	}
	if info, err := os.Stat(f.out); err == nil && !info.IsDir() || f.out == "" {
		return nil, BadFlag("--out", "%q is not a folder", f.out)
	}
	if f.png != "" && a.DrawSpots == nil {
		return nil, BadFlag("--png", "this game cannot be drawn")
	}
	if err := pngFile.check("--png", f.png, sourcesOf(loaded)); err != nil {
		return nil, err
	}
	return explorable.Explorer()
}

func (a *App) explore(ctx context.Context, name string, f *exploreFlags) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	game, err := a.openExplorer(name, f)
	if err != nil {
		return err
	}
	var result *explore.Result
	if f.merge {
		result, err = mergeShards(game, f)
	} else {
		result, err = a.search(ctx, game, options, f)
	}
	if result == nil {
		return err
	}
	paths, writeErr := explore.Write(game, f.out, result.Findings)
	if f.png != "" && writeErr == nil {
		writeErr = wholefile.Write(f.png, func(to io.Writer) error { return a.DrawSpots(game, result.Spots, to) })
	}
	if writeErr != nil {
		return writeErr
	}
	hasMissed := options.Goal.IsSet() && len(result.Findings) == result.Faults()
	if hasMissed && result.GoalFault != "" {
		a.Warnf("warning: the goal could not always be worked out: %s\n", result.GoalFault)
	}
	if f.json {
		err = errors.Join(err, a.printFindingsAsJSON(result, paths, ctx.Err() != nil))
	} else {
		canPlay := slices.ContainsFunc(f.cmd.Root().Commands(), func(c *cobra.Command) bool { return c.Name() == "play" })
		a.printFindings(result.Findings, paths, canPlay)
		a.printEffort(result, game.CanWin() && !slices.Contains(options.Ignore, explore.Goal) || options.Goal.IsSet())
	}
	if err == nil && (result.Faults() > 0 || hasMissed) {
		return errTold
	}
	return err
}

func (a *App) search(ctx context.Context, game explore.Game, options explore.Options, f *exploreFlags) (*explore.Result, error) {
	if err := trust(ctx, game, f.start(game)); err != nil {
		return nil, err
	}
	if caveat := game.Caveat(); caveat != "" {
		a.Warnf("warning: %s\n", caveat)
	}
	bar := a.progressBar(int(cmp.Or(options.Budget/int64(options.Shards), -1)), "ticks")
	options.Progress = func(ticks int64, findings int) {
		bar.Describe(fmt.Sprintf("%d found; ticks", findings))
		_ = bar.Set64(ticks) // a bar that cannot be drawn is no reason to stop
	}
	result, err := explore.Search(ctx, game, options)
	_ = bar.Clear()
	if result != nil && options.Shards > 1 {
		err = errors.Join(err, writeShard(game, f, options, result))
	}
	return result, err
}
