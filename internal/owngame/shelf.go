package owngame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/inspect"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
)

// shelf is a game's brains as they were loaded, and its parameters.
type shelf struct {
	path     string // of the test file, if there is one
	options  sim.Options
	sources  map[string][]byte
	programs []*ai.Program
	own      []ai.Param // those that no brain declares
	inFile   settings
	given    settings // by the options
}

func newShelf(options sim.Options, read func(string) ([]byte, error)) shelf {
	if options.ReadFile == nil {
		options.ReadFile = read
	}
	return shelf{options: options, sources: map[string][]byte{}}
}

func (s *shelf) read(path string) ([]byte, error) {
	text, err := s.options.ReadFile(path)
	if err == nil {
		s.sources[path] = text
	}
	return text, err
}

// Sources implements [sim.Loaded].
func (s *shelf) Sources() map[string][]byte { return s.sources }

// MainFile implements [sim.Loaded].
func (s *shelf) MainFile() string { return s.path }

// Options implements [sim.Editable].
func (s *shelf) Options() sim.Options { return s.options }

// Programs implements [sim.Editable].
func (s *shelf) Programs() []*ai.Program { return slices.Clip(s.programs) }

// Brain returns the one of a name.
func (s *shelf) Brain(name string) (*ai.Program, error) {
	for _, p := range s.programs {
		if source.Name(p.Name) == source.Name(name) {
			return p, nil
		}
	}
	return nil, fmt.Errorf("the game has no brain called %s%s", name, source.Hint(name, source.Names(s.programs, func(p *ai.Program) string { return p.Name })))
}

// Params implements [sim.Editable]. Those of a brain are called brain.name.
func (s *shelf) Params() []ai.Param { return s.paramsUnder(slices.Concat(s.inFile, s.given)) }

// OwnParams implements [sim.Editable]. Only the game itself gives an agent its own.
func (*shelf) OwnParams(string) []ai.Param { return nil }

func (s *shelf) paramsUnder(set settings) (params []ai.Param) {
	list := func(brain string, declared []ai.Param) {
		values := set.of(brain)
		for _, p := range declared {
			if setting, isSet := values[source.Name(p.Name.Value)]; isSet {
				p.Value = setting.Value
				p.Min = cmp.Or(setting.Min, p.Min)
				p.Max = cmp.Or(setting.Max, p.Max)
				p.Step = cmp.Or(setting.Step, p.Step)
			}
			p.Name.Value = strings.TrimPrefix(brain+"."+p.Name.Value, ".")
			params = appendNew(params, p)
		}
	}
	list("", s.own)
	for _, program := range s.programs {
		list(program.Name, program.Params())
	}
	return params
}

func appendNew(params []ai.Param, p ai.Param) []ai.Param {
	if slices.ContainsFunc(params, func(old ai.Param) bool { return source.Name(old.Name.Value) == source.Name(p.Name.Value) }) {
		return params
	}
	return append(params, p)
}

// Declared implements [sim.Game]. It also has each brain's parameters by their names alone.
func (s *shelf) Declared() []ai.Param {
	params := s.Params()
	for _, p := range slices.Clip(params) {
		_, p.Name.Value = sim.SplitSetting(p.Name.Value)
		params = appendNew(params, p)
	}
	return params
}

// reached lists the declarations that a setting is for.
func (s *shelf) reached(by setting) (declared []ai.Param) {
	add := func(params []ai.Param) {
		for _, p := range params {
			if source.Name(p.Name.Value) == by.name {
				declared = append(declared, p)
			}
		}
	}
	if by.brain == "" {
		add(s.own)
	}
	for _, program := range s.programs {
		if by.brain == "" || by.brain == source.Name(program.Name) {
			add(program.Params())
		}
	}
	return declared
}

// check refuses settings that are of no parameter, or do not fit.
func (s *shelf) check(set settings) error {
	var report source.Report
	for _, setting := range set {
		declared := s.reached(setting)
		if declared == nil {
			name := source.Text{Value: strings.TrimPrefix(setting.brain+"."+setting.Name.Value, "."), Pos: setting.Name.Pos}
			report.Unknown("parameter", name, source.Names(s.Declared(), func(p ai.Param) string { return p.Name.Value }))
		}
		for _, p := range declared {
			if err := p.Accepts(setting.Value); err != nil {
				report.Errorf(setting.Name.Pos, "%v", err)
			}
		}
	}
	for i := 0; i < len(s.programs) && !report.Failed(); i++ {
		report.Add(host.ProgramOf(s.programs[i]).Accepts(set.of(s.programs[i].Name)))
	}
	return report.Err()
}

// varied returns a copy with more settings.
func (s *shelf) varied(set []string) (next shelf, err error) {
	next = *s
	next.options.Set = slices.Concat(s.options.Set, set)
	next.given, err = s.given.with(set...)
	if err != nil {
		return next, err
	}
	return next, s.check(slices.Concat(s.inFile, next.given))
}

// enforce makes a crowd run these brains under some settings.
func (s *shelf) enforce(crowd *ai.Crowd, set settings, version func(*ai.Program) *ai.Program) error {
	overrides := host.Overrides{
		Version: func(p *host.Program) *host.Program { return host.ProgramOf(version(host.Public(p))) },
		Params:  map[string]ai.Params{},
	}
	for _, p := range s.programs {
		overrides.Params[p.Name] = set.of(p.Name)
	}
	_, err := host.CrowdOf(crowd).Override(overrides)
	return err
}

// placesOf finds where a parameter is written: in the test file, or else in each brain that has it.
func (s *shelf) placesOf(name string) (places []code) {
	wanted := newSetting(ai.Param{Name: source.Text{Value: name}})
	for _, set := range slices.Backward(s.inFile) {
		switch {
		case set.name != wanted.name:
		case set.brain == wanted.brain:
			return append(places, set.Written)
		case set.brain == "": // a brain's own value would lose to it
			return nil
		case wanted.brain == "":
			places = append(places, set.Written)
		}
	}
	for _, p := range s.reached(wanted) {
		if s.sources[p.Written.Pos.File] == nil {
			return nil
		}
		if !slices.Contains(places, p.Written) {
			places = append(places, p.Written)
		}
	}
	return places
}

// Written implements [sim.Rewriter].
func (s *shelf) Written(name string) []string {
	return slices.Collect(source.Names(s.placesOf(name), func(place code) string { return place.Value }))
}

// poke writes a key, as the workbench asks.
func poke(crowd *ai.Crowd, p *sim.Poke) error {
	agent, err := inspect.Find(crowd, p.Pawn)
	if err != nil {
		return err
	}
	value, err := ai.ParseValue(p.Value)
	if err != nil {
		return err
	}
	return crowd.Blackboard(agent.Actor).Set(p.Key, value)
}
