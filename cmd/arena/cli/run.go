package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/internal/wholefile"
)

type runFlags struct {
	*worldFlags
	ticks                    int32
	time, trace, png, record string
	json, noPawns            bool
}

func (a *app) runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "run SCENARIO",
		Short:   "Run a scenario with no display, and print what happened",
		Example: "  arena run hello --set threshold=600\n  arena run level.yaml --time 30s --json\n  arena run hello --ticks 3 --trace -",
		Args:    cobra.ExactArgs(1),
	}
	f := &runFlags{worldFlags: addWorldFlags(cmd)}
	cmd.Flags().Int32Var(&f.ticks, "ticks", 0, "run `N` ticks in place of the scenario's duration")
	cmd.Flags().StringVar(&f.time, "time", "", "run for a `duration`, such as 30s")
	cmd.Flags().StringVar(&f.trace, "trace", "", "write every start, end and write to `FILE` as JSON Lines; - is standard output")
	cmd.Flags().StringVar(&f.record, "record", "", "write a recording to `FILE`, for replay, why and diff")
	cmd.Flags().StringVar(&f.png, "png", "", "draw the map and the pawns' trails in `FILE`")
	cmd.Flags().BoolVar(&f.json, "json", false, "print the world after the last tick as JSON")
	cmd.Flags().BoolVar(&f.noPawns, "no-pawns", false, "leave the pawns out of the JSON")
	cmd.MarkFlagsMutuallyExclusive("ticks", "time")
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error { return a.run(cmd.Context(), args[0], f) })
	return cmd
}

func parseDuration(flag, text string) (ai.Duration, error) {
	value, err := ai.ParseValue(text)
	if err == nil {
		value, err = value.To(ai.Type{Kind: ai.Float})
	}
	switch {
	case err != nil:
		return 0, badFlag(flag, "%v", err)
	case value.Float < 0:
		return 0, badFlag(flag, "a duration cannot be negative")
	case ai.Seconds(value.Float) == ai.Forever:
		return 0, badFlag(flag, "a run lasts less than %d ticks", ai.Forever)
	}
	return ai.Seconds(value.Float), nil
}

func (f *runFlags) duration(s *scenario.Run) (ai.Duration, error) {
	switch {
	case f.cmd.Flags().Changed("time"):
		return parseDuration("--time", f.time)
	case f.ticks < 0:
		return 0, badFlag("--ticks", "it cannot be negative")
	case f.cmd.Flags().Changed("ticks"):
		return ai.Duration(f.ticks), nil
	}
	return s.Duration, nil
}

func (a *app) run(ctx context.Context, name string, f *runFlags) error {
	s, err := a.open(name, f.worldFlags)
	if err != nil {
		return err
	}
	taken := append(slices.Collect(maps.Keys(s.Sources())), name)
	err = cmp.Or(
		traceFile.check("--trace", f.trace, taken),
		pngFile.check("--png", f.png, append(taken, f.trace)),
		recordingFile.check("--record", f.record, append(taken, f.trace, f.png)))
	if err != nil {
		return err
	}
	run, err := s.start()
	if err != nil {
		return err
	}
	run.Duration, err = f.duration(run)
	if err != nil {
		return err
	}
	j := &job{run: run, story: explain.NewStory(run)}
	if f.png != "" {
		j.picture = explain.NewPicture(run.World)
	}
	if f.record != "" {
		j.recorder = replay.NewRecorder(replay.Seldom)
	}
	err = a.perform(ctx, j, f)
	if _, faulted := errors.AsType[*ai.RunError](err); j.recorder != nil && (err == nil || faulted) {
		err = errors.Join(err, wholefile.Write(f.record, func(out io.Writer) error { return j.recorder.Write(out, j.run, err) }))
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
		return run.WriteJSON(a.stdout, !f.noPawns)
	}
	return j.story.Write(a.stdout)
}

// job is a run and what is being made of it.
type job struct {
	run      *scenario.Run
	story    *explain.Story
	picture  *explain.Picture
	recorder *replay.Recorder
	trace    *inspect.TraceWriter
}

func (a *app) perform(ctx context.Context, j *job, f *runFlags) error {
	switch f.trace {
	case "":
		if !f.json {
			j.run.World.Trace(j.story.Note, j.story.Actors()...)
		}
		if j.recorder == nil && j.picture == nil {
			return finish(ctx, j.run, nil)
		}
		return finish(ctx, j.run, j.afterTick)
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
	j.trace = inspect.NewTraceWriter(out, j.run.World.Crowd)
	j.run.World.Trace(func(r *ai.Record) {
		j.trace.Write(r)
		j.story.Note(r)
	})
	return finish(ctx, j.run, j.afterTick)
}

func (j *job) afterTick() error {
	if j.recorder != nil {
		j.recorder.Note(j.run)
	}
	if j.picture != nil {
		j.picture.Note()
	}
	if j.trace != nil {
		return j.trace.Err()
	}
	return nil
}
