package agent

import (
	"maps"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
)

// cohort is what agents of one program, one team and the same parameters share.
type cohort struct {
	program *Program
	params  paramTable
	shared  []*sharedKey
	guards  []*teamGuard
	team    *team
	atHand  []*Entry     // by handle
	own     value.Params // empty for the cohort that all without any are in
}

func (co *cohort) sharesState() bool { return len(co.shared) > 0 || len(co.guards) > 0 }

// count notes that agents have joined the cohort, or left it.
func (co *cohort) count(cr *Crowd, joined int) {
	t := co.team
	use := t.programs[co.program]
	use.agents += joined
	t.programs[co.program] = use
	if use.agents == 0 {
		delete(t.programs, co.program)
	}
	if co.program.Holders != nil {
		cr.holders += joined
	}
}

// offer lets newcomers join a cohort that has no parameters of its own.
func (co *cohort) offer() {
	if len(co.own) == 0 {
		co.team.programs[co.program] = programUse{co.team.programs[co.program].agents, co}
	}
}

func (co *cohort) dismiss(cr *Crowd, span schedule.Span) {
	co.count(cr, -span.Len())
	if co.sharesState() {
		co.team.sharers.Remove(span)
	}
}

// cohortFor returns the cohort for agents that are about to be seated.
func (cr *Crowd) cohortFor(p *Program, t *team, own value.Params) (*cohort, error) {
	if common := t.programs[p].common; common != nil && len(own) == 0 {
		return common, nil
	}
	params, err := p.resolve(own, cr.overridden(p), cr.params)
	if err != nil {
		return nil, err
	}
	co := &cohort{program: p, params: params, team: t, own: maps.Clone(own)}
	if t.programs[p].agents == 0 {
		cr.paramNames.learn(p)
	}
	return co, cr.link(co)
}
