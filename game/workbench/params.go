package workbench

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Param is a parameter, with its latest value.
type Param struct {
	ai.Param
	// InRun is the value at the moment shown.
	InRun ai.Value
	// Overridden is set if the value is not the file's.
	Overridden bool
}

// Params lists the watched pawn's own parameters, and then the scenario's.
func (w *Workbench) Params() (params []Param) {
	s := w.Scenario()
	run := w.Run()
	inRun := map[string]ai.Value{}
	var own []ai.Param
	hasOwn := map[string]bool{}
	if w.Watched() != ai.None {
		own = s.OwnParams(run.Crowd().Name(w.Watched()))
	}
	for _, p := range own {
		_, name, _ := strings.Cut(p.Name.Value, ".")
		inRun[p.Name.Value], _ = run.Crowd().Param(w.Watched(), name)
		hasOwn[source.Name(name)] = true
	}
	for _, p := range run.Params() {
		inRun[p.Name.Value] = p.Value
	}
	for _, p := range slices.Concat(own, w.nearestFirst(s.Params())) {
		name := sim.SettingName(p.Name.Value)
		if mine, declared := w.ownDefault(p); declared { // other brains may have other defaults
			p.Value = mine.Value
			p.Written = mine.Written
			inRun[p.Name.Value] = mine.Value
			if then, ok := run.Crowd().Param(w.Watched(), name); ok && !hasOwn[name] {
				inRun[p.Name.Value] = then
			}
		}
		if brains := w.declarers(p); len(brains) > 1 {
			p.Doc = strings.TrimPrefix(p.Doc+". ", ". ") + "It is set, and saved, in each of " + strings.Join(brains, ", ")
		}
		if w.shown.about.Foreign {
			p = w.asTheGameHasIt(p, inRun)
		}
		if w.sliding != "" && sim.SettingName(w.sliding) == name {
			p.Value = inRun[p.Name.Value]
		}
		params = append(params, Param{p, inRun[p.Name.Value], w.overrides(name)})
	}
	return params
}

// asTheGameHasIt allows for a game whose Go code declares parameters, and sets them.
func (w *Workbench) asTheGameHasIt(p ai.Param, inRun map[string]ai.Value) ai.Param {
	remark := func(text string) { p.Doc = strings.TrimPrefix(strings.TrimSuffix(p.Doc, ".")+". ", ". ") + text }
	if w.Scenario().Written(p.Name.Value) == nil {
		remark("It is declared in Go, so Save leaves it out")
	}
	brain, name := sim.SplitSetting(p.Name.Value)
	if w.Watched() == ai.None || brain != source.Name(w.Brain().Name) || w.sliding != "" || w.TweakedLater() {
		return p
	}
	if own, has := w.Run().Crowd().Param(w.Watched(), name); has && own.String() != inRun[p.Name.Value].String() {
		remark("The game has set it to " + own.Brief() + " for this agent")
		inRun[p.Name.Value] = own
	}
	return p
}

// ownDefault returns the watched brain's declaration of a parameter that the scenario does not set.
func (w *Workbench) ownDefault(p ai.Param) (ai.Param, bool) {
	if w.Watched() == ai.None || !inBrain(p, w.Scenario().Programs()...) || w.overrides(p.Name.Value) {
		return p, false
	}
	declared := w.latestBrain().Params()
	if i := slices.IndexFunc(declared, func(own ai.Param) bool { return own.Name.Value == p.Name.Value }); i >= 0 {
		return declared[i], true
	}
	return p, false
}

// declarers lists where the brains declare a parameter that the scenario does not.
func (w *Workbench) declarers(p ai.Param) (places []string) {
	if !inBrain(p, w.Scenario().Programs()...) {
		return nil
	}
	for _, brain := range w.Scenario().Programs() {
		for _, own := range brain.Params() {
			if place := fmt.Sprintf("%s:%d", filepath.Base(own.Name.Pos.File), own.Name.Pos.Line); own.Name.Value == p.Name.Value && !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
	}
	return places
}

// Lagging returns a running task of the watched pawn that read a parameter as it began,
// before the latest change to it, and that parameter.
func (w *Workbench) Lagging() (task *outline.Part, param string) {
	changes := w.Changes()[:w.shown.next]
	last := len(changes) - 1
	for last >= 0 && !isTweak(changes[last]) {
		last--
	}
	if last < 0 || changes[last].Set == "" || w.Watched() == ai.None {
		return nil, ""
	}
	param = sim.SettingName(changes[last].Set)
	param = param[strings.Index(param, ".")+1:]
	for _, p := range w.Brain().Outline().Parts {
		began := w.shown.witness.Last(p)
		if p.Latent && began != nil && began.Kind == ai.StartRecord && began.Tick < changes[last].Tick &&
			slices.Contains(p.Params, param) {
			task = p
		}
	}
	return task, param
}

func inBrain(p ai.Param, brains ...*ai.Program) bool {
	return slices.ContainsFunc(brains, func(brain *ai.Program) bool {
		return slices.ContainsFunc(brain.Params(), func(own ai.Param) bool { return own.Written == p.Written })
	})
}

func (w *Workbench) overrides(name string) bool {
	return len(w.project.without(name).set) < len(w.project.set)
}

// nearestFirst moves the parameters of other pawns' brains to the end.
func (w *Workbench) nearestFirst(params []ai.Param) []ai.Param {
	s := w.Scenario()
	if w.Watched() != ai.None {
		w.nearest = w.latestBrain()
	}
	distance := func(p ai.Param) int {
		same := func(other ai.Param) bool { return other.Name.Value == p.Name.Value || other.Written == p.Written }
		if !inBrain(p, s.Programs()...) || w.nearest == nil || slices.ContainsFunc(w.nearest.Params(), same) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(params, func(a, b ai.Param) int { return distance(a) - distance(b) })
	return params
}
