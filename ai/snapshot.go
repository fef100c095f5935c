package ai

import (
	"cmp"

	"github.com/btarena/arena/ai/internal/agent"
)

// Snapshot is a crowd between ticks: who is in it, and all their state. It leaves out the host, the programs
// and what [Crowd.SetParams] has set. The zero value is ready for [Crowd.Save]. Package encoding/gob
// writes it, in a form that later releases read.
type Snapshot agent.Snapshot

func (s *Snapshot) inner() *agent.Snapshot { return (*agent.Snapshot)(s) }

// ErrDamaged is the error for a snapshot that holds something impossible.
var ErrDamaged = agent.ErrDamaged

// Save takes a snapshot, using again whatever memory the given one has.
func (cr *Crowd) Save(s *Snapshot) {
	if cr.inner().Allows("Crowd.Save") == nil {
		cr.inner().Save(s.inner())
	}
}

// Load puts the snapshot's agents in place of the crowd's, with the actors that they had. Each gets the program
// that has the name of its brain, among those given and then those that the crowd runs. If a brain or a task has
// changed since, the state carries over as in [Crowd.Replace]. No End is called. After an error nothing has changed.
func (cr *Crowd) Load(s *Snapshot, programs ...*Program) (Losses, error) {
	restore, lost, err := cr.prepare("Crowd.Load", s, programs)
	if err == nil {
		restore()
	}
	return lost, err
}

// Prepare is [Crowd.Load] in two steps, for a snapshot that must lose nothing. It returns the function that
// restores it, which cannot fail. Until that is called nothing has changed, and the crowd must not be.
func (cr *Crowd) Prepare(s *Snapshot, programs ...*Program) (restore func(), err error) {
	restore, lost, err := cr.prepare("Crowd.Prepare", s, programs)
	if err := cmp.Or(err, lost.Err()); err != nil {
		return nil, err
	}
	return restore, nil
}

func (cr *Crowd) prepare(method string, s *Snapshot, given []*Program) (restore func(), lost Losses, err error) {
	programs, err := cr.programs(method, given...)
	if err != nil {
		return nil, nil, err
	}
	return cr.inner().Prepare(s.inner(), programs)
}

// Now returns the number of ticks that had run.
func (s *Snapshot) Now() Tick { return s.inner().Now() }

// GobEncode implements [encoding/gob.GobEncoder].
func (s *Snapshot) GobEncode() ([]byte, error) { return s.inner().GobEncode() }

// GobDecode implements [encoding/gob.GobDecoder].
func (s *Snapshot) GobDecode(data []byte) error { return s.inner().GobDecode(data) }
