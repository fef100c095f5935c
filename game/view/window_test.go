package view

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/game"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/pawn"
)

// A window needs the main thread and its own display, so each script runs in a
// child process of the test binary, which this variable tells what to play.
const scriptVariable = "ARENA_WINDOW_SCRIPT"

type script struct {
	scenario string
	play     func(*robot)
}

var scripts = map[string]script{"hello": {"hello", walkUpToTheGuard}, "heist": {"hello", loseTheHeist}, "fault": {"faulty.yaml", stopOnAFault}}

func TestMain(m *testing.M) {
	if name := os.Getenv(scriptVariable); name != "" {
		check(playScript(scripts[name]))
		return
	}
	os.Exit(m.Run())
}

func check(err error) {
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func TestWindow(t *testing.T) {
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("no display to test on: %s is not installed", program)
		}
	}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	out, err := server.StdoutPipe()
	if err = errors.Join(err, server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it ends by the interrupt
	display, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb gave no display: ", err)
	}
	for name := range scripts {
		t.Run(name, func(t *testing.T) {
			child := exec.CommandContext(t.Context(), os.Args[0])
			child.Dir = t.TempDir()
			child.Env = append(os.Environ(), scriptVariable+"="+name, "DISPLAY=:"+strings.TrimSpace(display))
			if output, err := child.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
		})
	}
}

// robot is the real window, watched from inside and played through the X server.
type robot struct {
	*window
	looks chan func(*ebiten.Image)
}

func (r *robot) Draw(screen *ebiten.Image) {
	r.window.Draw(screen)
	select {
	case look := <-r.looks:
		look(screen)
	default:
	}
}

// until waits for a frame of which the test holds.
func (r *robot) until(what string, holds func(screen *ebiten.Image) bool) {
	for answer, deadline := make(chan bool), time.Now().Add(time.Minute); time.Now().Before(deadline); {
		if r.looks <- func(screen *ebiten.Image) { answer <- holds(screen) }; <-answer {
			return
		}
	}
	check(fmt.Errorf("never saw %s", what))
}

func (r *robot) do(command string) {
	if output, err := exec.Command("xdotool", strings.Fields(command)...).CombinedOutput(); err != nil {
		check(fmt.Errorf("xdotool %s: %w: %s", command, err, output))
	}
}

func startRun(s *scenario.Scenario) (*scenario.Run, error) { return s.Start(s.Seed) }

func load(name string) (*scenario.Scenario, error) { return scenario.Load(name, scenario.Options{}) }

// saved gets the path of each recording that the window saves.
var saved = make(chan string, 1)

func playScript(s script) error {
	check(os.WriteFile("faulty.yaml", []byte(faulty), 0o666))
	loaded, err := load(s.scenario)
	check(err)
	ctx, finish := context.WithCancel(context.Background())
	w, err := newWindow(ctx, Options{Scenario: loaded, Start: startRun, Load: load, Saved: func(path string) { saved <- path }})
	check(err)
	r := &robot{window: w, looks: make(chan func(*ebiten.Image))}
	w.session.paused = true // until the keyboard is ours
	go func() {
		defer finish()
		time.AfterFunc(3*time.Minute, func() { check(errors.New("the script has hung")) })
		r.until("a frame", func(*ebiten.Image) bool { return true })
		r.do("search --sync --name ^Arena windowfocus --sync")
		s.play(r)
	}()
	return ebiten.RunGame(r)
}

// colorOfGuard reads the screen at the guard's back, where its visor is not.
func (r *robot) colorOfGuard(screen *ebiten.Image) color.RGBA {
	guard, _ := r.session.run.World.Find("guard")
	f := r.session.arena.figure(&r.session.camera, guard.Actor)
	at := f.center.Sub(f.Facing.Mulf(f.radius / 3)).Mulf(r.scale)
	return color.RGBAModel.Convert(screen.At(int(at.X), int(at.Y))).(color.RGBA)
}

// walkUpToTheGuard leaves its recording where ARENA_KEEP_RECORDING says, if that is set,
// for .ci/run to replay on other CPUs.
func walkUpToTheGuard(r *robot) {
	w := r.session.run.World
	player := &w.Stage.Pawns[w.Player]
	r.do("key p key space")
	r.until("a red guard", func(screen *ebiten.Image) bool {
		c := r.colorOfGuard(screen)
		return c.R > 150 && c.B < 100 && player.Jumps == 1
	})
	r.do("keydown d")
	r.until("a blue guard", func(screen *ebiten.Image) bool {
		c := r.colorOfGuard(screen)
		return c.B > 150 && c.R < 100
	})
	r.do("keyup d keydown Up")
	r.until("the player walk up", func(*ebiten.Image) bool { return player.Pos.Y < 650 })
	r.do("keyup Up key p")
	r.until("a pause", func(*ebiten.Image) bool { return r.session.paused })

	r.do("key F5")
	path := <-saved
	if keep := os.Getenv("ARENA_KEEP_RECORDING"); keep != "" {
		check(os.Rename(path, keep))
		path = keep
	}
	if headless, err := replayed(path); err != nil || headless != w.Hash() {
		check(fmt.Errorf("the window ends on %s, and the same input headless on %s (%w)", w.Hash(), headless, err))
	}
}

// replayed runs a recording with no window, checking each tick, and returns its last hash.
func replayed(path string) (game.Hash, error) {
	recording, err := replay.Open(path, scenario.Options{})
	check(err)
	run, err := recording.Start()
	for err == nil && !run.Done() {
		if err = run.Tick(); err == nil {
			err = recording.Check(run)
		}
	}
	return run.World.Hash(), err
}

const faulty = `
player:
pawns: [{name: bot, brain: b}]
brains: {b: {blackboard: {X: float}, tree: {when: jumps(player) > 0, set: {X: 0 / X}}}}`

func stopOnAFault(r *robot) {
	r.do("key p key space")
	if _, err := replayed(<-saved); err == nil || !strings.Contains(err.Error(), "not a number") {
		check(fmt.Errorf("the recording of a fault replays to: %w", err))
	}
}

func loseTheHeist(r *robot) {
	r.do("key Escape")
	r.until("the menu", func(*ebiten.Image) bool { return r.menu != nil })
	var entry gmath.Vec
	r.until("heist in the menu", func(*ebiten.Image) bool {
		i := slices.IndexFunc(r.menu.entries, func(e menuEntry) bool { return e.name == "heist" })
		entry = r.menu.box(r.size, i).Center()
		return i >= 0
	})
	r.do(fmt.Sprintf("search --name ^Arena mousemove --window %%1 %.0f %.0f sleep 0.2 click 1", entry.X, entry.Y))
	r.until("a game that waits", func(*ebiten.Image) bool { return r.session.run.Name == "heist" && r.session.waiting })
	r.do("keydown shift keydown a")
	r.until("the guards come to the noise, and win", func(*ebiten.Image) bool { return r.session.run.Outcome.Lost })
	r.do("keyup a keyup shift key r")
	r.until("a fresh game", func(*ebiten.Image) bool { return !r.session.run.Over() })
}

func TestTheStickHasSlackAndAFullRange(t *testing.T) {
	for tilt, want := range map[gmath.Vec]pawn.Stick{{X: 0.1, Y: -0.1}: {}, {X: 1}: {X: 127}, {Y: -0.575}: {Y: -63}} {
		if got := stickOf(tilt); got != want {
			t.Errorf("%v gives %v, want %v", tilt, got, want)
		}
	}
}
