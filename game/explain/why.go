package explain

import (
	"context"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/game/sim"
)

// Why says what an agent is doing after a run's latest tick, by a witness that has watched it,
// and by what the game has to say of it.
func Why(run sim.Run, witness *inspect.Witness) string {
	remark := ""
	if narrator, ok := run.(sim.Narrator); ok {
		remark = narrator.Remark(witness.Actor())
	}
	switch {
	case remark == "":
		return witness.Why()
	case run.Crowd().Stopped(witness.Actor()): // the remark says why better
		return remark + "\n"
	}
	return witness.Why() + remark + "\n"
}

// WhyAtEnd finishes a run that has not begun, and then is [Why].
func WhyAtEnd(ctx context.Context, run sim.Run, who inspect.Identity) (string, error) {
	witness := inspect.Await(run.Crowd(), who)
	witness.Follow()
	if err := sim.Finish(ctx, run, nil); err != nil {
		return "", err
	}
	return Why(run, witness), nil
}

// verbsOf returns how a run's own kinds of record are told.
func verbsOf(run sim.Run) map[ai.RecordKind]sim.Verb {
	if narrator, ok := run.(sim.Narrator); ok {
		return narrator.Verbs()
	}
	return nil
}
