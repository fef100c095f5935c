// Package window is the window. It reads the world and sends it input and edits; it holds no
// rules, so a run is the same with it and without.
package window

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
	"github.com/btarena/arena/game/recording"
	"github.com/btarena/arena/game/scenario"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/panel"
	"github.com/btarena/arena/internal/window/sound"
	"github.com/btarena/arena/internal/window/widget"
)

// Options are what the window shows and how it starts a run.
type Options struct {
	Scenario *scenario.Scenario
	// Recording, if it is given, is of that scenario, and is shown in place of playing it.
	Recording *recording.Recording
	// Seed, if it is given, is used in place of each scenario's.
	Seed    *uint64
	Threads int
	// Saved, if it is given, is told of each file that has been saved.
	Saved func(path string)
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
	return w.session.Bench.Fault()
}

// window is the ebiten.Game.
type window struct {
	Options
	closing <-chan struct{}
	closed  bool
	size    gmath.Vec // in points
	scale   float64
	ui      widget.UI
	session *session
	menu    *menu // while it is open
	speaker sound.Speaker
}

func newWindow(ctx context.Context, options Options) (*window, error) {
	w := &window{Options: options, closing: ctx.Done(), size: paint.At(1280, 720), scale: 1}
	ebiten.SetWindowSize(int(w.size.X), int(w.size.Y))
	ebiten.SetWindowSizeLimits(900, 560, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetTPS(ai.TicksPerSecond)
	panel.AskBeforeLeavingPage(func() bool { return w.session.Bench.Unsaved() })
	return w, w.open(options.Scenario)
}

func (w *window) open(s *scenario.Scenario) (err error) {
	var bench *workbench.Workbench
	if w.Recording != nil && s == w.Scenario {
		bench, err = workbench.Replay(w.Recording, w.Threads)
	} else {
		bench, err = workbench.New(s, workbench.Options{Seed: w.Seed, Threads: w.Threads, Detached: panel.InBrowser})
	}
	if err == nil {
		ebiten.SetWindowTitle("Arena: " + s.Name)
		w.session = newSession(bench, w)
	}
	return err
}

func (w *window) Update() error {
	typing := w.ui.TakesKeys() || w.session.Busy()
	w.ui.Update(w.cursor())
	if w.askedToClose() {
		w.session.Leave(func() { w.closed = true })
	}
	w.speaker.Muted = w.speaker.Muted != (!typing && inpututil.IsKeyJustPressed(ebiten.KeyM))
	toggled := !typing && justPressed(ebiten.KeyEscape, ebiten.StandardGamepadButtonCenterRight)
	switch {
	case w.closed:
		return ebiten.Termination
	case w.session.Asks(toggled):
	case toggled && w.menu != nil:
		w.menu = nil
	case toggled:
		w.menu = newMenu(w.Scenario, w.session.Bench.Scenario().(*scenario.Scenario))
	case w.menu != nil:
		if picked := w.menu.update(w.size, w.cursor()); picked != nil {
			w.menu = nil
			w.session.Leave(func() { w.session.Report(w.pick(picked)) })
		}
	default:
		w.session.update(w.size, typing)
	}
	return nil
}

func (w *window) askedToClose() bool {
	select {
	case <-w.closing:
		w.closing = nil // a second Ctrl-C ends the process
		return true
	default:
		return ebiten.IsWindowBeingClosed()
	}
}

// pick loads a scenario afresh, as its files may have been saved since.
func (w *window) pick(e *menuEntry) (err error) {
	s := e.loaded
	options := w.Scenario.Options()
	switch {
	case s == nil:
		s, err = scenario.Load(e.name, scenario.Options{Registry: options.Registry})
	case w.Recording == nil:
		s, err = scenario.Load(s.Path, options)
	}
	if err != nil {
		return err
	}
	return w.open(s)
}

func (w *window) cursor() gmath.Vec {
	x, y := ebiten.CursorPosition()
	return paint.At(float64(x), float64(y)).Divf(w.scale)
}

func (w *window) Draw(screen *ebiten.Image) {
	screen.Fill(paint.Backdrop)
	c := paint.Canvas{Image: screen, Scale: w.scale}
	w.ui.Begin(c)
	w.session.draw(c)
	if w.menu != nil {
		w.ui.Cover(c, func() {})
		w.menu.draw(c, w.size)
	}
	w.session.DrawQuestion(c)
	w.ui.End(c)
}

// Layout asks for one pixel of the image for each pixel of the screen.
func (w *window) Layout(width, height int) (int, int) {
	w.size = paint.At(float64(width), float64(height))
	w.scale = ebiten.Monitor().DeviceScaleFactor()
	return int(math.Ceil(w.size.X * w.scale)), int(math.Ceil(w.size.Y * w.scale))
}
