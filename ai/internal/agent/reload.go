package agent

import (
	"maps"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// Reload gives a new program to every agent that runs the old one, and carries their state over by name.
// If the new program does not fit the agents' parameters or teams, nothing changes.
func (cr *Crowd) Reload(old, next *Program) (Losses, error) {
	return cr.reloadEach(func(p *Program) *Program {
		if p == old {
			return next
		}
		return p
	})
}

func (cr *Crowd) reloadEach(version func(*Program) *Program) (Losses, error) {
	var dropped Losses
	lost, err := cr.reload(cr.params, func(r run) (*Program, value.Params) {
		next := version(r.cohort.program)
		if next == r.cohort.program {
			return next, r.cohort.own
		}
		return next, fitting(r.cohort.own, next.CheckParams, func(what string) {
			dropped = append(dropped, Loss{r.First, r.group.name, what})
		})
	})
	if err != nil {
		return nil, err
	}
	return append(lost, dropped...), nil
}

// ReloadAll is [Crowd.Reload] and [Crowd.SetParams] in one step. Given the first agent
// of a spawn, the function returns its program and its own settings.
func (cr *Crowd) ReloadAll(params value.Params, ofSpawn func(first value.Actor) (*Program, value.Params)) (Losses, error) {
	return cr.reload(params, func(r run) (*Program, value.Params) { return ofSpawn(r.group.zero) })
}

func (cr *Crowd) reload(params value.Params, ofRun func(run) (*Program, value.Params)) (Losses, error) {
	runs := cr.runs()
	spawns := make([]Spawn, len(runs))
	trial := NewCrowd(cr.seed, cr.host)
	trial.params = params
	trial.overrides = cr.overrides
	for i, r := range runs {
		spawns[i] = Spawn{Name: r.group.name, Team: r.cohort.team.name}
		spawns[i].Program, spawns[i].Params = ofRun(r)
		if _, err := trial.Add(spawns[i]); err != nil {
			return nil, err
		}
	}
	cr.scrubAll()
	cr.params = maps.Clone(params)
	cr.forgetCommonCohorts()
	cr.lost = nil
	carriers := map[[2]*Program]*carrier{}
	for i, r := range runs {
		versions := [2]*Program{r.cohort.program, spawns[i].Program}
		if carriers[versions] == nil && versions[0] != versions[1] {
			carriers[versions] = newCarrier(versions[0].stored(), versions[1])
		}
		if err := cr.reloadRun(r, spawns[i], carriers[versions]); err != nil { // the trial has shown that there is none
			return nil, err
		}
	}
	cr.recountTeamGuards()
	cr.recountClaims()
	for i := range cr.table.Batches {
		cr.table.Batches[i].Expiry = 0
	}
	if err := cr.finish(); err != nil { // the reload itself has been made
		cr.Blame(err)
	}
	return cr.takeLosses(), nil
}

// reloadRun takes a nil carrier if the program is the same.
func (cr *Crowd) reloadRun(old run, spawn Spawn, k *carrier) (err error) {
	next := old
	next.cohort, err = cr.cohortFor(spawn.Program, old.cohort.team, spawn.Params)
	if err != nil {
		return err
	}
	if k != nil {
		next.group = newGroup(old.group.identity, spawn.Program, old.Span)
		if err := cr.setFirstValues(next); err != nil {
			return err
		}
		for a := old.First; a < old.End; a++ {
			cr.carryLiving(k, a, next)
		}
	}
	cr.seat(next)
	return nil
}

func (cr *Crowd) carryLiving(k *carrier, a value.Actor, next run) {
	old := cr.rows[a].cohort
	look := func() { k.from.Look(&old.program.Layout, cr.groups[a].state(a)) }
	lose := func(what string) { cr.lose(a, cr.Name(a), what) }
	look()
	k.carry(&passage{
		to: cr.building(a, next),
		teamKey: func(name string) savedValue {
			return old.shared[old.program.KeysByName[name].SharedIndex].saved()
		},
		leave: func(ends func(*outline.Part) bool) {
			cr.endParts(a, old.program.Root(), ends, func(err error) { lose("ending the old brain met a fault: " + err.Error()) })
			look()
		},
		lose: lose,
	})
}

// building returns a context for an agent that is yet to be seated in a run.
func (cr *Crowd) building(a value.Actor, r run) *Context {
	c := &cr.builder
	c.inhabit(r.cohort, r.group.state(a))
	c.self = a
	c.now = cr.timeOf(a, cr.now)
	return c
}
