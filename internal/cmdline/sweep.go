//go:build !js

package cmdline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/sweep"
	"github.com/btarena/arena/internal/wholefile"
)

type sweepFlags struct {
	*WorldFlags
	*plotFlags
	vary       []string
	seeds      int
	out, shard string
}

type plotFlags struct {
	path    string
	metrics []string
}

func addPlotFlags(cmd *cobra.Command) *plotFlags {
	f := &plotFlags{}
	cmd.Flags().StringVar(&f.path, "plot", "", "draw the results in `FILE`, .png or .svg")
	cmd.Flags().StringArrayVar(&f.metrics, "metric", nil, "plot only the metric of this `name` (repeatable)")
	return f
}

func (f *plotFlags) checkPath(inputs []string) error {
	if strings.EqualFold(filepath.Ext(f.path), ".svg") {
		return svgFile.check("--plot", f.path, inputs)
	}
	return pngFile.check("--plot", f.path, inputs)
}

// prepare checks the flags, and returns the function that draws the plot if one is wanted.
func (f *plotFlags) prepare(columns sweep.Columns) (draw func(*sweep.Summary) error, err error) {
	if f.path == "" && f.metrics != nil {
		return nil, BadFlag("--metric", "it picks what to plot, so give --plot too")
	}
	if f.path == "" {
		return func(*sweep.Summary) error { return nil }, nil
	}
	plot, err := sweep.NewPlot(columns, f.path, f.metrics...)
	return func(summary *sweep.Summary) error {
		return wholefile.Write(f.path, func(w io.Writer) error { return plot.Write(w, summary) })
	}, err
}

func (a *App) sweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep SCENARIO",
		Short: "Run every combination of some parameters and seeds, and sum up the metrics",
		Example: "  arena sweep hello --vary threshold=200:800:50 --plot threshold.png\n" +
			"  arena sweep heist --vary sight --vary patience=0.9,1,1.1 --seeds 50 --out heist.csv",
		Args: a.gameAnd(0, 0),
	}
	f := &sweepFlags{WorldFlags: AddWorldFlags(cmd), plotFlags: addPlotFlags(cmd)}
	cmd.Flags().StringArrayVar(&f.vary, "vary", nil, "vary a parameter: `name`, name=min:max:step or name=a,b (repeatable)")
	cmd.Flags().IntVar(&f.seeds, "seeds", 1, "run each combination with the seeds 1 to `N`")
	cmd.Flags().StringVar(&f.out, "out", "", "write a row for each run to `FILE`, as CSV; the same command carries on an unfinished one")
	cmd.Flags().StringVar(&f.shard, "shard", "0/1", "do only the part `I/N` of the runs, counting from 0")
	cmd.MarkFlagsMutuallyExclusive("seed", "seeds")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error { return a.sweep(cmd.Context(), named(args, 0)[0], f) })
	return cmd
}

func (a *App) newSweep(name string, f *sweepFlags) (*sweep.Sweep, error) {
	options, err := a.options(f.WorldFlags)
	if err != nil {
		return nil, err
	}
	loaded, err := a.Load(name, options)
	if err != nil {
		return nil, err
	}
	s := &sweep.Sweep{Scenario: loaded, FirstSeed: f.start(loaded).Seed, Seeds: f.seeds, Threads: f.threads}
	if f.cmd.Flags().Changed("seeds") {
		s.FirstSeed = 1
	}
	if _, err := fmt.Sscanf(f.shard+"\n", "%d/%d\n", &s.Shard, &s.Shards); err != nil || s.Shards < 1 || s.Shards > sweep.MaxRuns {
		return nil, BadFlag("--shard", "write I/N, such as 0/4")
	}
	for _, spec := range f.vary {
		axis, err := sweep.ParseAxis(loaded, spec)
		s.Axes = append(s.Axes, axis)
		if err != nil {
			return nil, err
		}
	}
	inputs := append(sourcesOf(loaded), f.out)
	return s, errors.Join(s.Check(), f.checkPath(inputs))
}

func (a *App) sweep(ctx context.Context, name string, f *sweepFlags) error {
	s, err := a.newSweep(name, f)
	if err != nil {
		return err
	}
	draw, err := f.prepare(s.Columns())
	if err != nil {
		return err
	}
	if err := trust(ctx, s.Scenario, sim.Start{Seed: s.FirstSeed, Duration: s.Scenario.About().Duration}); err != nil {
		return err
	}
	summary := sweep.NewSummary(s.Columns())
	done := 0
	var file *sweep.File
	if f.out != "" {
		file, err = s.Open(ctx, f.out, func(rows []sweep.Row) error { summary.Add(rows); return nil })
		if err != nil {
			return err
		}
		done = file.Rows
		if done > 0 {
			a.Warnf("%s already has %d of the %d runs\n", f.out, done, s.Len())
		}
	}
	bar := a.progressBar(s.Len()-done, "runs")
	err = s.Run(ctx, done, func(rows []sweep.Row) error {
		summary.Add(rows)
		_ = bar.Add(len(rows)) // a bar that cannot be drawn is no reason to stop
		if file == nil {
			return nil
		}
		return file.Write(rows)
	})
	_ = bar.Clear()
	if file != nil {
		err = errors.Join(err, file.Close())
		if err != nil {
			a.Warnf("%s has %d of the %d runs; the same command carries on\n", f.out, file.Rows, s.Len())
		}
	}
	if err != nil {
		return err
	}
	return a.conclude(summary, draw)
}

// conclude prints and draws a summary, and fails if any of its runs stopped or are missing.
func (a *App) conclude(summary *sweep.Summary, draw func(*sweep.Summary) error) error {
	a.Printf("%s", summary)
	if err := draw(summary); err != nil {
		return err
	}
	if summary.FirstError != "" || summary.Missing > 0 {
		return errTold
	}
	return nil
}

// progressBar shows only on a terminal. A total of -1 is unknown.
func (a *App) progressBar(total int, unit string) *progressbar.ProgressBar {
	file, isFile := a.stderr.(*os.File)
	return progressbar.NewOptions(total, progressbar.OptionSetWriter(a.stderr),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd())) && total != 0),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionShowCount(), progressbar.OptionSetDescription(unit),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
}

func (a *App) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "report FILE.csv ...",
		Short:   "Merge the files of sweeps or shards into means, intervals and pass rates",
		Example: "  arena report part-*.csv --plot heist.png",
		Args:    cobra.MinimumNArgs(1),
	}
	f := addPlotFlags(cmd)
	cmd.RunE = a.Action(func(_ *cobra.Command, args []string) error {
		summary, remarks, err := sweep.Merge(args...)
		if err != nil {
			return err
		}
		draw, err := f.prepare(summary.Columns)
		err = errors.Join(err, f.checkPath(args))
		if err != nil {
			return err
		}
		for _, remark := range remarks {
			a.Warnf("warning: %s\n", remark)
		}
		if summary.Cells != nil && summary.Rules != a.Rules {
			a.Warnf("warning: these runs were made under revision %d of the rules, and today's is %d\n", summary.Rules, a.Rules)
		}
		if len(summary.Cells) == 0 {
			return BadFlag(args[0], "there are no runs to report on")
		}
		return a.conclude(summary, draw)
	})
	return cmd
}
