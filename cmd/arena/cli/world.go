package cli

import (
	"context"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
)

// worldFlags are the flags of every command that runs a scenario.
type worldFlags struct {
	cmd       *cobra.Command
	seed      uint64
	set, mock []string
	threads   int
}

func addWorldFlags(cmd *cobra.Command) *worldFlags {
	f := &worldFlags{cmd: cmd}
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "use seed `N` in place of the scenario's")
	cmd.Flags().StringArrayVar(&f.set, "set", nil, "set a parameter as `name=value`, or pawn.name=value (repeatable)")
	cmd.Flags().StringArrayVar(&f.mock, "mock", nil, "put a mock in place of a named node, as `node=failure` (repeatable)")
	cmd.Flags().IntVar(&f.threads, "threads", runtime.GOMAXPROCS(0), "use up to `N` threads; results do not depend on it")
	return f
}

func (a *app) options(f *worldFlags) (scenario.Options, error) {
	if f.threads < 1 {
		return scenario.Options{}, badFlag("--threads", "it is 1 or more")
	}
	return scenario.Options{Registry: a.registry, Set: f.set, Mock: f.mock, ReadFile: readFile}, nil
}

// subject is a scenario or a recording, which most commands take alike.
type subject struct {
	*scenario.Scenario
	recording *replay.Recording // nil for a scenario
	flags     *worldFlags
}

func (a *app) open(name string, f *worldFlags) (s subject, err error) {
	options, err := a.options(f)
	s.flags = f
	if err != nil {
		return s, err
	}
	if !replay.IsRecording(name) {
		s.Scenario, err = scenario.Load(name, options)
		return s, err
	}
	s.recording, err = a.openRecording(f.cmd.Context(), name, options)
	if err != nil {
		return s, err
	}
	s.Scenario = s.recording.Scenario
	if f.cmd.Flags().Changed("seed") {
		s.recording.Seed = f.seed
	}
	return s, nil
}

func (s subject) start() (*scenario.Run, error) {
	if s.recording == nil {
		return s.flags.start(s.Scenario)
	}
	run, err := s.recording.Start()
	if err == nil {
		run.World.Crowd.Threads = s.flags.threads
	}
	return run, err
}

func (f *worldFlags) seedOf(s *scenario.Scenario) uint64 {
	if f.cmd.Flags().Changed("seed") {
		return f.seed
	}
	return s.Seed
}

func (f *worldFlags) start(s *scenario.Scenario) (*scenario.Run, error) {
	run, err := s.Start(f.seedOf(s))
	if err == nil {
		run.World.Crowd.Threads = f.threads
	}
	return run, err
}

// finish runs to the end, unless it is interrupted or afterTick, which may be nil, gives an error.
func finish(ctx context.Context, run *scenario.Run, afterTick func() error) error {
	step := run.Advance
	if afterTick != nil {
		step = func() error {
			if err := run.Tick(); err != nil {
				return err
			}
			return afterTick()
		}
	}
	for interrupted := ctx.Done(); !run.Done(); {
		select {
		case <-interrupted:
			return ctx.Err()
		default:
		}
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
