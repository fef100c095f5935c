package agent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/schedule"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// team is the state that the agents of one team share. It lasts for as long as it has any.
type team struct {
	name             string
	members, sharers schedule.Set // sharers have shared keys or guards
	programs         map[*Program]programUse
	keys             []*sharedKey
	guards           []*teamGuard
	board            schedule.Board
	dirty            bool // a key has changed since the team was last settled
}

type programUse struct {
	agents int
	common *cohort // of those with no parameters of their own
}

type sharedKey struct {
	cell    value.Cell
	at      memory.Block // of a type that no cell holds
	version uint32
	name    string
	first   value.Value
	stamp   Stamp
	isTimed bool // for any brain that the team has had
	// entry is the declaration that gave it its type and first value. Until a brain has declared it, it is
	// nil, and the key is only what a snapshot has said.
	entry   *Entry
	dormant savedValue
}

func (cr *Crowd) team(name string) *team {
	name = source.Name(name)
	t := cr.teamsByName[name]
	if t == nil {
		t = &team{name: name, programs: map[*Program]programUse{}}
		cr.teams = append(cr.teams, t)
		cr.teamsByName[name] = t
	}
	return t
}

func (t *team) String() string { return strings.TrimSpace("the team " + t.name) }

// Lasting promises that the crowd ticks all the time, so that no actor is given out again before it has rested.
// Each team then keeps its shared keys while it has no members.
func (cr *Crowd) Lasting() { cr.isLasting = true }

func (cr *Crowd) disbandIfEmpty(t *team) {
	if len(t.members) == 0 && !cr.isLasting {
		delete(cr.teamsByName, t.name)
		cr.teams = slices.DeleteFunc(cr.teams, func(other *team) bool { return other == t })
	}
}

// admits returns an error if a program disagrees with one that is already on the team.
func (t *team) admits(p *Program) error {
	if len(p.SharedKeys) == 0 && len(p.Guards) == 0 || t.programs[p].agents > 0 {
		return nil
	}
	var report source.Report
	for other := range t.programs {
		for _, key := range p.SharedKeys {
			if theirs := other.Key(key.Name); theirs != nil && theirs.Shared {
				if err := cmp.Or(theirs.Agrees(key), theirs.checkWriter(key), key.checkWriter(theirs)); err != nil {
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

func (t *team) keyIndex(name string) int {
	i := slices.IndexFunc(t.keys, func(k *sharedKey) bool { return k.name == name })
	if i < 0 {
		i = len(t.keys)
		t.keys = append(t.keys, &sharedKey{name: name})
	}
	return i
}

func (t *team) guard(name string) *teamGuard {
	i := slices.IndexFunc(t.guards, func(g *teamGuard) bool { return g.name == name })
	if i < 0 {
		i = len(t.guards)
		t.guards = append(t.guards, &teamGuard{name: name})
	}
	return t.guards[i]
}

// link points a cohort at its team's keys and guards. A key that the team has under another type is converted.
func (cr *Crowd) link(co *cohort) (err error) {
	t := co.team
	c := &cr.builder
	c.self = value.None
	c.join(co)
	defer c.Catch(&err)
	for _, entry := range co.program.SharedKeys {
		i := t.keyIndex(source.Name(entry.Name))
		key := t.keys[i]
		switch {
		case key.entry == nil || !key.entry.Type.Same(entry.Type):
			t.keys[i] = &sharedKey{name: key.name, version: key.version, stamp: key.stamp, isTimed: key.isTimed}
			t.keys[i].declare(c, entry)
			if err := t.keys[i].restore(key.saved()); err != nil {
				cr.lose(value.None, t.String(), keyLoss(entry.Name, err))
			}
		case key.version == 0 && !key.entry.First.IsSet():
			key.declare(c, entry)
		}
		if entry.IsTimed && !t.keys[i].isTimed {
			t.keys[i].isTimed = true
			cr.wake(t.sharers) // writes that change nothing count from now on
		}
		co.shared = append(co.shared, t.keys[i])
	}
	for _, guard := range co.program.Guards {
		co.guards = append(co.guards, t.guard(guard.Name))
	}
	return nil
}

// declare gives the key its type and first value.
func (k *sharedKey) declare(c *Context, entry *Entry) {
	k.entry = entry
	k.first = entry.firstValue(c)
	k.set(k.first)
}

func (k *sharedKey) set(v value.Value) {
	if k.entry.Shape == nil {
		k.cell = value.Encode(v)
	} else {
		k.at = memory.Address(value.ToGo(k.entry.Type, v))
	}
}

func (k *sharedKey) saved() savedValue {
	switch {
	case k.entry == nil:
		return k.dormant
	case k.entry.Shape != nil:
		return saveVariable(k.entry.Type.Kind, k.at.Variable(k.entry.Shape.Type))
	}
	return saveValue(value.Decode(k.entry.Type, k.cell))
}

// restore gives the key a saved value, if there is one. After an error nothing has changed.
func (k *sharedKey) restore(saved savedValue) error {
	if k.entry == nil {
		k.dormant = saved
		k.cell = saved.Cell
	}
	if k.entry == nil || saved.Kind == value.Invalid {
		return nil
	}
	v, err := saved.to(k.entry.Type)
	if err == nil {
		k.set(v)
	}
	return err
}

// changed wakes the team, so that those later in the order see a write on this tick.
func (t *team) changed(cr *Crowd) {
	if !t.dirty {
		t.dirty = true
		cr.dirtyTeams = append(cr.dirtyTeams, t)
		cr.wake(t.sharers)
	}
}

// settleTeams wakes the teams again, for those who thought before the last write.
func (cr *Crowd) settleTeams() {
	for _, t := range cr.dirtyTeams {
		t.dirty = false
		cr.wake(t.sharers)
	}
	cr.dirtyTeams = cr.dirtyTeams[:0]
}

func (cr *Crowd) wake(agents schedule.Set) {
	for _, span := range agents {
		cr.table.WakeAll(span)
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
	case e.Expires.IsSet() && other.Expires.IsSet() && !sameValue(e.Expires.Value, other.Expires.Value):
		differs = "expires after " + e.Expires.Value
	}
	if differs == "" {
		return nil
	}
	return fmt.Errorf("two declarations of the key %s disagree: at %s it %s", e.Name, e.Pos, differs)
}

// checkWriter returns an error if a team-mate's writes would not expire as this declaration says.
func (e *Entry) checkWriter(other *Entry) error {
	if e.Expires.IsSet() && !other.Expires.IsSet() && other.IsAssigned {
		return fmt.Errorf("the shared key %s expires at %s, so the brain that writes it at %s must say so too", e.Name, e.Pos, other.Pos)
	}
	return nil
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
