package ai

import (
	"slices"

	"github.com/btarena/arena/ai/source"
)

// team is the state that the agents of one team share.
type team struct {
	name     string
	groups   []*Group
	programs map[*Program]bool
	keys     []*sharedKey
	guards   []*teamGuard
	mail     []Delivery
	dirty    bool // a key has changed since the team was last settled
}

type sharedKey struct {
	cell    cell
	version uint32
	name    string
	entry   *Entry // the declaration that gave it its type and first value
}

func (cr *Crowd) team(name string) *team {
	name = source.Name(name)
	t := cr.teamsByName[name]
	if t == nil {
		t = &team{name: name, programs: map[*Program]bool{}}
		cr.teams = append(cr.teams, t)
		cr.teamsByName[name] = t
	}
	return t
}

func (g *Group) sharesState() bool { return len(g.shared) > 0 || len(g.guards) > 0 }

// admits returns an error if a program disagrees with one that is already on the team.
func (t *team) admits(p *Program) error {
	if len(p.shared) == 0 && len(p.guards) == 0 {
		return nil
	}
	var report source.Report
	for other := range t.programs {
		if other == p {
			continue
		}
		for _, key := range p.shared {
			if theirs := other.Key(key.Name); theirs != nil && theirs.Shared {
				if err := theirs.agrees(key); err != nil {
					report.Errorf(key.Pos, "%v", err)
				}
			}
		}
		for _, mine := range p.guards {
			for _, theirs := range other.guards {
				if theirs.name == mine.name && theirs.decl != nil && mine.decl != nil {
					theirs.decl.check(&report, mine.decl)
				}
			}
		}
	}
	return report.Err()
}

// link points a group at its team's keys and guards, and returns the keys that
// have not had a first value before.
func (t *team) link(g *Group) (fresh []*Entry) {
	g.shared = nil
	g.guards = nil
	for _, entry := range g.program.shared {
		name := source.Name(entry.Name)
		i := slices.IndexFunc(t.keys, func(k *sharedKey) bool { return k.name == name && k.entry.Type.Same(entry.Type) })
		if i < 0 {
			i = len(t.keys)
			t.keys = append(t.keys, &sharedKey{name: name, entry: entry})
			fresh = append(fresh, entry)
		} else if key := t.keys[i]; key.version == 0 && !key.entry.first.IsSet() {
			key.entry = entry
			fresh = append(fresh, entry)
		}
		g.shared = append(g.shared, t.keys[i])
	}
	for _, guard := range g.program.guards {
		i := slices.IndexFunc(t.guards, func(k *teamGuard) bool { return k.name == guard.name })
		if i < 0 {
			i = len(t.guards)
			t.guards = append(t.guards, &teamGuard{name: guard.name})
		}
		g.guards = append(g.guards, t.guards[i])
	}
	return fresh
}

// changed wakes the team, so that those later in the order see a write on this tick.
func (t *team) changed(cr *Crowd) {
	if !t.dirty {
		t.dirty, cr.dirtyTeams = true, append(cr.dirtyTeams, t)
		t.wake(cr)
	}
}

// settleTeams wakes the teams again, for those who thought before the last write.
func (cr *Crowd) settleTeams() {
	for _, t := range cr.dirtyTeams {
		t.dirty = false
		t.wake(cr)
	}
	cr.dirtyTeams = cr.dirtyTeams[:0]
}

func (t *team) wake(cr *Crowd) {
	for _, g := range t.groups {
		if len(g.shared) > 0 {
			cr.wakeGroup(g)
		}
	}
}
