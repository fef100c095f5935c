package scenario

import (
	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
)

// Poke writes a pawn's key or moves it, between ticks.
func (r *Run) Poke(p sim.Poke) error {
	c, err := r.Pawn(p.Pawn)
	if err != nil {
		return err
	}
	if p.Key == "" {
		err = c.Stage.Teleport(c.Actor, p.Place)
	} else if value, unread := ai.ParseValue(p.Value); unread != nil {
		err = unread
	} else {
		err = c.Blackboard().Set(p.Key, value)
	}
	if err == nil {
		r.remember(sim.Change{Poke: &p})
	}
	return err
}
