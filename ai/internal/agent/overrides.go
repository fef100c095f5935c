package agent

import "github.com/btarena/arena/ai/internal/value"

// Overrides is what a tool puts over a game's own choices, without the game's help.
type Overrides struct {
	// Version, if it is given, returns the program to run in place of one that the game gives.
	Version func(*Program) *Program
	// Params has settings for each brain, by its name. They win over the crowd's, but not over an agent's own.
	Params map[string]value.Params
}

// Override puts other overrides in force, and carries the agents over as [Crowd.Reload] does.
// After an error nothing has changed.
func (cr *Crowd) Override(next Overrides) (Losses, error) {
	before := cr.overrides
	cr.overrides = next
	lost, err := cr.reloadEach(cr.Version)
	if err != nil {
		cr.overrides = before
	}
	return lost, err
}

// Version returns the program that runs in place of one.
func (cr *Crowd) Version(p *Program) *Program {
	if cr.overrides.Version == nil || p == nil {
		return p
	}
	return cr.overrides.Version(p)
}

// Params returns what [Crowd.SetParams] has set.
func (cr *Crowd) Params() value.Params { return cr.params }

func (cr *Crowd) overridden(p *Program) value.Params { return cr.overrides.Params[p.Handle.Name] }
