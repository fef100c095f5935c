package main

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/colornames"
	"golang.org/x/image/font/gofont/goregular"
)

var (
	ground = color.RGBA{0x14, 0x18, 0x22, 0xff}
	lines  = color.RGBA{0x20, 0x26, 0x36, 0xff}
	inks   = [...]color.RGBA{grunt: colornames.Tomato, spitter: colornames.Yellowgreen, brood: colornames.Mediumorchid}

	font, _ = text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF)) // it is a valid font

	// disc is drawn in every size and colour, which Ebitengine does in one batch.
	disc = sync.OnceValue(func() *ebiten.Image {
		image := ebiten.NewImage(2*discRadius, 2*discRadius)
		vector.FillCircle(image, discRadius, discRadius, discRadius-1, color.White, true)
		return image
	})
)

const discRadius = 32

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(ground)
	const cell = 80
	for i := -1.0; i <= width/cell+1; i++ {
		vector.FillRect(screen, float32(i*cell-math.Mod(g.Player.Pos.X, cell)), 0, 1, height, lines, false)
		vector.FillRect(screen, 0, float32(i*cell-math.Mod(g.Player.Pos.Y, cell)), width, 1, lines, false)
	}
	for _, b := range g.Bursts {
		share := b.Age / burstSeconds
		g.dot(screen, b.Pos, kinds[b.Kind].radius*(1+1.5*share), inks[b.Kind], 0.5*(1-share))
	}
	for a := range g.minds.Actors() {
		g.drawEnemy(screen, &g.Enemies[a])
	}
	for _, s := range g.Shots {
		if s.IsHostile {
			g.dot(screen, s.Pos, 9, colornames.Greenyellow, 0.25)
			g.dot(screen, s.Pos, 4, colornames.White, 1)
		} else {
			g.dot(screen, s.Pos, 2.5, colornames.Gold, 1)
		}
	}
	g.drawPlayer(screen)
	g.drawFigures(screen)
	g.Session.Draw(screen)
}

func (g *game) dot(screen *ebiten.Image, at gmath.Vec, radius float64, ink color.RGBA, alpha float64) {
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(radius/discRadius, radius/discRadius)
	options.GeoM.Translate(at.X-g.Player.Pos.X+width/2-radius, at.Y-g.Player.Pos.Y+height/2-radius)
	options.ColorScale.ScaleWithColor(ink)
	options.ColorScale.ScaleAlpha(float32(alpha))
	screen.DrawImage(disc(), &options)
}

func (g *game) drawEnemy(screen *ebiten.Image, e *enemy) {
	radius, ink := kinds[e.Kind].radius, inks[e.Kind]
	if e.Animation > 0 { // it closes in as the enemy gets ready
		g.dot(screen, e.Pos, radius+30*e.Animation, ink, 0.25)
	}
	switch {
	case e.Flash > 0:
		ink = colornames.White
	case e.Frozen > 0:
		ink = colornames.Lightskyblue
	}
	g.dot(screen, e.Pos, radius+1.5, ground, 1)
	g.dot(screen, e.Pos, radius, ink, 1)
	g.dot(screen, e.Pos.Add(g.Player.Pos.Sub(e.Pos).Normalized().Mulf(radius*0.45)), radius*0.3, ground, 1)
}

func (g *game) drawPlayer(screen *ebiten.Image) {
	p := &g.Player
	if since := freezeEvery - p.Recharge; since < 0.4 {
		g.dot(screen, p.Pos, freezeReach, colornames.Lightskyblue, 0.4-since)
	}
	if p.Fallen > 0 {
		g.dot(screen, p.Pos, 26, colornames.White, 0.25)
	}
	ink := colornames.Deepskyblue
	if p.Flash > 0 {
		ink = colornames.Red
	}
	g.dot(screen, p.Pos.Add(p.Aim.Mulf(15)), 6, colornames.White, 1)
	g.dot(screen, p.Pos, 13, ink, 1)
}

func (g *game) drawFigures(screen *ebiten.Image) {
	shade := color.RGBA{A: 0xb0}
	vector.FillRect(screen, 0, 0, width, 40, shade, false)
	vector.FillRect(screen, 0, height-30, width, 30, shade, false)
	bar(screen, 12, "Health", g.Player.Health/fullHealth, colornames.Deepskyblue)
	bar(screen, 200, "Freeze", 1-g.Player.Recharge/freezeEvery, colornames.Lightskyblue)
	write(screen, 400, 10, fmt.Sprintf("Wave %d     Score %d     Best %d     %d alive, %d gone", g.Wave+1, g.Score, g.Best, g.minds.Len(), g.Killed))
	write(screen, 12, height-25, "WASD: move     Mouse: aim     Space: freeze     Shift: slow motion     F5: save     F9: load     Tab: debugger")
	for a := range g.minds.Actors() {
		if e := &g.Enemies[a]; e.Kind == brood {
			at := e.Pos.Sub(g.Player.Pos)
			write(screen, at.X+width/2-45, at.Y+height/2-62, fmt.Sprintf("%s  %.0f", g.minds.State(a), g.health.Get(g.minds, a)))
		}
	}
	if g.Player.Fallen > 0 {
		write(screen, width/2-120, height/2-70, "You fell. Your score starts again.")
	}
	if time.Since(g.newsAt) < 6*time.Second {
		write(screen, 12, 48, g.news)
	}
}

func bar(screen *ebiten.Image, x float32, name string, share float64, ink color.RGBA) {
	write(screen, float64(x), 10, name)
	vector.FillRect(screen, x+58, 14, 110, 12, lines, false)
	vector.FillRect(screen, x+58, 14, float32(110*max(0, share)), 12, ink, false)
}

func write(screen *ebiten.Image, x, y float64, words string) {
	options := text.DrawOptions{LayoutOptions: text.LayoutOptions{LineSpacing: 20}}
	options.GeoM.Translate(x, y)
	text.Draw(screen, words, &text.GoTextFace{Source: font, Size: 16}, &options)
}
