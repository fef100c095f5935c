package commands

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/recording"
)

func (a *App) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "why SCENARIO|RECORDING PAWN",
		Short:   "Say what a pawn is doing, since when, what started it, and why the rest lost",
		Example: "  arena why hello guard --at 3s\n  arena why heist.replay hall",
		Args:    cobra.ExactArgs(2),
	}
	f := AddWorldFlags(cmd)
	at := cmd.Flags().String("at", "", "explain the tick at this `time`, such as 2.5s or 150t; the last by default")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error { return a.why(cmd.Context(), args[0], args[1], *at, f) })
	return cmd
}

func (a *App) why(ctx context.Context, name, pawn, at string, f *WorldFlags) error {
	s, err := a.Open(name, f)
	if err != nil {
		return err
	}
	start := f.start(s)
	if at != "" {
		tick, err := ParseDuration("--at", at)
		_, isRecording := s.(*recording.Recording)
		switch {
		case err != nil:
			return err
		case isRecording && tick > start.Duration:
			return BadFlag("--at", "the recording ends at %s", start.Duration)
		case tick != start.Duration: // the run's own duration means its last tick
			start.Duration = tick + 1
		}
	}
	run, err := f.begin(s, start)
	if err != nil {
		return err
	}
	who, err := inspect.Find(run.Crowd(), pawn)
	if err != nil {
		return source.Errorf(source.Pos{File: name}, "%v", err)
	}
	why, err := explain.WhyAtEnd(ctx, run, who.Actor)
	if err != nil {
		return err
	}
	if now := ai.Duration(run.Crowd().Now()); now < start.Duration {
		a.Printf("The game ended at %s.\n", now-1)
	}
	a.Printf("%s", why)
	return nil
}
