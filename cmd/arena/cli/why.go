package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
)

func (a *app) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "why SCENARIO|RECORDING PAWN",
		Short:   "Say what a pawn is doing, since when, what started it, and why the rest lost",
		Example: "  arena why hello guard --at 3s\n  arena why heist.replay hall",
		Args:    cobra.ExactArgs(2),
	}
	f := addWorldFlags(cmd)
	at := cmd.Flags().String("at", "", "explain the tick at this `time`, such as 2.5s or 150t; the last by default")
	cmd.RunE = a.action(func(cmd *cobra.Command, args []string) error { return a.why(cmd.Context(), args[0], args[1], *at, f) })
	return cmd
}

func (a *app) why(ctx context.Context, name, pawn, at string, f *worldFlags) error {
	s, err := a.open(name, f)
	if err != nil {
		return err
	}
	run, err := s.start()
	if err != nil {
		return err
	}
	who, err := run.Pawn(pawn)
	if err != nil {
		return source.Errorf(source.Pos{File: name}, "%v", err)
	}
	if at != "" {
		tick, err := parseDuration("--at", at)
		switch {
		case err != nil:
			return err
		case s.recording != nil && tick > run.Duration:
			return badFlag("--at", "the recording ends at %s", run.Duration)
		case tick != run.Duration: // the run's own duration means its last tick
			run.Duration = tick + 1
		}
	}
	witness := inspect.NewWitness(run.World.Crowd, who.Actor)
	run.World.Trace(witness.Note, who.Actor)
	if err := finish(ctx, run, nil); err != nil {
		return err
	}
	if now := ai.Duration(run.World.Now()); now < run.Duration {
		a.printf("The game ended at %s.\n", now-1)
	}
	a.printf("%s", witness.Why())
	return nil
}
