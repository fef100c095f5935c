package scenario

import (
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
)

// Poke is a change to one pawn: a value for a key, as a file would have it, or if there
// is no key, a place to stand. It is part of the recording format.
type Poke struct {
	Pawn       string
	Key, Value string
	Place      gmath.Vec
}

// Poke writes a pawn's key or moves it, between ticks.
func (r *Run) Poke(p Poke) error {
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
		r.remember(Change{Poke: &p})
	}
	return err
}
