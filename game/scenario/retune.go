package scenario

import (
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// Params is [Scenario.Params] with the values that they have now.
func (r *Run) Params() []ai.Param { return r.paramsUnder(r.settings) }

// Set changes a parameter from the next tick, given as for [Options.Set]. It
// restarts nothing, and after an error nothing has changed.
func (r *Run) Set(setting string) error {
	name := sim.SettingName(setting)
	next, err := r.settings.set(setting)
	if err != nil || !r.settable[name] || next.scenario[name].Accepts(next.command[name].Value) != nil {
		if _, err := r.With(setting); err != nil { // compiling says best what is wrong
			return err
		}
	}
	if err := r.resettle(next); err != nil {
		return err
	}
	r.given = append(slices.DeleteFunc(slices.Clone(r.given), func(old string) bool { return sim.SettingName(old) == name }), setting)
	r.remember(sim.Change{Set: setting})
	return nil
}

// resettle passes new settings on to the brains, the pawns and the expectations.
func (r *Run) resettle(next settings) error {
	return r.settle(r.Scenario, next, func(shapes []spawn) error {
		return host.CrowdOf(r.World.Crowd).SetAllParams(next.wide(), func(first ai.Actor, old ai.Params) ai.Params {
			if i := r.spawnIndex(first); i >= 0 {
				return shapes[i].Params
			}
			return old
		})
	})
}

// settle puts the run under a scenario and its settings, if the brains take them.
func (r *Run) settle(s *Scenario, next settings, tellBrains func(shapes []spawn) error) error {
	var report source.Report
	b := newBuilder(s, host.NewCompiler(s.files.loader.Registry, &report))
	shapes := b.reshape(next)
	view, err := s.checks.View(r.World.Crowd, next.wide())
	report.Add(err)
	if report.Failed() {
		return report.Err()
	}
	if err := tellBrains(shapes); err != nil {
		return err
	}
	for i, sp := range s.spawns {
		r.pawnParams[i] = shapes[i].Params
		if i >= s.firstTemplate {
			r.World.Redefine(i-s.firstTemplate, shapes[i].template())
		} else if stage := r.World.Stage; sp.role.Count > 0 {
			stage.Retune(stage.KindOf(sp.role.First), shapes[i].Traits)
		}
	}
	r.Scenario = s
	r.settings = next
	r.ledger.View = view
	r.watchFor(s.checks.Program)
	return nil
}

// settingsAfter returns the settings once the timeline's first entries have happened.
func (s *Scenario) settingsAfter(entries int) settings {
	set := s.settings
	for _, e := range s.timeline[:entries] {
		if e.params != nil {
			set = set.with(e.params)
		}
	}
	return set
}
