package cmdline

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/explain"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/sim"
)

func (a *App) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "why SCENARIO|RECORDING PAWN",
		Short:   "Say what a pawn is doing, since when, what started it, and why the rest lost",
		Example: "  arena why hello guard --at 3s\n  arena why heist.replay hall",
		Args:    a.gameAnd(1, 1),
	}
	f := AddWorldFlags(cmd)
	at := cmd.Flags().String("at", "", "explain the tick at this `time`, such as 2.5s or 150t; the last by default")
	cmd.RunE = a.Action(func(cmd *cobra.Command, args []string) error {
		args = named(args, 1)
		return a.why(cmd.Context(), args[0], args[1], *at, f)
	})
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
	why, run, err := question{f, s, start}.ask(ctx, func(crowd *ai.Crowd) (ai.Actor, error) {
		who, err := inspect.Find(crowd, pawn)
		if err != nil && s.About().Spawns {
			err = fmt.Errorf("up to %s, %w", max(0, start.Duration-1), err)
		}
		if err != nil {
			return ai.None, source.Errorf(source.Pos{File: cmp.Or(name, a.Name)}, "%v", err)
		}
		return who.Actor, nil
	})
	if err != nil {
		return err
	}
	if now := ai.Duration(run.Now()); now < start.Duration {
		a.Printf("The game ended at %s.\n", now-1)
	}
	a.Printf("%s", why)
	if who, err := inspect.Find(run.Crowd(), pawn); err == nil && strings.Contains(who.Label(), "#") && !strings.ContainsAny(pawn, "#[") {
		a.Printf("Others are called %s too; run --json lists them, each with its number.\n", pawn)
	}
	return nil
}

// question is about the end of a run.
type question struct {
	flags *WorldFlags
	game  sim.Game
	start sim.Start
}

// ask explains the agent that a function finds, and returns the finished run.
func (q question) ask(ctx context.Context, find func(*ai.Crowd) (ai.Actor, error)) (string, sim.Run, error) {
	run, err := q.flags.begin(q.game, q.start)
	if err != nil {
		return "", nil, err
	}
	who, err := identify(run, find)
	if q.game.About().Spawns {
		who, err = q.lastFound(ctx, find)
	}
	if err != nil {
		return "", nil, err
	}
	why, err := explain.WhyAtEnd(ctx, run, who)
	return why, run, err
}

// lastFound goes through a run of its own, as the agent may be born late or be gone by the end.
func (q question) lastFound(ctx context.Context, find func(*ai.Crowd) (ai.Actor, error)) (inspect.Identity, error) {
	run, err := q.flags.begin(q.game, q.start)
	if err != nil {
		return inspect.Identity{}, err
	}
	who, missing := identify(run, find)
	most := 0 // the largest crowd gives the best hint
	err = sim.Finish(ctx, run, func() error {
		if found, err := identify(run, find); err == nil || missing != nil && run.Crowd().Len() >= most {
			who = found
			missing = err
			most = run.Crowd().Len()
		}
		return nil
	})
	return who, cmp.Or(err, missing)
}

func identify(run sim.Run, find func(*ai.Crowd) (ai.Actor, error)) (inspect.Identity, error) {
	a, err := find(run.Crowd())
	return inspect.Agent{Crowd: run.Crowd(), Actor: a}.Identity(), err
}
