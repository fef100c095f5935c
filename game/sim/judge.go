package sim

import (
	"fmt"
	"iter"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Judge is a [Run] with expectations, which makes its game a test.
type Judge interface {
	// Failures judges them as if the run ended here.
	Failures() ([]*Failure, error)
}

// Broken lists the invariants that a run has broken so far.
func Broken(run Run) (failures []*Failure) {
	if judge, ok := run.(interface{ Failed() iter.Seq[*Failure] }); ok {
		for failure := range judge.Failed() {
			if failure.IsInvariant {
				failures = append(failures, failure)
			}
		}
	}
	return failures
}

// Failures returns the expectations that have not held, if the run has any.
func Failures(run Run) ([]*Failure, error) {
	if judge, ok := run.(Judge); ok {
		return judge.Failures()
	}
	return nil, nil
}

// Failure is an expectation that did not hold. Snapshots store it, so its fields keep their names.
type Failure struct {
	Pos         source.Pos
	Expectation string // as written
	IsInvariant bool
	Reason      string
	Seed        uint64
	Tick        ai.Tick
	Values      outline.Readings
	Pawns       []ai.Actor // those with brains that it is about
}

func (f *Failure) Error() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s\n  %s (seed %d, tick %d, %s)", f.Pos, f.Expectation, f.Reason, f.Seed, f.Tick, ai.Duration(f.Tick))
	for _, v := range f.Values {
		fmt.Fprintf(&b, "\n    %s = %s", v.Text, v.Value)
	}
	return b.String()
}
