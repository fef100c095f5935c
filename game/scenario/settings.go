package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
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
	pawn, name := sim.SplitSetting(name)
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

func (b *builder) readSettings() {
	declared := ai.Params{}
	for _, param := range b.files.params {
		declared.Put(param)
	}
	b.settings = settings{scenario: ai.Params{}, ofPawn: map[string]ai.Params{}}.with(declared)
	for _, text := range slices.Concat(b.files.doc.Set, b.Set) {
		next, err := b.settings.set(text)
		b.Add(err)
		if err != nil {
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

// Declared is [Scenario.Params] with those that every pawn overrides, too.
func (s *Scenario) Declared() []ai.Param { return s.declared(s.settings) }

// OwnParams lists the parameters that a pawn or its group has its own values for, under
// the names that set them, such as "guard.speed".
func (s *Scenario) OwnParams(name string) (params []ai.Param) {
	sp := s.variantOf(name)
	if sp == nil {
		return nil
	}
	declared := s.Declared()
	for _, name := range slices.Sorted(maps.Keys(sp.Params)) {
		param := sp.Params[name]
		if i := slices.IndexFunc(declared, func(p ai.Param) bool { return source.Name(p.Name.Value) == name }); i >= 0 {
			param.Min = declared[i].Min
			param.Max = declared[i].Max
			param.Step = declared[i].Step
			param.Doc = declared[i].Doc
		}
		if i := slices.IndexFunc(sp.decl.Params, func(p source.Named[code]) bool { return source.Name(p.Name.Value) == name }); i >= 0 {
			param.Written = sp.decl.Params[i].Value
		}
		if _, inLevel := sp.properties[name]; inLevel {
			param.Written = code{}
			param.Doc = "The level gives it this value, so change it there. A change here is for every " + sp.Name + ", and only for now"
		}
		param.Name.Value = sp.Name + "." + param.Name.Value
		if s.settable[sp.settingOf(name)] {
			params = append(params, param)
		}
	}
	return params
}

func (s *Scenario) paramsUnder(set settings) []ai.Param {
	return slices.DeleteFunc(s.declared(set), func(p ai.Param) bool { return !s.settable[source.Name(p.Name.Value)] })
}

func (s *Scenario) declared(set settings) (params []ai.Param) {
	index := map[string]int{}
	all := slices.Clone(s.files.params)
	for _, program := range s.Programs() {
		all = append(all, program.Params()...)
	}
	for _, param := range all {
		name := source.Name(param.Name.Value)
		if i, listed := index[name]; listed {
			if p := &params[i]; p.Min == nil && p.Max == nil && p.Step == nil {
				p.Min = param.Min
				p.Max = param.Max
				p.Step = param.Step
			}
			continue
		}
		if setting, ok := set.wide()[name]; ok {
			param.Value = setting.Value
		}
		index[name] = len(params)
		params = append(params, param)
	}
	return params
}
