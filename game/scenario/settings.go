package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
)

// settings is the layers of parameters that are not a pawn's or a brain's own.
type settings struct {
	scenario ai.Params
	command  ai.Params            // --set name=value
	ofPawn   map[string]ai.Params // --set pawn.name=value
	merged   ai.Params
}

// wide returns the parameters for every pawn that has no setting of its own.
func (s settings) wide() ai.Params { return s.merged }

// with returns the settings with some of the scenario's own replaced.
func (s settings) with(changes ai.Params) settings {
	s.scenario = maps.Clone(s.scenario)
	maps.Copy(s.scenario, changes)
	s.merged = maps.Clone(s.scenario)
	maps.Copy(s.merged, s.command)
	return s
}

// set returns the settings with one more "name=value" or "pawn.name=value".
func (s settings) set(text string) (settings, error) {
	pos := source.Pos{File: "--set " + text}
	name, written, ok := strings.Cut(text, "=")
	if !ok {
		return s, source.Errorf(pos, "write name=value")
	}
	value, err := ai.ParseValue(written)
	if err != nil {
		return s, source.Errorf(pos, "%v", err)
	}
	pawn, name := splitSetting(name)
	layer := ai.Params{}
	if pawn == "" {
		maps.Copy(layer, s.command)
		s.command = layer
	} else {
		maps.Copy(layer, s.ofPawn[pawn])
		s.ofPawn = maps.Clone(s.ofPawn)
		s.ofPawn[pawn] = layer
	}
	layer.Put(ai.Param{Name: source.Text{Value: name, Pos: pos}, Value: value})
	return s.with(nil), nil
}

// splitSetting returns the folded name of the pawn, if there is one, and the parameter.
func splitSetting(name string) (pawn, param string) {
	param = strings.TrimSpace(name)
	if before, after, ok := strings.Cut(param, "."); ok {
		pawn, param = source.Name(before), after
	}
	return pawn, strings.TrimPrefix(param, "$")
}

func (b *builder) readSettings() {
	declared := ai.Params{}
	for _, param := range b.files.params {
		declared.Put(param)
	}
	b.settings = settings{scenario: ai.Params{}, ofPawn: map[string]ai.Params{}}.with(declared)
	for _, text := range b.Set {
		next, err := b.settings.set(text)
		if b.Add(err); err != nil {
			continue
		}
		b.settings = next
	}
	for name, setting := range b.settings.command {
		if err := declared[name].Accepts(setting.Value); err != nil {
			b.Errorf(setting.Name.Pos, "%v", err)
			delete(b.settings.command, name)
		}
	}
	b.settings = b.settings.with(nil)
	b.Compiler.Params = declared
}

// values works out settings, each a plain value or an expression of parameters.
func (b *builder) values(written []source.Named[code]) (params ai.Params) {
	for _, w := range written {
		param := ai.Param{Name: w.Name}
		var err error
		switch {
		case strings.Contains(w.Value.Value, "$"):
			if term := b.fixed.Term(w.Value, ai.Type{}); term.Const {
				param.Value = term.Eval(nil)
			} else if term.Valid() {
				err = fmt.Errorf("%s cannot be worked out", w.Value.Value)
			}
		case w.Value.Value != source.Mistake:
			param.Value, err = ai.ParseValue(w.Value.Value)
		}
		if err != nil {
			b.Errorf(w.Value.Pos, "%v", err)
		}
		if params == nil {
			params = ai.Params{}
		}
		params.Put(param)
	}
	return params
}

// Params lists the parameters that can be set for the whole scenario, with their
// values: its own, and then those of its brains.
func (s *Scenario) Params() []ai.Param { return s.paramsUnder(s.settings) }

func (s *Scenario) paramsUnder(set settings) (params []ai.Param) {
	index := map[string]int{}
	all := slices.Clone(s.files.params)
	for _, program := range s.Programs() {
		all = append(all, program.Params()...)
	}
	for _, param := range all {
		name := source.Name(param.Name.Value)
		if i, listed := index[name]; listed {
			if p := &params[i]; p.Min == nil && p.Max == nil && p.Step == nil {
				p.Min, p.Max, p.Step = param.Min, param.Max, param.Step
			}
			continue
		}
		if setting, ok := set.wide()[name]; ok {
			param.Value = setting.Value
		}
		index[name], params = len(params), append(params, param)
	}
	return params
}

// checkSettings refuses settings that nothing would feel or that do not fit.
func (b *builder) checkSettings() {
	if b.Failed() {
		return // what was not compiled might have read them
	}
	b.noteFelt()
	known := source.Names(b.Scenario.Params(), func(p ai.Param) string { return p.Name.Value })
	declared := map[string]bool{}
	for name := range known {
		declared[source.Name(name)] = true
	}
	unfelt := func(setting ai.Param, name string) {
		switch {
		case b.felt[name]:
		case declared[source.Name(setting.Name.Value)] || b.Compiler.Params[source.Name(setting.Name.Value)].Value.Kind != ai.Invalid:
			b.Errorf(setting.Name.Pos, "no pawn would feel this: nothing reads $%s there, or a nearer setting wins", setting.Name.Value)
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
				b.Unknown("pawn or group", source.Text{Value: pawn, Pos: setting.Name.Pos}, b.names())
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
	b.checkWritten()
	b.tryOut()
}

func (b *builder) noteFelt() {
	for name := range b.observer.Reads() {
		b.felt[name] = true
	}
	for i := range b.spawns {
		sp := &b.spawns[i]
		for name := range sp.Brain.Reads() {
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
		for _, param := range sp.decl.Params {
			name := source.Name(param.Name.Value)
			if !b.felt[sp.settingOf(name)] && !slices.Contains(namesOf(sp.Brain), name) {
				b.Unknown("parameter of "+sp.Name, param.Name, slices.Values(namesOf(sp.Brain)))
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
	crowd := ai.NewCrowd(b.Seed, nil)
	b.Add(crowd.SetParams(b.settings.wide()))
	for _, sp := range b.spawns {
		_, err := crowd.Add(ai.Spawn{Name: sp.Name, Team: sp.Traits.Team, Program: sp.Brain, Params: sp.Params})
		b.Add(err)
	}
	set := b.settings
	_, err := crowd.Observe(b.observer, set.wide())
	b.Add(err)
	for _, e := range b.timeline {
		if e.params != nil {
			set = set.with(e.params)
			b.Add(crowd.SetParams(set.wide()))
		}
	}
}

func (s *Scenario) names() func(func(string) bool) {
	return source.Names(s.spawns, func(sp spawn) string { return sp.Name })
}
