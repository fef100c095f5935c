package ai

import "slices"

// Reload gives a new program to every agent that runs the old one. What they are
// doing is aborted under the old program, keys that keep their name and type keep
// their values, and the root starts afresh on the next tick. If the new program
// does not fit the agents' parameters or teams, nothing changes.
func (cr *Crowd) Reload(old, next *Program) error {
	return cr.ReloadAll(func(a Actor) *Program {
		if cr.Program(a) == old {
			return next
		}
		return nil
	})
}

// ReloadAll is [Crowd.Reload] for several programs at once. Given the first agent
// of a spawn, the function returns its new program, or nil to leave it alone.
func (cr *Crowd) ReloadAll(programOf func(first Actor) *Program) error {
	programs := make([]*Program, len(cr.groups))
	trial := NewCrowd(cr.seed, cr.host)
	trial.params = cr.params
	for i, g := range cr.groups {
		spawn := g.spawn
		if spawn.Program, spawn.Count, programs[i] = g.program, 0, programOf(g.first); programs[i] != nil {
			spawn.Program = programs[i]
		}
		if _, err := trial.Add(spawn); err != nil {
			return err
		}
	}
	for i, g := range cr.groups {
		for a := g.first; programs[i] != nil && a < g.first+g.count; a++ {
			if cr.Stopped(a) {
				continue
			}
			if err := cr.Restart(a); err != nil {
				return err
			}
		}
	}
	for i, g := range cr.groups {
		if programs[i] != nil {
			g.team.programs[g.program]--
		}
	}
	for i, g := range cr.groups {
		if programs[i] == nil {
			continue
		}
		before := *g
		if err := cr.install(g, programs[i]); err != nil {
			return err
		}
		carryOver(&before, g)
		cr.wakeGroup(g)
	}
	return nil
}

func carryOver(old, next *Group) {
	var from, to Context
	from.join(old)
	to.join(next)
	kept := slices.Clone(next.program.keys)
	for i, key := range kept {
		if kept[i] = old.program.Key(key.Name); kept[i] != nil && (kept[i].Type.Kind != key.Type.Kind || kept[i].Shared && key.Shared) {
			kept[i] = nil
		}
	}
	for i := range int(old.count) {
		from.memory, to.memory = blockAt(old.memory, i*old.stride), blockAt(next.memory, i*next.stride)
		*randomSlot.Of(&to), *next.program.state.Of(&to) = *randomSlot.Of(&from), *old.program.state.Of(&from)
		for k, key := range next.program.keys {
			if kept[k] != nil {
				carryKey(kept[k], &from, key, &to)
			}
		}
	}
}

func carryKey(old *Entry, from *Context, next *Entry, to *Context) {
	value, stored := old.cell(from), next.cell(to)
	switch next.Type.Kind {
	case Vec:
		*stored = *value
	case Choice: // the words may have moved
		if code, ok := next.Type.Enum.Code(old.Type.Enum.Word(int64(value[0]))); ok {
			stored[0] = uint64(code)
		}
	default:
		stored[0] = value[0]
	}
}
