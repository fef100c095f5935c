package recording

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
)

// Mismatch is the error for a replay that is not what was recorded.
type Mismatch struct {
	// First and Last are the ticks between which it began to differ.
	First, Last ai.Tick
	// Rules is the revision that it was recorded under, and Today the game's now; see [sim.About].
	Rules, Today int
	// Fault is what stopped the replay, where nothing had stopped the recorded run.
	Fault error
}

func (m *Mismatch) Error() string {
	text := fmt.Sprintf("the replay first differs from the recording on one of the ticks %d to %d", m.First, m.Last)
	if m.First >= m.Last {
		text = fmt.Sprintf("the replay first differs from the recording on tick %d (%s)", m.Last, ai.Duration(m.Last))
	}
	if m.Rules == m.Today {
		text += "; a task of your own may not be deterministic, or may have changed"
	} else {
		text = fmt.Sprintf("the rules have changed since this was recorded, from revision %d to %d, and %s", m.Rules, m.Today, text)
	}
	if m.Fault != nil {
		text += "\nit now stops: " + m.Fault.Error()
	}
	return text
}

// Rules returns the revision of the rules that the recording was made under.
func (r *Recording) Rules() int { return r.file.Origin.Rules }

// Check compares a run from [Recording.Begin] with the recording. Call it after each tick.
func (r *Recording) Check(run sim.Run) error {
	f := &r.file
	now := run.Now()
	if now == 0 || now%f.Every != 0 && !run.Done() {
		return nil
	}
	hash := sim.HashIn(run, &f.Order)
	differs := !run.Done() && f.Marks[now/f.Every-1] != uint16(hash)
	if run.Done() { // a recorded fault must come again, so the run must not get here
		differs = f.Fault != "" || now != f.Ticks || hash != f.Hash
	}
	if differs {
		return r.mismatch(now-1, nil)
	}
	return nil
}

// checkFault returns the error that stopped a replay if the recorded run stopped there too, and otherwise a [Mismatch].
func (r *Recording) checkFault(run sim.Run, fault error) error {
	tick := run.Now()
	if stopped, ok := errors.AsType[*ai.RunError](fault); ok {
		tick = stopped.Tick
	}
	if r.file.Fault != "" && tick == r.file.Ticks {
		return fault
	}
	return r.mismatch(tick, fault)
}

func (r *Recording) mismatch(tick ai.Tick, fault error) *Mismatch {
	return &Mismatch{First: tick / r.file.Every * r.file.Every, Last: tick, Rules: r.Rules(), Today: r.About().Rules, Fault: fault}
}

// Replay runs a run from [Recording.Begin] to its end, and checks it on the way.
func (r *Recording) Replay(ctx context.Context, run sim.Run) error {
	var differs error
	err := sim.Finish(ctx, run, func() error {
		differs = r.Check(run)
		return differs
	})
	if err == nil || differs != nil || ctx.Err() != nil {
		return err
	}
	return r.checkFault(run, err)
}

// Renew runs a run from [Recording.Begin] to its end, and writes the recording again with the
// hashes of today's rules. If the run now ends sooner, the rest of the input is kept all the same.
func (r *Recording) Renew(ctx context.Context, run sim.Run, w io.Writer) error {
	steered, ok := run.(sim.Steered)
	if !ok {
		return errNotSteered
	}
	recorder := NewRecorder(r.file.Every)
	fault := sim.Finish(ctx, run, func() error {
		recorder.Note(steered)
		return nil
	})
	if _, stopped := errors.AsType[*ai.RunError](fault); fault != nil && !stopped {
		return fault
	}
	file := recorder.file(steered, fault)
	file.Origin.Changes = r.file.Origin.Changes
	return write(w, recordingKind, file)
}
