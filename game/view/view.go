// Package view is the window. It reads the world and sends it input; it holds no
// rules, so a run is the same with it and without.
package view

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/replay"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/view/paint"
	"github.com/btarena/arena/game/view/sound"
)

// Options are what the window shows and how it starts a run.
type Options struct {
	Scenario *scenario.Scenario
	// Recording, if it is given, is of that scenario, and is shown in place of playing it.
	Recording *replay.Recording
	// Saved is told where each recording has been saved.
	Saved func(path string)
	// Start begins a run, at first and at each restart.
	Start func(*scenario.Scenario) (*scenario.Run, error)
	// Load loads a built-in scenario that is picked from the menu.
	Load func(name string) (*scenario.Scenario, error)
}

const headless = `"arena run hello" runs a scenario without one`

// Play opens the window, and returns when it is closed or the context ends. If the
// run was stopped by a fault at that time, it returns the fault.
func Play(ctx context.Context, options Options) error {
	usesX := runtime.GOOS != "windows" && runtime.GOOS != "darwin" && runtime.GOOS != "js"
	if usesX && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on; " + headless)
	}
	w, err := newWindow(ctx, options)
	if err != nil {
		return err
	}
	if err := ebiten.RunGame(w); err != nil {
		return fmt.Errorf("cannot open a window on this display (%w); %s", err, headless)
	}
	return w.session.fault
}

// window is the ebiten.Game.
type window struct {
	Options
	closing <-chan struct{}
	size    gmath.Vec // in points
	scale   float64
	session *session
	menu    *menu // while it is open
	speaker sound.Speaker
}

func newWindow(ctx context.Context, options Options) (*window, error) {
	w := &window{Options: options, closing: ctx.Done(), size: paint.At(1280, 720), scale: 1}
	ebiten.SetWindowSize(int(w.size.X), int(w.size.Y))
	ebiten.SetWindowSizeLimits(640, 420, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ai.TicksPerSecond)
	return w, w.open(options.Scenario)
}

func (w *window) open(s *scenario.Scenario) error {
	replays := w.Recording != nil && s == w.Scenario
	start := func() (*scenario.Run, error) { return w.Start(s) }
	if replays {
		start = w.Recording.Start
	}
	run, err := start()
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("Arena: " + s.Name)
	w.session = newSession(run, w.session, &w.speaker)
	w.session.tape = newTape(run, w.Saved)
	if replays {
		w.session.replays, w.session.waiting = true, false
	}
	w.session.frame(w.size, paint.At(-1, -1))
	return nil
}

func (w *window) Update() error {
	select {
	case <-w.closing:
		return ebiten.Termination
	default:
	}
	w.speaker.Muted = w.speaker.Muted != inpututil.IsKeyJustPressed(ebiten.KeyM)
	toggled := justPressed(ebiten.KeyEscape, ebiten.StandardGamepadButtonCenterRight)
	switch {
	case toggled && w.menu == nil:
		w.menu = newMenu(w.Scenario, w.session.run.Scenario)
	case toggled:
		w.menu = nil
	case w.menu != nil:
		if picked := w.menu.update(w.size, w.cursor()); picked != nil {
			w.menu = nil
			w.show(w.pick(picked))
		}
	case justPressed(ebiten.KeyR, ebiten.StandardGamepadButtonCenterLeft):
		w.show(w.open(w.session.run.Scenario))
	default:
		w.session.update(w.size, w.cursor())
	}
	return nil
}

func (w *window) pick(e *menuEntry) (err error) {
	s := e.loaded
	if s == nil {
		if s, err = w.Load(e.name); err != nil {
			return err
		}
	}
	return w.open(s)
}

// show puts an error on the screen, where it is of more use than closing the window.
func (w *window) show(err error) {
	if err != nil {
		w.session.fault = err
	}
}

func (w *window) cursor() gmath.Vec {
	x, y := ebiten.CursorPosition()
	return paint.At(float64(x), float64(y)).Divf(w.scale)
}

func (w *window) Draw(screen *ebiten.Image) {
	screen.Fill(paint.Backdrop)
	c := paint.Canvas{Image: screen, Scale: w.scale}
	if w.session.draw(c); w.menu != nil {
		w.menu.draw(c, w.size)
	}
}

// Layout asks for one pixel of the image for each pixel of the screen.
func (w *window) Layout(width, height int) (int, int) {
	w.size, w.scale = paint.At(float64(width), float64(height)), ebiten.Monitor().DeviceScaleFactor()
	return int(math.Ceil(w.size.X * w.scale)), int(math.Ceil(w.size.Y * w.scale))
}
