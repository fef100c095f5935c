package cmdline

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/wholefile"
)

type runFlags struct {
	*WorldFlags
	ticks                    int32
	time, trace, png, record string
	json, noPawns            bool
}

func (a *App) runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "run SCENARIO",
		Short:   "Run a scenario with no display, and print what happened",
		Example: "  arena run hello --set threshold=600\n  arena run level.yaml --time 30s --json\n  arena run hello --ticks 3 --trace -",
		Args:    a.gameAnd(0, 0),
	}
	f := &runFlags{WorldFlags: AddWorldFlags(cmd)}
	cmd.Flags().Int32Var(&f.ticks, "ticks", 0, "run `N` ticks in place of the scenario's duration")
	cmd.Flags().StringVar(&f.time, "time", "", "run for a `duration`, such as 30s")
	cmd.Flags().StringVar(&f.trace, "trace", "", "write every start, end and write to `FILE` as JSON Lines; - is standard output")
	cmd.Flags().StringVar(&f.record, "record", "", "write a recording to `FILE`, for replay, why and diff")
	cmd.Flags().StringVar(&f.png, "png", "", "draw the map and the pawns' trails in `FILE`")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the world after the last tick as JSON")
	cmd.Flags().BoolVar(&f.noPawns, "no-pawns", false, "leave the pawns out of the JSON")
	cmd.MarkFlagsMutuallyExclusive("ticks", "time")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error { return a.run(cmd.Context(), named(args, 0)[0], f) })
	return cmd
}

// ParseDuration reads the value of a flag.
func ParseDuration(flag, text string) (ai.Duration, error) {
	value, err := ai.ParseValue(text)
	if err == nil {
		value, err = value.To(ai.Type{Kind: ai.Float})
	}
	switch {
	case err != nil:
		return 0, BadFlag(flag, "%v", err)
	case value.Float < 0:
		return 0, BadFlag(flag, "a duration cannot be negative")
	case ai.Seconds(value.Float) == ai.Forever:
		return 0, BadFlag(flag, "a run lasts less than %d ticks", ai.Forever)
	}
	return ai.Seconds(value.Float), nil
}

func (f *runFlags) duration(usual ai.Duration) (ai.Duration, error) {
	switch {
	case f.cmd.Flags().Changed("time"):
		return ParseDuration("--time", f.time)
	case f.ticks < 0:
		return 0, BadFlag("--ticks", "it cannot be negative")
	case f.cmd.Flags().Changed("ticks"):
		return ai.Duration(f.ticks), nil
	}
	return usual, nil
}

func (a *App) run(ctx context.Context, name string, f *runFlags) error {
	s, err := a.Open(name, f.WorldFlags)
	if err != nil {
		return err
	}
	taken := append(sourcesOf(s), name)
	err = cmp.Or(
		traceFile.check("--trace", f.trace, taken),
		pngFile.check("--png", f.png, append(taken, f.trace)),
		recordingFile.check("--record", f.record, append(taken, f.trace, f.png)))
	if err != nil {
		return err
	}
	start := f.start(s)
	start.Duration, err = f.duration(start.Duration)
	if err != nil {
		return err
	}
	run, err := f.begin(s, start)
	if err != nil {
		return err
	}
	j := &job{run: run, story: explain.NewStory(run, s.About().Name, start.Seed)}
	if f.png != "" {
		if a.NewPicture == nil {
			return BadFlag("--png", "this game cannot be drawn")
		}
		j.picture = a.NewPicture(run)
	}
	if f.record != "" {
		j.steered, _ = run.(sim.Steered)
		if j.steered == nil {
			return BadFlag("--record", "this game cannot be recorded")
		}
		j.recorder = recording.NewRecorder(recording.Seldom)
	}
	err = a.perform(ctx, j, f)
	if _, faulted := errors.AsType[*ai.RunError](err); j.recorder != nil && (err == nil || faulted) {
		err = errors.Join(err, wholefile.Write(f.record, func(out io.Writer) error { return j.recorder.Write(out, j.steered, err) }))
	}
	if err != nil {
		return err
	}
	if f.png != "" {
		if err := wholefile.Write(f.png, j.picture.WritePNG); err != nil {
			return err
		}
	}
	switch {
	case f.trace == "-":
		return nil
	case f.json:
		return a.writeJSON(run, !f.noPawns)
	}
	return j.story.Write(a.stdout)
}

// job is a run and what is being made of it.
type job struct {
	run      sim.Run
	story    *explain.Story
	picture  Picture
	steered  sim.Steered // the run, if it is being recorded
	recorder *recording.Recorder
	trace    *inspect.TraceWriter
}

func (a *App) perform(ctx context.Context, j *job, f *runFlags) error {
	switch f.trace {
	case "":
		if !f.json {
			sim.Follow(j.run, j.story.Note, j.story.Wants)
		}
		if j.recorder == nil && j.picture == nil {
			return sim.Finish(ctx, j.run, nil)
		}
		return sim.Finish(ctx, j.run, j.afterTick)
	case "-":
		out := bufio.NewWriterSize(a.stdout, 1<<16)
		return errors.Join(j.traceTo(ctx, out), out.Flush())
	}
	// The trace of a run that stops on a fault is kept, as it shows the cause.
	var fault error
	err := wholefile.Write(f.trace, func(out io.Writer) error {
		err := j.traceTo(ctx, out)
		if _, faulted := errors.AsType[*ai.RunError](err); faulted {
			fault = err
			err = nil
		}
		return err
	})
	return errors.Join(fault, err)
}

func (j *job) traceTo(ctx context.Context, out io.Writer) error {
	j.trace = inspect.NewTraceWriter(out, j.run.Crowd())
	sim.Trace(j.run, func(r *ai.Record) {
		j.trace.Write(r)
		j.story.Note(r)
	})
	return sim.Finish(ctx, j.run, j.afterTick)
}

func (j *job) afterTick() error {
	if j.recorder != nil {
		j.recorder.Note(j.steered)
	}
	if j.picture != nil {
		j.picture.Note()
	}
	if j.trace != nil {
		return j.trace.Err()
	}
	return nil
}
