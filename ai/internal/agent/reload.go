package agent

import (
	"slices"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// Reload gives a new program to every agent that runs the old one. What they are
// doing is aborted under the old program, keys that keep their name and type keep
// their values, and the root starts afresh on the next tick. A program with the same
// [Program.Fingerprint] takes over with nothing aborted. If the new program does not
// fit the agents' parameters or teams, nothing changes.
func (cr *Crowd) Reload(old, next *Program) error {
	return cr.ReloadAll(cr.params, func(first value.Actor) (*Program, value.Params) {
		g := cr.group(first)
		if g.program == old {
			return next, g.spawn.Params
		}
		return g.program, g.spawn.Params
	})
}

// ReloadAll is [Crowd.Reload] and [Crowd.SetParams] in one step. Given the first agent
// of a spawn, the function returns its program and its own settings.
func (cr *Crowd) ReloadAll(params value.Params, ofSpawn func(first value.Actor) (*Program, value.Params)) error {
	spawns := make([]Spawn, len(cr.groups))
	trial := NewCrowd(cr.seed, cr.host)
	trial.params = params
	for i, g := range cr.groups {
		spawns[i] = Spawn{Name: g.spawn.Name, Team: g.spawn.Team}
		spawns[i].Program, spawns[i].Params = ofSpawn(g.first)
		if _, err := trial.Add(spawns[i]); err != nil {
			return err
		}
	}
	for i, g := range cr.groups {
		changed := spawns[i].Program.Fingerprint() != g.program.Fingerprint()
		for a := g.first; changed && a < g.first+g.count; a++ {
			if cr.Stopped(a) {
				continue
			}
			if err := cr.Restart(a); err != nil {
				return err
			}
		}
	}
	cr.params = params
	for _, t := range cr.teams {
		clear(t.programs)
	}
	for i, g := range cr.groups {
		before := *g
		g.spawn.Params = spawns[i].Params
		if err := cr.install(g, spawns[i].Program); err != nil {
			return err
		}
		if g.program.Fingerprint() == before.program.Fingerprint() {
			g.program.Layout.CopyFrom(&before.program.Layout, before.memory, g.memory)
		} else {
			carryOver(&before, g)
		}
		cr.schedule(g)
	}
	return nil
}

func carryOver(old, next *Group) {
	var from, to Context
	from.join(old)
	to.join(next)
	kept := slices.Clone(next.program.Entries)
	for i, key := range kept {
		kept[i] = old.program.Key(key.Name)
		if kept[i] != nil && (kept[i].Type.Kind != key.Type.Kind || kept[i].Shared && key.Shared) {
			kept[i] = nil
		}
	}
	for i := range int(old.count) {
		from.memory = memory.BlockAt(old.memory, i*old.stride)
		to.memory = memory.BlockAt(next.memory, i*next.stride)
		*randomSlot.Of(&to) = *randomSlot.Of(&from)
		*next.program.State.Of(&to) = *old.program.State.Of(&from)
		for k, key := range next.program.Entries {
			if kept[k] != nil {
				carryKey(kept[k], &from, key, &to)
			}
		}
	}
}

func carryKey(old *Entry, from *Context, next *Entry, to *Context) {
	v, stored := old.Cell(from), next.Cell(to)
	switch next.Type.Kind {
	case value.Vec:
		*stored = *v
	case value.Choice: // the words may have moved
		if code, ok := next.Type.Enum.Code(old.Type.Enum.Word(int64(v[0]))); ok {
			stored[0] = uint64(code)
		}
	default:
		stored[0] = v[0]
	}
}
