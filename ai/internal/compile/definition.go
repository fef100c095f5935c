package compile

import (
	"slices"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// Definition is a brain as written, in YAML or with the builders. Nothing in it
// is checked until it is compiled.
type Definition struct {
	Name   string
	Pos    source.Pos
	Params []value.Param
	Keys   []source.Named[KeyDecl]
	Events []source.Named[KeyType] // the type of each one's payload
	Root   Root
}

// Root is the top of a brain: a *bt.Node or a *statetree.State.
type Root interface {
	Compile(s *Scope) (agent.Behavior, value.Outcomes)
}

// KeyDecl declares a blackboard key.
type KeyDecl struct {
	Type    KeyType     `key:",main,required" doc:"bool, int, float, vec, pawn, text, a game's own, list of one of those, or a list of words for an enum"`
	Value   source.Code `doc:"The first value; otherwise false, 0, the first word or unset"`
	Shared  bool        `doc:"One value for the whole team"`
	Private bool        `doc:"Each run or link of this brain has its own, whatever others declare"`
	Expires source.Code `doc:"It returns to its first value this long after its last write"`
}

// Ref is one brain's use of another, by run or link.
type Ref struct {
	Brain  source.Text                 `key:",main,required" doc:"A name under brains, a path relative to this file, or a built-in brain"`
	Params []source.Named[source.Code] `doc:"Parameters for this brain only, not for those that it runs"`
	Keys   []source.Named[source.Text] `doc:"Keys of that brain, each with the key of this one that it stands for"`

	// Definition is nil if the brain could not be loaded, which is already reported.
	Definition *Definition `key:"-"`
}

func (r *Ref) String() string {
	text := r.Brain.Value
	for _, param := range r.Params {
		text += ", " + param.Name.Value + ": " + param.Value.Value
	}
	for _, key := range r.Keys {
		text += ", " + key.Name.Value + " is " + key.Value.Value
	}
	return text
}

// MapKey makes a key of the brain stand for one of its caller's.
func (r *Ref) MapKey(own, callers string) {
	pos := source.Caller()
	r.Keys = append(r.Keys, source.Named[source.Text]{Name: source.Text{Value: own, Pos: pos}, Value: source.Text{Value: callers, Pos: pos}})
}

// RefTo refers to a brain from Go. The params are names and expressions in turn.
func RefTo(brain *Definition, params ...string) *Ref {
	pos := source.Caller()
	ref := &Ref{Brain: source.Text{Value: brain.Name, Pos: pos}, Definition: brain}
	for pair := range slices.Chunk(params, 2) {
		param := source.Named[source.Code]{Name: source.Text{Value: pair[0], Pos: pos}, Value: source.Code{Pos: pos}}
		if len(pair) == 2 {
			param.Value.Value = pair[1]
		}
		ref.Params = append(ref.Params, param)
	}
	return ref
}
