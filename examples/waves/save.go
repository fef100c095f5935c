package main

import (
	"encoding/gob"
	"io"

	"github.com/btarena/arena/ai"
)

// saved is a save game.
type saved struct {
	State state
	Minds ai.Snapshot
}

func (w *world) save(to io.Writer) error {
	game := saved{State: w.state}
	w.minds.Save(&game.Minds)
	return gob.NewEncoder(to).Encode(&game)
}

// load works in a new process, and after the brains or the tasks have been patched.
func (w *world) load(from io.Reader) (ai.Losses, error) {
	var game saved
	if err := gob.NewDecoder(from).Decode(&game); err != nil {
		return nil, err
	}
	lost, err := w.minds.Load(&game.Minds, w.brains[:]...)
	if err == nil {
		w.state = game.State
	}
	return lost, err
}
