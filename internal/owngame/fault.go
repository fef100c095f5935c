package owngame

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/btarena/arena/ai"
)

// misuse is the panic for a mistake in a call that has no error to return.
type misuse string

// fault is a game's own error, as what stopped its run.
type fault struct {
	*ai.RunError
	cause error
}

func (f fault) Unwrap() []error { return []error{f.RunError, f.cause} }

// guard calls into the game, and turns its error or its panic into an [ai.RunError] at the run's own tick.
func (r *Run) guard(call func() error) (err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case misuse:
			err = errors.New(string(failure))
		default:
			err = &ai.RunError{Cause: fmt.Sprint("panic: ", failure), Stack: string(debug.Stack())}
		}
		if err != nil {
			err = r.stoppedBy(err)
		}
	}()
	return call()
}

func (r *Run) stoppedBy(err error) error {
	stop := ai.RunError{Cause: err.Error()}
	if own, ok := errors.AsType[*ai.RunError](err); ok {
		stop = *own
	}
	stop.Tick = r.now
	stop.Pos.File = cmp.Or(stop.Pos.File, r.game.rules.Name)
	if r.game.alone != nil && stop.Stack != "" {
		stop.Cause += "; this test has no world, so mock each task and function that needs one"
		stop.Stack = ""
	}
	return fault{&stop, err}
}
