package agent

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// SetParams replaces the settings of the whole crowd, from the next tick. It
// restarts nothing, and after an error nothing has changed.
func (cr *Crowd) SetParams(params value.Params) error {
	return cr.SetAllParams(params, func(_ value.Actor, own value.Params) value.Params { return own })
}

// SetAllParams is [Crowd.SetParams], and also replaces the settings of each spawn
// with those that the function returns, given its first agent and its old ones.
func (cr *Crowd) SetAllParams(params value.Params, ofSpawn func(first value.Actor, old value.Params) value.Params) error {
	runs := cr.runs()
	own := make([]value.Params, len(runs))
	tables := make([]paramTable, len(runs))
	for i, r := range runs {
		var err error
		own[i] = ofSpawn(r.group.zero, r.cohort.own)
		tables[i], err = r.cohort.program.resolve(own[i], cr.overridden(r.cohort.program), params)
		if err != nil {
			return err
		}
	}
	cr.params = maps.Clone(params)
	cr.forgetCommonCohorts()
	for i, r := range runs {
		if len(own[i]) > 0 || len(r.cohort.own) > 0 {
			cr.retune(r, own[i], tables[i])
		} else {
			r.cohort.params = tables[i]
			r.cohort.offer()
		}
	}
	cr.forgetCohorts()
	cr.wakeAll()
	return nil
}

// forgetCommonCohorts keeps newcomers out of cohorts that were made under other settings.
func (cr *Crowd) forgetCommonCohorts() {
	for _, t := range cr.teams {
		for p, use := range t.programs {
			t.programs[p] = programUse{agents: use.agents}
		}
	}
}

// SetParam gives one agent its own value of a parameter.
func (cr *Crowd) SetParam(a value.Actor, name string, v value.Value) error {
	co := cr.rows[a].cohort
	own := value.Params{}
	maps.Copy(own, co.own)
	table, err := co.program.resolve(own.Set(name, v), cr.overridden(co.program), cr.params)
	if err == nil {
		cr.retune(run{schedule.Span{First: a, End: a + 1}, cr.groups[a], co}, own, table)
	}
	return err
}

// retune moves a run to a cohort of its own.
func (cr *Crowd) retune(r run, own value.Params, table paramTable) {
	co := *r.cohort
	co.own = own
	co.params = table
	for a := r.First; a < r.End; a++ {
		cr.rows[a].cohort = &co
	}
	cr.table.WakeAll(r.Span)
	cr.runList = nil
	cr.roster = nil
}

// Param returns the value that a parameter has for an agent's own brain.
func (cr *Crowd) Param(a value.Actor, name string) (value.Value, bool) {
	co := cr.row(a).cohort
	return co.program.param(name, co.own, cr.overridden(co.program), cr.params)
}

// paramNames is the parameters of every brain that a crowd has had.
type paramNames struct {
	known map[string]string // from the folded name
	// unchecked is settings that came before any brain did.
	unchecked value.Params
}

func (n *paramNames) learn(p *Program) {
	if n.known == nil {
		n.known = map[string]string{}
	}
	for _, use := range p.ParamUses {
		n.known[use.Name] = use.Name
	}
	for _, param := range p.Params {
		n.known[source.Name(param.Name.Value)] = param.Name.Value
	}
}

func (n *paramNames) check(params value.Params, whose string) error {
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if n.known[name] == "" {
			known := slices.Sorted(maps.Values(n.known))
			return fmt.Errorf("%s parameter %q%s", whose, cmp.Or(params[name].Name.Value, name), source.Hint(name, slices.Values(known)))
		}
	}
	return nil
}

// CheckParams returns an error for a setting that the program neither declares nor reads.
func (p *Program) CheckParams(params value.Params) error {
	for name := range params {
		if _, declared := p.param(name); !declared && !slices.ContainsFunc(p.ParamUses, func(use ParamUse) bool { return use.Name == name }) {
			var names paramNames
			names.learn(p)
			return names.check(params, "the brain "+p.Handle.Name+" has no")
		}
	}
	return nil
}

// fitting returns those of an agent's own settings that pass a check, and reports the others as lost.
func fitting(own value.Params, check func(value.Params) error, lose func(what string)) value.Params {
	kept := value.Params{}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		if err := check(value.Params{name: own[name]}); err != nil {
			lose(fmt.Sprintf("its own value of $%s is dropped: %v", name, err))
		} else {
			kept[name] = own[name]
		}
	}
	return kept
}

// checkValues is [Program.CheckParams], and also returns an error for a value that does not fit.
func (p *Program) checkValues(params value.Params) error {
	for _, use := range p.ParamUses {
		if setting, isSet := params[use.Name]; isSet {
			if _, err := p.convertFor(use, setting.Value); err != nil {
				return err
			}
		}
	}
	return p.CheckParams(params)
}

const noBrainHas = "no brain of the crowd has the"

// SetKnownParams is [Crowd.SetParams] for names that must each be of a brain that the crowd has had, or of one of
// those to come. If there are none yet, the first tick that has agents checks.
func (cr *Crowd) SetKnownParams(params value.Params, toCome []*Program) error {
	for _, p := range toCome {
		if err := p.Accepts(cr.overridden(p), params); err != nil {
			return err
		}
		cr.paramNames.learn(p)
	}
	isEarly := cr.paramNames.known == nil
	if err := cr.paramNames.check(params, noBrainHas); err != nil && !isEarly {
		return err
	}
	cr.paramNames.unchecked = nil
	if isEarly {
		cr.paramNames.unchecked = maps.Clone(params)
	}
	return cr.SetParams(params)
}

func (cr *Crowd) checkEarlyParams() {
	if err := cr.paramNames.check(cr.paramNames.unchecked, noBrainHas); err != nil {
		cr.problems.faults = append(cr.problems.faults, fmt.Errorf("Crowd.SetParams: %w", err))
	}
	cr.paramNames.unchecked = nil
}
