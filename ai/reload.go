package ai

import "github.com/btarena/arena/ai/internal/agent"

// Loss is something that could not be carried over to a changed brain, or out of a snapshot.
//
//	Actor Actor   // None for what is a team's
//	Who   string  // its name
//	What  string  // what was lost and why, and what happens instead
//
//	l.String() string
type Loss = agent.Loss

// Losses is a slice of [Loss].
//
//	ls.String() string  // a line for each thing that was lost, however many have lost it
//	ls.Err() error      // the same as an error, or nil if there are none
type Losses = agent.Losses

// Replace gives a new program to every agent that runs the old one. Keys, timers, running nodes, active
// states and the fields of tasks carry over by name. What cannot is ended under the old program, starts
// again on the next tick, and is in the list. If the new program does not fit the agents' parameters
// or teams, nothing changes.
func (cr *Crowd) Replace(old, next *Program) (Losses, error) {
	programs, err := cr.programs("Crowd.Replace", old, next)
	if err != nil {
		return nil, err
	}
	return cr.inner().Reload(programs[0], programs[1])
}

// Reload is [Crowd.Replace] without the list.
func (cr *Crowd) Reload(old, next *Program) error {
	_, err := cr.Replace(old, next)
	return err
}
