package panel

import (
	"slices"
	"testing"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/game/workbench"
	"github.com/btarena/arena/internal/scenariotest"
	"github.com/btarena/arena/internal/window/paint"
	"github.com/btarena/arena/internal/window/widget"
)

// open returns the panels for a game of dice, which also shows that they need no pawns.
func open(t *testing.T) *Panels {
	t.Helper()
	bench, err := workbench.New(scenariotest.Dice(t, "sides=1"), workbench.Options{})
	scenariotest.Must(t, err)
	d := New(bench, &widget.UI{})
	d.sync()
	return d
}

func frames(d *Panels, count int) ai.Tick {
	for range count {
		d.Advance(sim.Input{})
	}
	return d.Bench.Now()
}

func TestTheClockSlowsPausesAndSteps(t *testing.T) {
	d := open(t)
	got := []ai.Tick{frames(d, 4)}
	d.shiftSpeed(-100)
	got = append(got, frames(d, 32))
	d.togglePause()
	got = append(got, frames(d, 32))
	d.stepOnce()
	got = append(got, frames(d, 32))
	if want := []ai.Tick{4, 6, 6, 7}; !slices.Equal(got, want) {
		t.Errorf("the clock read %v, want %v", got, want)
	}
}

func TestABreakpointPausesWhenItsNodeBegins(t *testing.T) {
	d := open(t)
	frames(d, 3)
	throw := d.brain.Outline().Find(outline.NodePart, "Throw")[0]
	d.toggleBreak(throw)
	now := frames(d, 50)
	if now != 11 || d.Stop != "Breakpoint: Throw" {
		t.Fatalf("after %d ticks the clock says %q", now, d.Stop)
	}
	d.toggleBreak(throw)
	d.togglePause()
	now = frames(d, 50)
	if now != 61 {
		t.Errorf("with no breakpoint it stops after %d ticks", now)
	}
}

func TestTheAdderPutsTheBestMatchFirst(t *testing.T) {
	d := open(t)
	d.openAdder()
	for query, want := range map[string]string{"wai child": "wait child", "set service": "set service", "zebra": ""} {
		d.adder.search(query)
		got := ""
		if len(d.adder.found) > 0 {
			got = d.adder.found[0].Name + " " + d.adder.found[0].Role
		}
		if got != want {
			t.Errorf("%q finds %q first, want %q", query, got, want)
		}
	}
}

func TestTheRulerZoomsAboutTheMouseAndKeepsThePresentInView(t *testing.T) {
	r := ruler{box: paint.Box(100, 0, 600, 20)}
	r.fit(0, 1200, 600)
	r.zoom(3, 400)
	if r.length != 600 || r.tick(400) != 600 {
		t.Errorf("after a zoom it is %+v", r)
	}
	r.fit(1100, 1200, 600)
	if r.length != 600 || r.x(1100) != r.box.Max.X {
		t.Errorf("after a seek it is %+v", r)
	}
}
