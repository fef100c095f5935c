package debugger_test

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/debugger"
)

type game struct {
	crowd   *ai.Crowd
	overlay *debugger.Overlay
}

func (g *game) step() error { return g.crowd.Tick() }

func (g *game) Update() error { return g.overlay.Update(g.step) }

func (g *game) Draw(screen *ebiten.Image) {
	g.drawWorld(screen)
	g.overlay.Draw(screen)
}

func (g *game) drawWorld(screen *ebiten.Image) { screen.Fill(color.Black) }

func (g *game) Layout(int, int) (int, int) { return 960, 640 }

func ExampleNew() {
	g := &game{crowd: ai.NewCrowd(1, nil)}
	g.overlay = debugger.New(g.crowd, ebiten.KeyF1)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}
