package ai

import "github.com/btarena/arena/ai/internal/agent"

// Snapshot is the state of a crowd between ticks, but for its parameters. It can be
// restored into that crowd, or into another with the same spawns and brains. The zero value
// is ready for [Crowd.Save]. Package encoding/gob writes it, in a form that later releases read.
type Snapshot agent.Snapshot

func (s *Snapshot) inner() *agent.Snapshot { return (*agent.Snapshot)(s) }

// ErrDamaged is the error for a snapshot that holds something impossible.
var ErrDamaged = agent.ErrDamaged

// Save takes a snapshot, using again whatever memory the given one has.
func (cr *Crowd) Save(s *Snapshot) { cr.inner().Save(s.inner()) }

// Prepare checks that a snapshot fits the crowd, and returns the function that
// restores it, which cannot fail. Until that is called nothing has changed.
func (cr *Crowd) Prepare(s *Snapshot) (restore func(), err error) {
	return cr.inner().Prepare(s.inner())
}

// Now returns the number of ticks that had run.
func (s *Snapshot) Now() Tick { return s.inner().Now() }

// GobEncode implements [encoding/gob.GobEncoder].
func (s *Snapshot) GobEncode() ([]byte, error) { return s.inner().GobEncode() }

// GobDecode implements [encoding/gob.GobDecoder].
func (s *Snapshot) GobDecode(data []byte) error { return s.inner().GobDecode(data) }
