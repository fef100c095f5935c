package workbench

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Range returns the ends and the step of a slider, if the parameter can have one. Where it
// names none they come from the value in the file.
func (p Param) Range() (low, high, step float64, ok bool) {
	written, _ := ai.ParseValue(p.Written.Value) // an expression gives 0
	if p.Value.Kind != ai.Int && p.Value.Kind != ai.Float || math.IsInf(written.Float, 0) {
		return 0, 0, 0, false
	}
	span := cmp.Or(2*math.Abs(written.Float), 1)
	low = *cmp.Or(p.Min, new(min(0, 2*written.Float)))
	high = *cmp.Or(p.Max, new(low+span))
	step = math.Pow(10, math.Floor(math.Log10((high-low)/20)))
	if written.Kind == ai.Int && high-low > 2 {
		step = max(step, 1)
	}
	if sim.IsInTicks(p.Written.Value) {
		step = 1.0 / ai.TicksPerSecond
	}
	return low, high, *cmp.Or(p.Step, &step), high > low && !math.IsInf(high-low, 0)
}

// At returns the value for a slider that is a share of the way along.
func (p Param) At(share float64) string {
	low, high, step, _ := p.Range()
	value := min(low+math.Round(min(max(share, 0), 1)*(high-low)/step)*step, high)
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 12, 64), 64) // 0.3, not 0.30000000000000004
	return p.inItsUnit(source.FormatNumber(value))
}

// Text returns the value as its field shows it.
func (p Param) Text() string { return p.inItsUnit(p.Value.String()) }

func (p Param) inItsUnit(value string) string {
	if sim.IsInTicks(p.Written.Value) {
		return sim.InUnitOf(p.Written.Value, value)
	}
	return value
}

// Slide gives a parameter a value from the next tick, on the way to a [Workbench.Set].
func (w *Workbench) Slide(name, value string) error {
	setting := name + "=" + value
	if setting == w.sliding {
		return nil
	}
	err := w.tweak(sim.Change{Set: setting})
	if err == nil {
		w.sliding = setting
	}
	return err
}

// Set gives a parameter a value from the next tick. If the map or the number of pawns
// depends on it, the run starts again.
func (w *Workbench) Set(name, value string) error {
	setting := name + "=" + strings.TrimSpace(value)
	d := w.project.setting(setting)
	if w.shown.about.Foreign && w.Scenario().Written(name) == nil { // it is declared in Go
		d.moved = d.moved[:len(d.moved)-1]
	}
	slid := w.sliding != ""
	err := w.undoable(func() error {
		if _, err := w.Scenario().Vary(setting); err != nil {
			return err
		}
		s, err := w.project.load(w.Scenario().MainFile(), &d)
		if err == nil && w.shown.origin.SameWorld(s) {
			err = w.Slide(name, strings.TrimSpace(value))
		} else if err == nil {
			err = w.start(s)
		}
		if err == nil {
			w.project.become(d, s)
		}
		return err
	})
	w.sliding = ""
	if err != nil && slid {
		_ = w.Rerun() // back to the value that it had
	}
	return err
}

// Reset gives parameters the values that their files have.
func (w *Workbench) Reset(names ...string) error {
	d := w.project.draft
	for _, name := range names {
		d = d.without(name)
	}
	return w.undoable(func() error { return w.adopt(d) })
}
