package scenario

import "github.com/btarena/arena/pawn"

// Hands is what a person is holding.
type Hands struct {
	Keys  pawn.Keys
	Stick pawn.Stick
}

type person struct {
	Hands   Hands
	Present bool
}

// Hold gives a person's input for the next tick and those after it. From the first
// time that they hold anything, the timeline's press and release are passed over.
func (r *Run) Hold(hands Hands) {
	if hands == r.person.Hands {
		return
	}
	r.person = person{hands, true}
	r.remember(Change{Hands: new(hands)})
	input := &r.World.Stage.Input
	input.Stick = hands.Stick
	for key := range pawn.Key(len(pawn.KeyNames)) {
		if hands.Keys.Has(key) {
			input.Press(key)
		} else {
			input.Release(key)
		}
	}
}
