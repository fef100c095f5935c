package agent

import (
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// team is the state that the agents of one team share.
type team struct {
	name     string
	groups   []*Group
	programs map[*Program]bool
	keys     []*sharedKey
	guards   []*teamGuard
	board    schedule.Board
	dirty    bool // a key has changed since the team was last settled
}

type sharedKey struct {
	cell    value.Cell
	version uint32
	name    string
	entry   *Entry // the declaration that gave it its type and first value
}

func (cr *Crowd) team(name string) *team {
	name = source.Name(name)
	t := cr.teamsByName[name]
	if t == nil {
		t = &team{name: name, board: cr.mail.NewBoard(), programs: map[*Program]bool{}}
		cr.teams = append(cr.teams, t)
		cr.teamsByName[name] = t
	}
	return t
}

func (g *Group) sharesState() bool { return len(g.shared) > 0 || len(g.guards) > 0 }

// admits returns an error if a program disagrees with one that is already on the team.
func (t *team) admits(p *Program) error {
	if len(p.SharedKeys) == 0 && len(p.Guards) == 0 {
		return nil
	}
	var report source.Report
	for other := range t.programs {
		if other == p {
			continue
		}
		for _, key := range p.SharedKeys {
			if theirs := other.Key(key.Name); theirs != nil && theirs.Shared {
				if err := theirs.Agrees(key); err != nil {
					report.Errorf(key.Pos, "%v", err)
				}
			}
		}
		for _, mine := range p.Guards {
			for _, theirs := range other.Guards {
				if theirs.Name == mine.Name && theirs.Decl != nil && mine.Decl != nil {
					theirs.Decl.Check(&report, mine.Decl)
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
	for _, entry := range g.program.SharedKeys {
		name := source.Name(entry.Name)
		i := slices.IndexFunc(t.keys, func(k *sharedKey) bool { return k.name == name && k.entry.Type.Same(entry.Type) })
		if i < 0 {
			i = len(t.keys)
			t.keys = append(t.keys, &sharedKey{name: name, entry: entry})
			fresh = append(fresh, entry)
		} else if key := t.keys[i]; key.version == 0 && !key.entry.First.IsSet() {
			key.entry = entry
			fresh = append(fresh, entry)
		}
		g.shared = append(g.shared, t.keys[i])
	}
	for _, guard := range g.program.Guards {
		i := slices.IndexFunc(t.guards, func(k *teamGuard) bool { return k.name == guard.Name })
		if i < 0 {
			i = len(t.guards)
			t.guards = append(t.guards, &teamGuard{name: guard.Name})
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

// Agrees returns an error if another declaration of the key differs from this one.
func (e *Entry) Agrees(other *Entry) error {
	differs := ""
	switch {
	case e.Type.Kind == value.Invalid || other.Type.Kind == value.Invalid:
	case !e.Type.Same(other.Type):
		differs = "is of type " + e.Type.String()
	case e.Shared != other.Shared:
		differs = fmt.Sprint("has shared: ", e.Shared)
	case e.First.IsSet() && other.First.IsSet() && !sameValue(e.First.Value, other.First.Value):
		differs = "starts at " + e.First.Value
	}
	if differs == "" {
		return nil
	}
	return fmt.Errorf("two declarations of the key %s disagree: at %s it %s", e.Name, e.Pos, differs)
}

func sameValue(a, b string) bool {
	canonical := func(text string) string {
		if v, err := value.Parse(text); err == nil {
			text = v.String()
		}
		return source.Name(text)
	}
	return canonical(a) == canonical(b)
}
