package ai

import "slices"

// Reload gives a new program to every agent that runs the old one. What they are
// doing is aborted under the old program, keys that keep their name and type keep
// their values, and the root starts afresh on the next tick. A program with the same
// [Program.Fingerprint] takes over with nothing aborted. If the new program does not
// fit the agents' parameters or teams, nothing changes.
func (cr *Crowd) Reload(old, next *Program) error {
	return cr.ReloadAll(cr.params, func(first Actor) (*Program, Params) {
		g := cr.group(first)
		if g.program == old {
			return next, g.spawn.Params
		}
		return g.program, g.spawn.Params
	})
}

// ReloadAll is [Crowd.Reload] and [Crowd.SetParams] in one step. Given the first agent
// of a spawn, the function returns its program and its own settings.
func (cr *Crowd) ReloadAll(params Params, ofSpawn func(first Actor) (*Program, Params)) error {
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
			carryAll(&before, g)
		} else {
			carryOver(&before, g)
		}
		cr.wakeGroup(g)
	}
	return nil
}

// carryAll moves every field to the place that it has in a program written alike.
func carryAll(old, next *Group) {
	oldFields := old.program.layout.byName()
	for _, to := range next.program.layout.fields {
		from := oldFields[fieldName{to.slot.name, to.leaf.name}]
		for a := old.first; from != nil && a < old.first+old.count; a++ {
			to.write(next.blocks().of(a), from.read(old.blocks().of(a)))
		}
	}
}

func carryOver(old, next *Group) {
	var from, to Context
	from.join(old)
	to.join(next)
	kept := slices.Clone(next.program.keys)
	for i, key := range kept {
		kept[i] = old.program.Key(key.Name)
		if kept[i] != nil && (kept[i].Type.Kind != key.Type.Kind || kept[i].Shared && key.Shared) {
			kept[i] = nil
		}
	}
	for i := range int(old.count) {
		from.memory = blockAt(old.memory, i*old.stride)
		to.memory = blockAt(next.memory, i*next.stride)
		*randomSlot.Of(&to) = *randomSlot.Of(&from)
		*next.program.state.Of(&to) = *old.program.state.Of(&from)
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
