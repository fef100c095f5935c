package ai

import (
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

// Definition is a brain as written with the builders. Nothing in it is checked until it is compiled.
type Definition compile.Definition

// Root is the top of a brain: a *bt.Node or a *statetree.State.
type Root = compile.Root

// Define begins a brain in Go.
func Define(name string, root Root) *Definition {
	return &Definition{Name: name, Pos: source.Caller(), Root: root}
}

// Param declares a parameter and its default.
func (d *Definition) Param(name string, v Value) *Definition {
	d.Params = append(d.Params, Param{Name: source.Text{Value: name, Pos: source.Caller()}, Value: v})
	return d
}

// Key declares a blackboard key, with an expression for its first value if that
// is not the type's own.
func (d *Definition) Key(name string, kind Kind, first ...string) *Definition {
	return d.declare(name, compile.KeyDecl{Type: compile.KeyType{Type: Type{Kind: kind}}}, first)
}

// SharedKey declares a key that a team has one value of.
func (d *Definition) SharedKey(name string, kind Kind, first ...string) *Definition {
	return d.declare(name, compile.KeyDecl{Type: compile.KeyType{Type: Type{Kind: kind}}, Shared: true}, first)
}

// EnumKey declares a key that holds one of the words, at first the first.
func (d *Definition) EnumKey(name string, words ...string) *Definition {
	return d.declare(name, compile.KeyDecl{Type: compile.KeyType{Type: Type{Kind: Choice, Enum: NewEnum(words...)}}}, nil)
}

// TypedKey is [Definition.Key] with a type as YAML has it, such as "entity" or "list of vec".
func (d *Definition) TypedKey(name, typeName string, first ...string) *Definition {
	return d.declare(name, compile.KeyDecl{Type: typeNamed(typeName)}, first)
}

// Private makes the key that was declared last each run's or link's own.
func (d *Definition) Private() *Definition {
	d.lastKey().Private = true
	return d
}

// Expires makes the key that was declared last return to its first value so long after each write.
func (d *Definition) Expires(time string) *Definition {
	d.lastKey().Expires = source.Code{Value: time, Pos: source.Caller()}
	return d
}

// lastKey declares one with no name if there is none, which compiling then reports.
func (d *Definition) lastKey() *compile.KeyDecl {
	if len(d.Keys) == 0 {
		d.Key("", Bool)
	}
	return &d.Keys[len(d.Keys)-1].Value
}

// Event declares the type of an event's payload, as YAML has it.
func (d *Definition) Event(name, typeName string) *Definition {
	d.Events = append(d.Events, source.Named[compile.KeyType]{Name: source.Text{Value: name, Pos: source.Caller()}, Value: typeNamed(typeName)})
	return d
}

func typeNamed(name string) compile.KeyType {
	return compile.KeyType{Name: source.Text{Value: name, Pos: source.Caller()}}
}

func (d *Definition) declare(name string, key compile.KeyDecl, first []string) *Definition {
	pos := source.Caller()
	for _, text := range first {
		key.Value = source.Code{Value: text, Pos: pos}
	}
	d.Keys = append(d.Keys, source.Named[compile.KeyDecl]{Name: source.Text{Value: name, Pos: pos}, Value: key})
	return d
}

// Service is an instant task that runs at intervals while its node is running. In a state brain it
// is called an evaluator. Make one with bt.Every.
type Service compile.Service

// Deviate makes the interval vary by up to a duration, either way.
func (s *Service) Deviate(time string) *Service {
	s.Deviation = source.Code{Value: time, Pos: source.Caller()}
	return s
}

// AlsoOnEnter makes the service run at every start of its node as well.
func (s *Service) AlsoOnEnter() *Service {
	s.OnEnter = true
	return s
}
