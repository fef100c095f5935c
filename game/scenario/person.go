package scenario

import (
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/pawn"
)

// person is part of the snapshot format, so its fields keep their names.
type person struct {
	Hands   sim.Input
	Present bool
}

// Hold gives a person's input for the next tick and those after it. Its keys are [pawn.Keys]. From the
// first time that they hold anything, the timeline's press and release are passed over.
func (r *Run) Hold(held sim.Input) {
	if held == r.person.Hands {
		return
	}
	r.person = person{held, true}
	r.remember(sim.Change{Input: new(held)})
	input := &r.World.Stage.Input
	input.Stick = pawn.Stick(held.Stick)
	input.Aim = pawn.Aim(held.Aim)
	for key := range pawn.Key(len(pawn.KeyNames)) {
		if pawn.Keys(held.Keys).Has(key) {
			input.Press(key)
		} else {
			input.Release(key)
		}
	}
}
