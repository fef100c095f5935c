// Waves is a small Ebitengine shooter with entities of its own, which uses Arena for their brains
// alone. Fifty enemies are born each second, for as long as you like.
//
//	go run ./examples/waves
//	go run ./examples/waves -brains examples/waves/brains   # edit them as you play
package main

import (
	"bytes"
	"embed"
	"flag"
	"io/fs"
	"log"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
)

const width, height = 960, 640

//go:embed brains
var embedded embed.FS

type game struct {
	*world
	saveFile string
	news     string
	newsAt   time.Time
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
	x, y := ebiten.CursorPosition()
	in := input{
		move:   gmath.Vec{X: axis(ebiten.KeyA, ebiten.KeyD), Y: axis(ebiten.KeyW, ebiten.KeyS)},
		aim:    gmath.Vec{X: float64(x - width/2), Y: float64(y - height/2)},
		freeze: ebiten.IsKeyPressed(ebiten.KeySpace),
	}
	dt := 1 / float64(ebiten.TPS())
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		dt /= 4
	}
	if err := g.update(in, dt); err != nil { // one enemy's fault need not end the game
		g.tell(err.Error())
	}
	g.tell(g.reload())
	switch {
	case inpututil.IsKeyJustPressed(ebiten.KeyF5):
		g.tell(g.saveToFile())
	case inpututil.IsKeyJustPressed(ebiten.KeyF9):
		g.tell(g.loadFromFile())
	}
	return nil
}

func (g *game) tell(news string) {
	if news != "" {
		g.news = news
		g.newsAt = time.Now()
	}
}

func (g *game) saveToFile() (news string) {
	var file bytes.Buffer
	err := g.save(&file)
	if err == nil {
		err = os.WriteFile(g.saveFile, file.Bytes(), 0o600)
	}
	if err != nil {
		return "Not saved: " + err.Error()
	}
	return "Saved in " + g.saveFile
}

func (g *game) loadFromFile() (news string) {
	file, err := os.ReadFile(g.saveFile)
	var lost ai.Losses
	if err == nil {
		lost, err = g.load(bytes.NewReader(file))
	}
	if err != nil {
		return "Not loaded: " + err.Error()
	}
	return "Loaded\n" + lost.String()
}

func (g *game) Layout(int, int) (int, int) { return width, height }

func main() {
	folder := flag.String("brains", "", "read the brains from this `folder`, and reload them as they change")
	rate := flag.Uint("rate", 60, "frames a second")
	saveFile := flag.String("save", "waves.save", "the `file` that F5 writes and F9 reads")
	flag.Parse()
	brains, err := fs.Sub(embedded, "brains")
	if *folder != "" {
		brains = os.DirFS(*folder)
	}
	g := &game{saveFile: *saveFile}
	if err == nil {
		g.world, err = newWorld(brains, 1)
	}
	if err == nil {
		ebiten.SetWindowTitle("Waves")
		ebiten.SetWindowSize(width, height)
		ebiten.SetTPS(max(1, int(*rate)))
		err = ebiten.RunGame(g)
	}
	if err != nil {
		log.Fatal(err)
	}
}
