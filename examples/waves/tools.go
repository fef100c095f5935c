package main

import (
	"encoding/gob"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/commands"
	"github.com/btarena/arena/game/debugger"
	"github.com/btarena/arena/game/own"
)

// waves is the game as Arena's tools see it.
var waves = own.Game[*world, input]{
	Name:     "waves",
	Registry: newRegistry(),
	Brains:   []string{"brains/grunt.yaml", "brains/spitter.yaml", "brains/brood.yaml"},
	Files:    embedded,

	Start: func(s *own.Setup) (*world, error) {
		w := newWorld(s.Seed())
		return w, w.think(s.NewCrowd(w), s.Brain)
	},
	Tick:     (*world).tick,
	Duration: ai.Seconds(40),
	Values: func(w *world) own.Values {
		return own.Values{"score": float64(w.Best), "health": w.Player.Health}
	},
	Lost:  func(w *world) bool { return w.Player.Health <= 0 },
	Bot:   (*world).bot,
	Place: func(w *world) (x, y float64) { return w.Player.Pos.X / 200, w.Player.Pos.Y / 200 },

	Save: func(w *world, to io.Writer) error { return gob.NewEncoder(to).Encode(&w.state) },
	Load: func(w *world, from io.Reader) error {
		w.state = state{} // gob leaves alone what was saved as zero
		return gob.NewDecoder(from).Decode(&w.state)
	},
	Hash: func(w *world) uint64 { return own.HashOf(&w.state) },
	Play: play,
}

func main() { commands.Main(waves) }

func play(launch *own.Launch[*world, input]) error {
	session, err := debugger.Start(launch, ebiten.KeyTab)
	if err != nil {
		return err
	}
	return newGame(session).run()
}
