package scenario

import (
	"iter"
	"maps"
	"slices"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
)

// checkSettings refuses settings that nothing would feel or that do not fit.
func (b *builder) checkSettings() {
	broken := b.Failed() // what was not compiled might have read them
	b.noteFelt()
	known := source.Names(b.declared(b.settings), func(p ai.Param) string { return p.Name.Value })
	declared := map[string]bool{}
	for name := range known {
		declared[source.Name(name)] = true
	}
	unfelt := func(setting ai.Param, name string) {
		switch {
		case b.felt[name]:
		case declared[source.Name(setting.Name.Value)] || b.Compiler.Params[source.Name(setting.Name.Value)].Value.Kind != ai.Invalid:
			if !broken {
				b.Errorf(setting.Name.Pos, "no pawn would feel this: nothing reads $%s there, or a nearer setting wins", setting.Name.Value)
			}
		default:
			b.Unknown("parameter", setting.Name, known)
		}
	}
	for name, setting := range b.settings.command {
		unfelt(setting, name)
	}
	for pawn, params := range b.settings.ofPawn {
		for name, setting := range params {
			if role := b.Cast[pawn]; role == nil || role.First == ai.None {
				b.Unknown("pawn or group", source.Text{Value: pawn, Pos: setting.Name.Pos}, b.Names())
			} else {
				unfelt(setting, pawn+"."+name)
			}
		}
	}
	for _, e := range b.timeline {
		for name, setting := range e.params {
			if !declared[name] {
				b.Unknown("parameter", setting.Name, known)
			}
		}
	}
	if !broken {
		b.checkWritten()
		b.tryOut()
	}
}

func (b *builder) noteFelt() {
	for _, program := range []*host.Program{b.checks.Program, b.forWorld} {
		for name := range program.Reads() {
			b.felt[name] = true
		}
	}
	for i := range b.spawns {
		sp := &b.spawns[i]
		for name := range sp.role.Program.Reads() {
			b.felt[sp.settingOf(name)] = true
		}
		for name := range b.perPawn.Reads() {
			b.felt[sp.settingOf(name)] = true
		}
	}
}

// checkWritten looks for misspelt parameters in the file itself.
func (b *builder) checkWritten() {
	namesOf := func(programs ...*ai.Program) (names []string) {
		for _, program := range programs {
			names = slices.AppendSeq(names, source.Names(program.Params(), func(p ai.Param) string { return source.Name(p.Name.Value) }))
		}
		return names
	}
	for i := range b.spawns {
		sp := &b.spawns[i]
		isKnown := func(name string) bool { return b.felt[sp.settingOf(name)] || slices.Contains(namesOf(sp.Brain), name) }
		for _, param := range sp.decl.Params {
			if !isKnown(source.Name(param.Name.Value)) {
				b.Unknown("parameter of "+sp.Name, param.Name, slices.Values(namesOf(sp.Brain)))
			}
		}
		for _, name := range slices.Sorted(maps.Keys(sp.properties)) {
			if property := sp.properties[name].Name; !isKnown(name) { // it may be for another program
				b.Warnf(property.Pos, "the property %s sets nothing, as %s reads no $%[1]s%[3]s", property.Value, sp.Name, source.Hint(name, slices.Values(namesOf(sp.Brain))))
			}
		}
	}
	inBrains := namesOf(b.Programs()...)
	for _, param := range b.files.params {
		name := source.Name(param.Name.Value)
		if b.felt[name] || slices.Contains(inBrains, name) {
			continue
		}
		if _, near := source.Nearest(name, slices.Values(inBrains)); near {
			b.Unknown("parameter", param.Name, slices.Values(inBrains))
		} else {
			b.Warnf(param.Name.Pos, "nothing reads the parameter %s", param.Name.Value)
		}
	}
}

// tryOut spawns one pawn of each kind, which finds values of the wrong type and
// team-mates that disagree.
func (b *builder) tryOut() {
	crowd := host.CrowdOf(ai.NewCrowd(b.Seed, nil))
	b.Add(crowd.SetParams(b.settings.wide()))
	for _, sp := range b.spawns {
		_, err := crowd.Add(host.Spawn{Name: sp.Name, Team: sp.Traits.Team, Program: host.ProgramOf(sp.Brain), Params: sp.Params})
		b.Add(err)
	}
	set := b.settings
	_, err := crowd.Observe(b.checks.Program, set.wide())
	b.Add(err)
	for _, e := range b.timeline {
		if e.params != nil {
			set = set.with(e.params)
			_, err := crowd.Observe(b.checks.Program, set.wide())
			b.Add(err)
			b.Add(crowd.SetParams(set.wide()))
			b.reshape(set)
		}
	}
}

// Names yields the names of the pawns and the groups.
func (s *Scenario) Names() iter.Seq[string] {
	return source.Names(s.spawns, func(sp spawn) string { return sp.Name })
}
