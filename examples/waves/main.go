// Waves is a small Ebitengine shooter with entities of its own, which uses Arena for their brains.
// Fifty enemies are born each second, for as long as you like. The world needs only package ai;
// tools.go gives it Arena's debugger, tests and sweeps. From this folder:
//
//	go run .        # play; Tab opens the debugger
//	go run . test
//	go run . tune --vary grunt.speed=50:400 --goal seconds=15 --seeds 10
package main

import (
	"bytes"
	"embed"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/debugger"
)

const (
	width, height = 960, 640
	saveFile      = "waves.save"
)

//go:embed brains
var embedded embed.FS

type game struct {
	*debugger.Session[*world, input]
	*world
	news   string
	newsAt time.Time
}

func newGame(session *debugger.Session[*world, input]) *game {
	g := &game{Session: session, world: session.World()}
	g.Locate = func(a ai.Actor) (x, y float64) {
		at := g.Enemies[a].Pos.Sub(g.Player.Pos)
		return at.X + width/2, at.Y + height/2
	}
	return g
}

func (g *game) run() error {
	ebiten.SetWindowTitle("Waves")
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return ebiten.RunGame(g)
}

func axis(less, more ebiten.Key) (value float64) {
	if ebiten.IsKeyPressed(less) {
		value--
	}
	if ebiten.IsKeyPressed(more) {
		value++
	}
	return value
}

func (g *game) Update() error {
	x, y := g.CursorPosition()
	in := input{
		Move:   gmath.Vec{X: axis(ebiten.KeyA, ebiten.KeyD), Y: axis(ebiten.KeyW, ebiten.KeyS)},
		Aim:    gmath.Vec{X: float64(x - width/2), Y: float64(y - height/2)},
		Freeze: ebiten.IsKeyPressed(ebiten.KeySpace),
		Slow:   ebiten.IsKeyPressed(ebiten.KeyShift),
	}
	switch {
	case g.IsOpen():
	case inpututil.IsKeyJustPressed(ebiten.KeyF5):
		g.tell(g.saveToFile())
	case inpututil.IsKeyJustPressed(ebiten.KeyF9):
		in.Load = g.readSave()
	}
	err := g.Session.Update(in)
	g.world = g.World()
	if in.Load != nil {
		g.tell(g.loaded)
	}
	return err
}

func (g *game) tell(news string) {
	g.news = news
	g.newsAt = time.Now()
}

func (g *game) saveToFile() (news string) {
	var file bytes.Buffer
	err := g.save(&file)
	if err == nil {
		err = os.WriteFile(saveFile, file.Bytes(), 0o600)
	}
	if err != nil {
		return "Not saved: " + err.Error()
	}
	return "Saved in " + saveFile
}

func (g *game) readSave() []byte {
	file, err := os.ReadFile(saveFile)
	if err != nil {
		g.tell("Not loaded: " + err.Error())
	}
	return file
}

func (g *game) Layout(int, int) (int, int) { return width, height }
