package panel

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/window/widget"
)

// Clock is how time goes in the window.
type Clock struct {
	Paused bool
	// Waiting is a pause that ends when the person moves.
	Waiting bool
	// Stop says why the clock has paused by itself, if it has.
	Stop string

	speed int // as a power of two
	owed  int // sixteenths of a tick
	steps int // that have been asked for
}

const slowest, fastest = -4, 4

func (k *Clock) togglePause() {
	k.Paused = !k.Paused && !k.Waiting
	k.Waiting = false
	k.Stop = ""
}

func (k *Clock) shiftSpeed(by int) { k.speed = min(max(k.speed+by, slowest), fastest) }

func (k *Clock) stepOnce() {
	k.Paused = true
	k.Waiting = false
	k.Stop = ""
	k.steps++
}

// Resume lets time go on as usual.
func (k *Clock) Resume() { *k = Clock{} }

// await stops time until the person plays.
func (d *Panels) await(why string) {
	d.Paused = !d.moveToPlay()
	d.Waiting = d.moveToPlay()
	d.Stop = why + "Press P to play on."
	if d.moveToPlay() {
		d.Stop = why + "Move to play on."
	}
}

func (d *Panels) seek(to ai.Tick) {
	if d.Bench.Live() {
		return
	}
	d.Paused = true
	d.Waiting = false
	d.Stop = ""
	d.Bench.Seek(to)
}

func (d *Panels) followClockKeys() bool {
	stride := ai.Tick(1)
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		stride = ai.TicksPerSecond
	}
	switch pressed := inpututil.IsKeyJustPressed; {
	case pressed(ebiten.KeyP):
		d.togglePause()
	case widget.Repeats(ebiten.KeyComma):
		d.seek(d.Bench.Goal() - stride)
	case widget.Repeats(ebiten.KeyPeriod):
		for range stride {
			d.stepOnce()
		}
	case pressed(ebiten.KeyHome):
		d.seek(0)
	case pressed(ebiten.KeyEnd):
		d.seek(d.Bench.End())
	case pressed(ebiten.KeyBracketLeft):
		d.shiftSpeed(-1)
	case pressed(ebiten.KeyBracketRight):
		d.shiftSpeed(1)
	default:
		return false
	}
	return true
}

// Advance runs the ticks that are due on this frame, as far as there is time for them.
func (d *Panels) Advance(input sim.Input) {
	deadline := time.Now().Add(10 * time.Millisecond)
	w := d.Bench
	if w.Goal() != w.Now() {
		return
	}
	due := d.steps
	d.steps = 0
	if d.Paused {
		input = sim.Input{}
	} else if !d.Waiting {
		d.owed += 1 << (d.speed - slowest)
		due = d.owed >> -slowest
		d.owed %= 1 << -slowest
	}
	for i := 0; i < due && (i == 0 || time.Now().Before(deadline)) && d.tick(input); i++ {
	}
}

// tick reports whether time goes on after it.
func (d *Panels) tick(input sim.Input) bool {
	w := d.Bench
	replayed := w.Now() < w.End()
	if !w.Step(input) {
		return false
	}
	hit := d.hitBreak()
	if hit != nil {
		d.Paused = true
		d.Stop = "Breakpoint: " + hit.Title()
		return false
	}
	played := func(c sim.Change) bool { return c.Input != nil }
	if replayed && w.Now() == w.End() && !d.Paused && slices.ContainsFunc(w.Changes(), played) {
		d.await("The recorded input ends here. ")
		return false
	}
	return true
}
