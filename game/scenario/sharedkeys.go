package scenario

import "github.com/btarena/arena/ai/source"

// checkSharedKeys warns of a key that one team reads and only another writes. One that nobody
// writes has the compiler's warning.
func (b *builder) checkSharedKeys() {
	type teamKey struct{ team, key string }
	written := map[teamKey]bool{}
	writers := map[string]*spawn{}
	note := func(sp *spawn, key string) {
		written[teamKey{source.Name(sp.Traits.Team), source.Name(key)}] = true
		writers[source.Name(key)] = sp
	}
	for i := range b.spawns {
		sp := &b.spawns[i]
		for _, key := range sp.role.Program.SharedKeys {
			if key.IsWritten {
				note(sp, key.Name)
			}
		}
		for _, w := range sp.writes {
			note(sp, w.key)
		}
	}
	for _, e := range b.timeline {
		for _, w := range e.writes {
			note(e.spawn, w.key)
		}
	}
	for _, sp := range b.spawns {
		for _, key := range sp.role.Program.SharedKeys {
			name := source.Name(key.Name)
			if writer := writers[name]; key.IsRead && writer != nil && !written[teamKey{source.Name(sp.Traits.Team), name}] {
				b.Warnf(key.Pos, "nobody on the team %s writes the shared key %s; %s does, but each team has its own, and its team is %s",
					sp.Traits.Team, key.Name, writer.Name, writer.Traits.Team)
			}
		}
	}
}
