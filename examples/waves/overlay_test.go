package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/commands"
	"github.com/btarena/arena/game/debugger"
	"github.com/btarena/arena/game/own"
	"github.com/btarena/arena/internal/window/robot"
)

func TestMain(m *testing.M) { robot.Main(m, playScript) }

func TestTheOverlayWithRealInput(t *testing.T) { robot.Display(t)(t, "overlay") }

// These are places in the overlay, in a window of the game's own size.
var (
	picture        = gmath.Rect{Min: gmath.Vec{X: 0, Y: 46}, Max: gmath.Vec{X: 432, Y: 334}}
	firstSliderEnd = gmath.Vec{X: 316, Y: 411}
	timelineStart  = gmath.Vec{X: 300, Y: 600}
	saveButton     = gmath.Vec{X: 928, Y: 18}
	recordButton   = gmath.Vec{X: 771, Y: 18}
)

func playScript(string) error {
	robot.Check(os.CopyFS(".", embedded))
	session, err := debugger.Start(&own.Launch[*world, input]{Game: waves}, ebiten.KeyTab)
	robot.Check(err)
	g := newGame(session)
	locate, ringed := g.Locate, ai.None
	g.Locate = func(a ai.Actor) (x, y float64) {
		ringed = a // on each frame, the last that it asks about is the one that it watches
		return locate(a)
	}
	ebiten.SetWindowTitle("Waves")
	ebiten.SetWindowSize(width, height)
	r := robot.New(g, "Waves")
	return r.Run(func() {
		r.Do("keydown d")
		r.See("the player walk, and a crowd", func() bool { return g.Player.Pos.X > 50 && g.Seconds > 4 })
		r.Do("keyup d")
		r.Keys("Tab", "p")

		enemy, at, pausedAt := ai.None, gmath.Vec{}, 0.0
		r.See("a grunt on the screen", func() bool {
			enemy, at = loneGrunt(g, ringed)
			pausedAt = g.Seconds
			return g.IsOpen() && enemy != ai.None
		})
		r.Drag(picture.Min.Add(at.Mulf(picture.Width() / width)))
		r.See("it picked", func() bool { return ringed == enemy })

		r.Drag(timelineStart)
		r.See("the past", func() bool { return g.Seconds < pausedAt-1 })
		r.Drag(firstSliderEnd.Sub(gmath.Vec{X: 20}), firstSliderEnd)
		var speed ai.Value
		r.See("faster grunts", func() bool {
			speed, _ = g.minds.Param(0, "speed")
			return speed.Float > 150
		})
		r.Keys("p")
		r.See("the same input play out again", func() bool { return g.Seconds == pausedAt && g.Player.Pos.X > 50 })

		r.Drag(saveButton)
		r.Drag(recordButton)
		text, err := os.ReadFile("brains/grunt.yaml")
		if err != nil || !bytes.Contains(text, []byte("speed: "+speed.String()+"\n")) {
			robot.Check(fmt.Errorf("the speed is %s, and the file has (%w):\n%s", speed, err, text))
		}
		if commands.Run(context.Background(), waves, []string{"replay", "waves.replay"}, os.Stdout, os.Stdout) != 0 {
			robot.Check(errors.New("the recording does not replay"))
		}
	})
}

// loneGrunt finds one on the screen, but for the one given, that has no other near it.
func loneGrunt(g *game, but ai.Actor) (ai.Actor, gmath.Vec) {
	for a := range g.minds.Actors() {
		at := g.Enemies[a].Pos.Sub(g.Player.Pos).Add(gmath.Vec{X: width / 2, Y: height / 2})
		isNear := func(other ai.Actor) bool { return other != a && g.Enemies[other].Pos.DistanceTo(g.Enemies[a].Pos) < 12 }
		isSeen := gmath.Rect{Min: gmath.Vec{X: 30, Y: 30}, Max: gmath.Vec{X: width - 30, Y: height - 30}}.Contains(at) // the edge is for resizing
		if a != but && g.Enemies[a].Kind == grunt && isSeen && !slices.ContainsFunc(slices.Collect(g.minds.Actors()), isNear) {
			return a, at
		}
	}
	return ai.None, gmath.Vec{}
}

// BenchmarkClosedOverlay plays the same minute bare and under each overlay in turn, a second at a time, with an aim that changes on every frame.
func BenchmarkClosedOverlay(b *testing.B) {
	var took [3]time.Duration
	frames := 0
	for b.Loop() {
		bare, overlaid := begin(b, 1), begin(b, 1)
		overlay := debugger.New(overlaid.minds, ebiten.KeyTab)
		session, err := debugger.Start(&own.Launch[*world, input]{Game: waves}, ebiten.KeyTab)
		must(b, err)
		ways := [...]func(input) error{
			bare.tick,
			func(in input) error { return overlay.Update(func() error { return overlaid.tick(in) }) },
			session.Update,
		}
		for second := range 60 {
			for turn := range ways {
				way := (turn + second) % len(ways)
				began := time.Now()
				for frame := 60 * second; frame < 60*(second+1); frame++ {
					if err := ways[way](input{Aim: gmath.RadToVec(gmath.Rad(frame) / 20).Mulf(200).Rounded()}); err != nil {
						b.Fatal(err)
					}
				}
				took[way] += time.Since(began)
			}
			frames += 60
		}
		if own.HashOf(bare.state) != own.HashOf(session.World().state) || bare.minds.Hash() != overlaid.minds.Hash() {
			b.Fatal("they have not played the same game")
		}
	}
	b.ReportMetric(float64(took[0].Microseconds())/float64(frames), "µs/tick")
	b.ReportMetric(100*(float64(took[1])/float64(took[0])-1), "%-overlay")
	b.ReportMetric(100*(float64(took[2])/float64(took[0])-1), "%-session")
}
