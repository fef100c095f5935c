package window

import (
	"fmt"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/window/robot"
	"github.com/btarena/arena/pawn"
)

func TestWindow(t *testing.T) {
	play := robot.Display(t)
	for _, name := range []string{"hello", "heist", "gauntlet", "invariant", "fault", "workbench"} {
		t.Run(name, func(t *testing.T) { play(t, name) })
	}
}

// colorOfGuard reads the screen at the guard's back, where its visor is not.
func (r *player) colorOfGuard(screen *ebiten.Image) color.RGBA {
	guard, _ := r.session.run().World.Find("guard")
	f := r.session.arena.figure(&r.session.camera, guard.Actor)
	at := f.center.Sub(f.Facing.Mulf(f.radius / 3)).Mulf(r.scale)
	return color.RGBAModel.Convert(screen.At(int(at.X), int(at.Y))).(color.RGBA)
}

func walkUpToTheGuard(r *player) {
	player := func() *pawn.Pawn { return &r.session.run().World.Stage.Pawns[0] }
	r.Do("key p key space")
	r.Until("a red guard", func(screen *ebiten.Image) bool {
		c := r.colorOfGuard(screen)
		return c.R > 150 && c.B < 100 && player().Jumps == 1
	})
	r.Do("keydown d")
	r.Until("a blue guard", func(screen *ebiten.Image) bool {
		c := r.colorOfGuard(screen)
		return c.B > 150 && c.R < 100
	})
	r.Do("keyup d keydown Up")
	r.Until("the player walk up", func(*ebiten.Image) bool { return player().Pos.Y < 650 })
	r.Do("keyup Up key p")
	r.Until("a pause", func(*ebiten.Image) bool { return r.session.Paused })

	r.record("")
}

// record saves a recording, moves it to a path if one is given, and replays it headless.
func (r *player) record(keep string) {
	r.Keys("End", "F5")
	path := <-saved
	if keep != "" {
		check(os.Rename(path, keep))
		path = keep
	}
	var shown game.Hash
	r.See("the end", func() bool {
		shown = r.session.run().World.Hash()
		return r.session.Bench.Now() == r.session.Bench.End()
	})
	if headless, err := replayed(path); err != nil || headless != shown {
		check(fmt.Errorf("the window ends on %s, and the same input headless on %s (%w)", shown, headless, err))
	}
}

// replayed runs a recording with no window, checking each tick, and returns its last hash.
func replayed(path string) (game.Hash, error) {
	recorded, err := recording.Open(path, scenario.LoadGame, scenario.Options{})
	check(err)
	run, err := recorded.Begin(recorded.About().Start())
	for err == nil && !run.Done() {
		err = run.Tick()
		if err == nil {
			err = recorded.Check(run)
		}
	}
	return sim.HashOf(run), err
}

const faulty = `
player:
pawns: [{name: bot, brain: b}]
brains: {b: {blackboard: {X: float}, tree: {when: jumps(player) > 0, set: {X: 0 / X}}}}`

func stopOnAFault(r *player) {
	r.Do("key p key space")
	if _, err := replayed(<-saved); err == nil || !strings.Contains(err.Error(), "not a number") {
		check(fmt.Errorf("the recording of a fault replays to: %w", err))
	}
}

const grounded = "player: {at: [500, 500]}\ninvariants: [{always: grounded(player)}]\n"

func breakAnInvariant(r *player) {
	r.Do("key p")
	r.Keys("space")
	r.See("a pause that says why", func() bool { return r.session.Paused && strings.Contains(r.session.Stop, "invariant") })
	r.See("the tick that broke it", func() bool { return sim.Broken(r.session.run())[0].Tick == r.session.run().Now()-1 })
}

func (r *player) openGame(name string) {
	r.Do("key Escape")
	r.Until("the menu", func(*ebiten.Image) bool { return r.menu != nil })
	var entry gmath.Vec
	r.Until(name+" in the menu", func(*ebiten.Image) bool {
		i := slices.IndexFunc(r.menu.entries, func(e menuEntry) bool { return e.name == name })
		entry = r.menu.box(r.size, i).Center()
		return i >= 0
	})
	r.Drag(entry)
	r.Until("a game that waits", func(*ebiten.Image) bool { return r.session.run().Name == name && r.session.Waiting })
}

func shootInTheGauntlet(r *player) {
	r.openGame("gauntlet")
	r.Do("keydown d")
	r.Until("a game under way", func(*ebiten.Image) bool { return r.session.isPlaying })
	r.Do("keyup d")
	r.Point(r.onScreen(func() gmath.Vec { return gmath.Vec{X: 1800, Y: 400} }))
	r.Button(true)
	r.Until("a shot towards the mouse", func(*ebiten.Image) bool {
		stage := r.session.run().World.Stage
		return len(stage.Shots) > 0 && stage.Pawns[0].Facing.Y < -0.7 && stage.Input.Aim.At.DistanceTo(gmath.Vec{X: 1800, Y: 400}) < 10
	})
	r.Button(false)
}

func loseTheHeist(r *player) {
	r.openGame("heist")
	r.Do("keydown shift keydown a")
	r.Until("the guards come to the noise, and win", func(*ebiten.Image) bool { return r.session.run().Outcome.Lost })
	r.Do("keyup a keyup shift key r")
	r.Until("a fresh game", func(*ebiten.Image) bool { return !r.session.run().Over() })
}

func TestTheStickHasSlackAndAFullRange(t *testing.T) {
	for tilt, want := range map[gmath.Vec]sim.Stick{{X: 0.1, Y: -0.1}: {}, {X: 1}: {X: 127}, {Y: -0.575}: {Y: -63}} {
		if got := stickOf(tilt); got != want {
			t.Errorf("%v gives %v, want %v", tilt, got, want)
		}
	}
}
