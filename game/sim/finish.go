package sim

import (
	"context"
)

// Skipper is a [Run] that can pass over idle ticks.
type Skipper interface {
	// Advance is Tick, and then stands for the ticks on which nothing could happen.
	Advance() error
}

// Finish ticks until the run is done, the context ends, or afterTick gives an error. That may be nil.
func Finish(ctx context.Context, run Run, afterTick func() error) error {
	skipper, skips := run.(Skipper)
	for !run.Done() {
		err := ctx.Err()
		switch {
		case err != nil:
		case skips && afterTick == nil:
			err = skipper.Advance()
		default:
			err = run.Tick()
		}
		if err == nil && afterTick != nil {
			err = afterTick()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Recycler is a [Game] that can use the memory of a run again.
type Recycler interface {
	// BeginAgain is Begin. The old run, which may be nil, is then no longer to be used.
	BeginAgain(old Run, start Start) (Run, error)
}

// BeginAgain begins one of many runs in a row, in the way that costs the game least.
func BeginAgain(game Game, old Run, start Start) (Run, error) {
	if recycler, ok := game.(Recycler); ok {
		return recycler.BeginAgain(old, start)
	}
	return game.Begin(start)
}

// Roller is a [Run] that knows whether its seed has mattered.
type Roller interface {
	// Rolled is false only if every seed would have given the run so far.
	Rolled() bool
}

// Rolled reports whether other seeds may give another run.
func Rolled(run Run) bool {
	roller, ok := run.(Roller)
	return !ok || roller.Rolled()
}
