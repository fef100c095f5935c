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
	// broken says more, if that is an invariant.
	broken string

	speed int // as a power of two
	owed  int // sixteenths of a frame
	steps int // that have been asked for
}

const slowest, fastest = -4, 4

func (k *Clock) togglePause() {
	k.Paused = !k.Paused && !k.Waiting
	k.steps = 0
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
	if w.Live() && d.steps > 0 {
		d.stepLive()
		return
	}
	due := d.due()
	if d.Paused {
		input = sim.Input{}
	}
	for i := 0; i < due && (i == 0 || time.Now().Before(deadline)) && d.tick(input); i++ {
	}
}

func (d *Panels) due() int {
	const framesATurn = 15
	asked := d.steps
	d.steps = 0
	if d.Paused || d.Waiting {
		return asked
	}
	about := d.Bench.Scenario().About()
	price := 1 << -slowest
	if about.TurnBased {
		price *= framesATurn
	} else if about.Foreign && d.Bench.Now() == d.Bench.End() && widget.AnyEdge() {
		return 1 // the game may act on the press itself, which must be neither lost nor repeated
	}
	d.owed += 1 << (d.speed - slowest)
	due := d.owed / price
	d.owed %= price
	return due
}

// stepLive lets a game run, a step a frame, until its crowd has thought. It may be waiting for its player.
func (d *Panels) stepLive() {
	before := d.Bench.Now()
	if !d.tick(sim.Input{}) {
		d.steps = 0
	} else if d.Bench.Now() != before {
		d.steps--
	}
}

// Turn runs one tick of a turn-based game, paused or not.
func (d *Panels) Turn(input sim.Input) {
	d.Paused = false
	d.Stop = ""
	d.steps = 0
	d.tick(input)
}

// tick reports whether time goes on after it.
func (d *Panels) tick(input sim.Input) bool {
	w := d.Bench
	replayed := w.Now() < w.End()
	if !w.Step(input) {
		return false
	}
	if d.stopOnInvariant() {
		return false
	}
	hit := d.hitBreak()
	if hit != nil {
		d.Paused = true
		d.Stop = "Breakpoint: " + hit.Title()
		return false
	}
	played := func(c sim.Change) bool { return c.Input != nil }
	if replayed && w.Now() == w.End() && !d.Paused && !d.isTurnBased() && slices.ContainsFunc(w.Changes(), played) {
		d.await("The recorded input ends here. ")
		return false
	}
	return true
}
