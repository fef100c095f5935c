// Package robot plays a real window through an X server, for tests.
package robot

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/internal/window/widget"
)

// A window needs the main thread and its own display, so each script runs in a
// child process of the test binary, which this variable tells what to play.
const scriptVariable = "ARENA_WINDOW_SCRIPT"

// Main is a TestMain that, in such a child, plays a script in place of the tests.
func Main(m *testing.M, play func(script string) error) {
	if name := os.Getenv(scriptVariable); name != "" {
		Check(play(name))
		return
	}
	os.Exit(m.Run())
}

// Check ends the script if there is an error.
func Check(err error) {
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// Display starts an X server, and returns what plays a script on it.
func Display(t testing.TB) (play func(t testing.TB, script string) (output string)) {
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skipf("no display to test on: %s is not installed", program)
		}
	}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	out, err := server.StdoutPipe()
	err = errors.Join(err, server.Start())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it ends by the interrupt
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb gave no display: ", err)
	}
	return func(t testing.TB, script string) string {
		child := exec.CommandContext(t.Context(), os.Args[0])
		child.Dir = t.TempDir()
		child.Env = append(os.Environ(), scriptVariable+"="+script, "DISPLAY=:"+strings.TrimSpace(number))
		output, err := child.CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return string(output)
	}
}

// Robot is a game, watched from inside and played from outside.
type Robot struct {
	ebiten.Game
	// Zoom is how many of the window's pixels one of the game's takes.
	Zoom float64
	// These say how long the game takes: Updating for all its Updates, and Drawn for the latest frame.
	Updates         int
	Updating, Drawn time.Duration

	title      string
	looks      chan func(*ebiten.Image)
	cursor     gmath.Vec
	buttonDown bool
	keysDown   int
	done       bool
}

// New returns a robot for a game whose window's title begins so.
func New(game ebiten.Game, title string) *Robot {
	return &Robot{Game: game, Zoom: 1, title: title, looks: make(chan func(*ebiten.Image))}
}

// Run opens the window, and plays a script on it from another goroutine.
func (r *Robot) Run(script func()) error {
	go func() {
		time.AfterFunc(3*time.Minute, func() { Check(errors.New("the script has hung")) })
		r.See("a frame", func() bool { return true })
		r.Do("search --sync --name ^" + r.title + " windowfocus --sync")
		script()
		r.See("the end", func() bool {
			r.done = true
			return true
		})
	}()
	return ebiten.RunGame(r)
}

// Update implements [ebiten.Game].
func (r *Robot) Update() error {
	if r.done {
		return ebiten.Termination
	}
	began := time.Now()
	err := r.Game.Update()
	r.Updates++
	r.Updating += time.Since(began)
	r.cursor.X, r.cursor.Y = ebiten.CursorPositionF()
	r.buttonDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	r.keysDown = len(slices.DeleteFunc(inpututil.AppendPressedKeys(nil), func(k ebiten.Key) bool { return k == ebiten.KeyControl }))
	return err
}

// Draw implements [ebiten.Game].
func (r *Robot) Draw(screen *ebiten.Image) {
	began := time.Now()
	r.Game.Draw(screen)
	r.Drawn = time.Since(began)
	select {
	case look := <-r.looks:
		look(screen)
	default:
	}
}

// DrawFinalScreen implements [ebiten.FinalScreenDrawer].
func (r *Robot) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if own, ok := r.Game.(ebiten.FinalScreenDrawer); ok {
		own.DrawFinalScreen(screen, offscreen, geoM)
	} else {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, geoM)
	}
}

// Until waits for a frame of which the test holds.
func (r *Robot) Until(what string, holds func(screen *ebiten.Image) bool) {
	for answer, deadline := make(chan bool), time.Now().Add(30*time.Second); time.Now().Before(deadline); {
		r.looks <- func(screen *ebiten.Image) { answer <- holds(screen) }
		if <-answer {
			return
		}
	}
	Check(fmt.Errorf("never saw %s", what))
}

// Do runs xdotool.
func (r *Robot) Do(command string) {
	if output, err := exec.Command("xdotool", strings.Fields(command)...).CombinedOutput(); err != nil {
		Check(fmt.Errorf("xdotool %s: %w: %s", command, err, output))
	}
}

// See waits for a frame after which the test holds.
func (r *Robot) See(what string, holds func() bool) {
	r.Until(what, func(*ebiten.Image) bool { return holds() })
}

// Point moves the mouse to a pixel of the window.
func (r *Robot) Point(at gmath.Vec) {
	at = at.Rounded()
	r.Do(fmt.Sprintf("search --name ^%s mousemove --window %%1 %.0f %.0f", r.title, at.X, at.Y))
	r.See("the mouse move", func() bool { return r.cursor.Mulf(r.Zoom).DistanceTo(at) < 0.75 })
}

// Button presses the left one, or lets it go.
func (r *Robot) Button(down bool) {
	if down {
		r.Do("mousedown 1")
	} else {
		r.Do("mouseup 1")
	}
	r.See("the button", func() bool { return r.buttonDown == down })
}

// Drag presses at the first point, and lets go at the last.
func (r *Robot) Drag(points ...gmath.Vec) {
	r.Point(points[0])
	r.Button(true)
	for _, p := range points[1:] {
		r.Point(p)
	}
	r.Button(false)
}

// Keys presses keys, or holds down such as ctrl+z, each for some frames.
func (r *Robot) Keys(keys ...string) {
	for _, key := range keys {
		r.Do("keydown " + key)
		r.See(key+" go down", func() bool { return r.keysDown > strings.Count(key, "+") })
		r.Do("keyup " + key)
		r.See(key+" come up", func() bool { return r.keysDown == 0 })
	}
}

// Place waits until a control has stopped moving, and returns where it is.
func (r *Robot) Place(ui *widget.UI, id string) (box gmath.Rect) {
	r.See(id, func() bool {
		before := box
		box, _ = ui.Find(id)
		return box == before && !box.IsEmpty()
	})
	return box
}
