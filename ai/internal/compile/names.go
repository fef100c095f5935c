package compile

import (
	"iter"
	"maps"
	"slices"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// reserved are the names that every expression has.
var reserved = []string{"true", "false", "none", "self", "time"}

func (s *Scope) isKey(name string) bool { return s.brain.keys[source.Name(name)] != nil }

func (ch *Checker) name(n *expr.Node, hint value.Type) agent.Term {
	name := source.Name(n.Text)
	key, role := ch.brain.keys[name], ch.compiler.Cast[name]
	var meanings []string
	if key != nil {
		meanings = append(meanings, "a key")
	}
	if role != nil && (role.Brood == nil || hint.Kind != value.Choice) { // a template's name is also a word
		meanings = append(meanings, "a pawn")
	}
	defined, isDefined := ch.defined[name]
	if isDefined {
		meanings = append(meanings, "one of the scenario's own names")
	}
	isWord := false
	if hint.Kind == value.Choice && hint.Enum != value.AnyWord {
		_, isWord = hint.Enum.Code(n.Text)
		if isWord {
			meanings = append(meanings, "a "+value.Describe(hint))
		}
	}
	switch {
	case len(meanings) > 1:
		return ch.Reject(n, "%q is both %s and %s; rename one", n.Text, meanings[0], meanings[1])
	case isWord:
		return ch.literal(n, value.Of(n.Text), hint)
	case isDefined:
		return defined
	case key != nil:
		return ch.read(key)
	case ch.loopNamed(name) != nil:
		return ch.loopNamed(name).item
	case role != nil && role.Group && value.IsList(hint):
		return ch.members(role)
	case role != nil && role.Open:
		return ch.onlyMember(n, role)
	case role != nil && role.Group:
		return ch.Reject(n, "%s is a group; name one pawn, as %s[0], or use count, any, all or sum", n.Text, n.Text)
	case role != nil:
		if role.First == value.None && len(ch.compiler.Cast) > 1 {
			ch.Warnf(ch.Place(n), "this scenario has no %s, so it is unset", role.Name)
		}
		return agent.ConstantOf(value.Of(role.First))
	}
	return ch.builtin(n, name, hint)
}

func (ch *Checker) builtin(n *expr.Node, name string, hint value.Type) agent.Term {
	switch {
	case name == "true" || name == "false":
		return agent.ConstantOf(value.Of(name == "true"))
	case name == "none" && (hint.Kind == value.Vec || hint.Go != nil || value.Stored(hint) != nil):
		return agent.Constant(hint, value.Zero(hint))
	case name == "none":
		return agent.ConstantOf(value.Of(value.None))
	case name == "self" && ch.HasSelf():
		ch.facts.Live = true
		return agent.Term{Type: value.Type{Kind: value.Pawn}, Self: true, Int: func(c *agent.Context) int64 { return int64(c.Self()) }}
	case name == "self":
		return ch.Reject(n, "there is no self here; name a pawn")
	case name == "time" && ch.fixed == nil:
		ch.facts.Live = true
		ch.facts.World = true
		ch.program.Restless = true
		return agent.FloatTerm(func(c *agent.Context) float64 {
			c.Poll()
			return c.Seconds()
		})
	case name == "it" || name == "outer":
		return ch.Reject(n, "it is the item of a query or of count, any, all or sum, and outer that of one round it; there is none for %s here", name)
	case ch.knowsParam(name):
		return ch.Reject(n, "%s is a parameter; write $%s", n.Text, n.Text)
	}
	if function := ch.compiler.Registry.functions.find(n.Text); function != nil && (function.MinArgs == 0 || hint.Kind != value.Choice && n.Text == function.Name) {
		return ch.Reject(n, "%s is a function; write %s", n.Text, function.Signature)
	}
	kind := "name"
	known := ch.knownNames()
	if _, near := source.Nearest(name, known); hint.Enum == value.AnyWord && !near && ch.program.Key(name) == nil {
		return ch.Reject(n, "unknown name %q; if it is a word, put it in quotes", n.Text)
	}
	if hint.Kind == value.Choice && hint.Enum != value.AnyWord {
		kind = value.Describe(hint)
		known = slices.Values(hint.Enum.Words)
	}
	ch.unknownName(kind, source.Text{Value: n.Text, Pos: ch.Place(n)}, known)
	return agent.Term{}
}

func (ch *Checker) knownNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		names := slices.Collect(ch.brain.keyNames())
		names = slices.AppendSeq(names, ch.compiler.castNames())
		names = append(names, slices.Sorted(maps.Keys(ch.defined))...)
		slices.Values(append(names, reserved...))(yield)
	}
}

func (c *Compiler) castNames() iter.Seq[string] {
	return source.Names(slices.Sorted(maps.Keys(c.Cast)), func(name string) string { return c.Cast[name].Name })
}

// unknownName reports a name, with a better message if a calling brain has that key.
func (s *Scope) unknownName(kind string, name source.Text, known iter.Seq[string]) {
	if s.program.Key(name.Value) != nil {
		s.Errorf(name.Pos, "this brain does not declare %s; add it to its blackboard to share the key", name.Value)
		return
	}
	s.Unknown(kind, name, known)
}

func (ch *Checker) read(key *agent.Entry) agent.Term {
	ch.compiler.keysRead[source.Name(key.Name)] = true
	ch.facts.Live = true
	key.IsRead = true
	if !slices.Contains(ch.facts.Keys, key) {
		ch.facts.Keys = append(ch.facts.Keys, key)
	}
	if ch.use != Argument {
		key.OnChange |= agent.Unsettled
	}
	term := key.Term()
	if key.Type.Kind == value.Bool && !key.Shared {
		term.Comparison = agent.Flag(key, ch.part.ID)
	}
	return term
}

// index compiles guard[2] and list[i].
func (ch *Checker) index(n *expr.Node) agent.Term {
	role := ch.compiler.Cast[source.Name(n.Args[0].Source)]
	if role != nil && (role.Open || role.Group) {
		return ch.nthMember(n.Args[1], role)
	}
	if role == nil {
		if list := ch.Guess(n.Args[0], value.Type{}); !list.Valid() || value.IsList(list.Type) {
			return ch.item(n, list)
		}
	}
	return ch.Reject(n, "%s is not a group or a list, so it takes no [index]", n.Args[0].Source)
}

// memberOf compiles point.x and object.field, and agent.Key for an observer.
func (ch *Checker) memberOf(n *expr.Node) agent.Term {
	owner := ch.Guess(n.Args[0], value.Type{})
	axis := source.Name(n.Text)
	switch {
	case !owner.Valid():
		return agent.Term{}
	case owner.Type.Kind == value.Object:
		return ch.field(n, owner)
	case owner.Type.Kind == value.Pawn && ch.observing:
		return ch.keyOf(n, owner)
	case owner.Type.Kind == value.Pawn:
		return ch.Reject(n, "a brain cannot read another pawn's keys; use a shared key, or position(%s) for its place", n.Args[0].Source)
	case owner.Type.Kind != value.Vec || axis != "x" && axis != "y":
		return ch.Reject(n, "%s has no .%s; only a point has parts, .x and .y", n.Args[0].Source, n.Text)
	}
	point := owner.Vec
	unset := ch.fault(n, "is read from an unset point")
	return agent.FloatTerm(func(c *agent.Context) float64 {
		p := point(c)
		if !value.IsSet(p) {
			unset(c)
		}
		if axis == "x" {
			return p.X
		}
		return p.Y
	}).FoldedIf(owner)
}

func (s *Scope) knowsParam(name string) bool {
	_, known := s.findParam(name)
	return known
}

// findParam returns the brain's own declaration, or else the scenario's.
func (s *Scope) findParam(name string) (value.Param, bool) {
	if own := s.brain.params[name]; own != nil {
		return *own, true
	}
	for _, layer := range s.fixed {
		if param, ok := layer[name]; ok {
			return param, true
		}
	}
	param, ok := s.compiler.Params[name]
	return param, ok && s.fixed == nil
}

func (s *Scope) paramNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		names := slices.Concat(slices.Collect(maps.Keys(s.brain.params)), slices.Collect(maps.Keys(s.compiler.Params)))
		slices.Sort(names)
		slices.Values(slices.Compact(names))(yield)
	}
}

func (ch *Checker) param(n *expr.Node, hint value.Type) agent.Term {
	name := source.Name(n.Text)
	if ch.draft().inTask {
		ch.part.Params = append(ch.part.Params, name)
	}
	if given := ch.brain.given[name]; given != nil {
		return given.term(ch, n, hint)
	}
	declared, known := ch.findParam(name)
	switch {
	case !known:
		ch.Unknown("parameter", source.Text{Value: n.Text, Pos: ch.Place(n)}, ch.paramNames())
		return agent.Term{}
	case declared.Value.Kind == value.Invalid:
		return agent.Term{}
	case ch.fixed != nil:
		ch.compiler.OnFixedParam(name)
		if whole, err := declared.Value.To(hint); err == nil && hint.Kind == value.Int {
			return agent.ConstantOf(whole)
		}
		return ch.literal(n, declared.Value, hint)
	}
	use := agent.ParamUse{Name: name, Declared: ch.brain.params[name], Want: declared.Type(), Limits: ch.limits}
	if kind := declared.Value.Kind; kind == value.Int && hint.Kind == value.Int ||
		kind == value.Word && (hint.Kind == value.Choice || hint.Kind == value.Pawn || hint.Kind == value.Bool) {
		use.Want = hint
	}
	return agent.ParamTerm(use.Want, ch.useParam(use, ch.Place(n)))
}

// adaptable reports whether a part takes its type from what it is compared with.
func (ch *Checker) adaptable(n *expr.Node) bool {
	name := source.Name(n.Text)
	switch n.Kind {
	case expr.String:
		return true
	case expr.Param:
		declared, _ := ch.findParam(name)
		return declared.Value.Kind == value.Word
	case expr.Name:
		return name == "none" || !ch.isKey(name) && ch.compiler.Cast[name] == nil && !slices.Contains(reserved, name) && ch.loopNamed(name) == nil && !ch.defined[name].Valid()
	case expr.Choice:
		return ch.adaptable(n.Args[1]) && ch.adaptable(n.Args[2])
	}
	return false
}
