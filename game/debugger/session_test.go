package debugger

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/btarena/arena/game/own"
	"github.com/btarena/arena/internal/cavegame"
	"github.com/btarena/arena/internal/window/robot"
)

// cave takes a turn on each press of Space, and on each click.
type cave struct {
	*Session[*cavegame.World, cavegame.Input]
}

func (c cave) Update() error {
	return c.Session.Update(cavegame.Input{
		Rest:   inpututil.IsKeyJustPressed(ebiten.KeySpace),
		Strike: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
	})
}

func (cave) Layout(int, int) (int, int) { return 960, 660 }

func playTurns() error {
	session, err := Start(&own.Launch[*cavegame.World, cavegame.Input]{Game: cavegame.Game()}, ebiten.KeyF1)
	robot.Check(err)
	ebiten.SetWindowTitle("Cave")
	ebiten.SetWindowSize(960, 660)
	r := robot.New(cave{session}, "Cave")
	seeTurn := func(what string, turn int) {
		r.See(what, func() bool { return session.World().Turn == turn && int(session.panels.Bench.Now()) == turn })
	}
	return r.Run(func() {
		r.Keys("space", "F1", "bracketright", "bracketright", "space")
		seeTurn("one turn a press at any speed", 2)
		r.Keys("p", "space")
		seeTurn("a turn in a pause", 3)
		r.Drag(r.Place(&session.ui, "Agents").Center())
		r.Drag(r.Place(&session.ui, pictureID).Center())
		seeTurn("a turn for a click on the game, and none for one on the overlay", 4)
		r.Keys("comma", "comma")
		seeTurn("two turns back", 2)
		r.Keys("period")
		seeTurn("a turn on", 3)
	})
}
