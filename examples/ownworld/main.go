// Ownworld is a small Ebitengine game with entities of its own, which uses Arena
// for their brains alone. Chase the fish with the mouse.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/colornames"
)

const width, height = 640, 480

func (p *pond) Update() error {
	x, y := ebiten.CursorPosition()
	p.hook = gmath.Vec{X: float64(x), Y: float64(y)}
	return p.minds.Tick()
}

func (p *pond) Draw(screen *ebiten.Image) {
	screen.Fill(colornames.Darkslategray)
	for i, f := range p.fish {
		ink := colornames.Orange
		if p.scared(i) {
			ink = colornames.White
		}
		for n, radius := range []float32{6, 5, 3} {
			at := f.pos.Sub(f.heading.Mulf(float64(n) * 6))
			vector.FillCircle(screen, float32(at.X), float32(at.Y), radius, ink, true)
		}
	}
}

func (p *pond) Layout(int, int) (int, int) { return width, height }

func main() {
	p, err := newPond(40)
	if err == nil {
		ebiten.SetWindowTitle("Pond: move the pointer")
		err = ebiten.RunGame(p)
	}
	if err != nil {
		log.Fatal(err)
	}
}
