package ai

import (
	"iter"
	"maps"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// reserved are the names that every expression has.
var reserved = []string{"true", "false", "none", "self", "time"}

// Role is a name by which expressions know an agent or a group of them.
type Role struct {
	Name  string
	First Actor // None for a name that is known but not in this world
	Count int
	Group bool

	// Program is what the role runs. Only an observer's expressions need it.
	Program *Program
}

func (s *Scope) isKey(name string) bool { return s.brain.keys[source.Name(name)] != nil }

func (ch *Checker) name(n *expr.Node, hint Type) Term {
	name := source.Name(n.Text)
	key, role := ch.brain.keys[name], ch.compiler.Cast[name]
	var meanings []string
	if key != nil {
		meanings = append(meanings, "a key")
	}
	if role != nil {
		meanings = append(meanings, "a pawn")
	}
	defined, isDefined := ch.defined[name]
	if isDefined {
		meanings = append(meanings, "one of the scenario's own names")
	}
	isWord := false
	if hint.Kind == Choice && hint.Enum != anyWord {
		_, isWord = hint.Enum.Code(n.Text)
		if isWord {
			meanings = append(meanings, "a "+describe(hint))
		}
	}
	switch {
	case len(meanings) > 1:
		return ch.Reject(n, "%q is both %s and %s; rename one", n.Text, meanings[0], meanings[1])
	case isWord:
		return ch.literal(n, ValueOf(n.Text), hint)
	case isDefined:
		return defined
	case key != nil:
		return ch.read(key)
	case name == "it" && ch.member != nil:
		return Term{Type: Type{Kind: Pawn}, Int: func(c *Context) int64 { return int64(c.it) }}
	case role != nil && role.Group:
		return ch.Reject(n, "%s is a group; name one pawn, as %s[0], or use count, any, all or sum", n.Text, n.Text)
	case role != nil:
		if role.First == None && len(ch.compiler.Cast) > 1 {
			ch.Warnf(ch.Place(n), "this scenario has no %s, so it is unset", role.Name)
		}
		return constantOf(ValueOf(role.First))
	}
	return ch.builtin(n, name, hint)
}

func (ch *Checker) builtin(n *expr.Node, name string, hint Type) Term {
	switch {
	case name == "true" || name == "false":
		return constantOf(ValueOf(name == "true"))
	case name == "none" && hint.Kind == Vec:
		return constantOf(ValueOf(Nowhere()))
	case name == "none":
		return constantOf(ValueOf(None))
	case name == "self" && ch.HasSelf():
		ch.facts.live = true
		return Term{Type: Type{Kind: Pawn}, Self: true, Int: func(c *Context) int64 { return int64(c.self) }}
	case name == "self":
		return ch.Reject(n, "there is no self here; name a pawn")
	case name == "time" && ch.fixed == nil:
		ch.facts.live = true
		ch.facts.world = true
		ch.program.restless = true
		return FloatTerm(func(c *Context) float64 {
			c.Poll()
			return c.now.Seconds()
		})
	case ch.knowsParam(name):
		return ch.Reject(n, "%s is a parameter; write $%s", n.Text, n.Text)
	}
	if function := ch.compiler.Registry.functions.find(n.Text); function != nil && (function.MinArgs == 0 || hint.Kind != Choice && n.Text == function.Name) {
		return ch.Reject(n, "%s is a function; write %s", n.Text, function.Signature)
	}
	kind := "name"
	known := ch.knownNames()
	if _, near := source.Nearest(name, known); hint.Enum == anyWord && !near && ch.program.Key(name) == nil {
		return ch.Reject(n, "unknown name %q; if it is a word, put it in quotes", n.Text)
	}
	if hint.Kind == Choice && hint.Enum != anyWord {
		kind = describe(hint)
		known = slices.Values(hint.Enum.Words)
	}
	ch.unknownName(kind, source.Text{Value: n.Text, Pos: ch.Place(n)}, known)
	return Term{}
}

func (ch *Checker) knownNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		names := slices.Collect(source.Names(ch.brain.order, entryName))
		names = slices.AppendSeq(names, ch.compiler.castNames())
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

func (ch *Checker) read(key *Entry) Term {
	ch.compiler.keysRead[source.Name(key.Name)] = true
	ch.facts.live = true
	ch.noteUse(key)
	key.IsRead = true
	if !slices.Contains(ch.facts.keys, key) {
		ch.facts.keys = append(ch.facts.keys, key)
	}
	if ch.use != Argument {
		key.stirs |= unsettled
	}
	return key.term()
}

// index compiles guard[2].
func (ch *Checker) index(n *expr.Node) Term {
	role := ch.compiler.Cast[source.Name(n.Args[0].Source)]
	if role == nil || !role.Group {
		if role == nil && !ch.Guess(n.Args[0], Type{}).Valid() {
			return Term{}
		}
		return ch.Reject(n, "%s is not a group, so it takes no [index]", n.Args[0].Source)
	}
	if i := n.Args[1]; i.Kind != expr.Int || i.Int >= int64(role.Count) {
		return ch.Reject(i, "%s has %d pawns, so its index is a whole number below that", role.Name, role.Count)
	}
	return constantOf(ValueOf(role.First + Actor(n.Args[1].Int)))
}

// memberOf compiles point.x, and pawn.Key for an observer.
func (ch *Checker) memberOf(n *expr.Node) Term {
	owner := ch.Guess(n.Args[0], Type{})
	axis := source.Name(n.Text)
	switch {
	case !owner.Valid():
		return Term{}
	case owner.Type.Kind == Pawn && ch.observing:
		return ch.keyOf(n, owner)
	case owner.Type.Kind == Pawn:
		return ch.Reject(n, "a brain cannot read another pawn's keys; use a shared key, or position(%s) for its place", n.Args[0].Source)
	case owner.Type.Kind != Vec || axis != "x" && axis != "y":
		return ch.Reject(n, "%s has no .%s; only a point has parts, .x and .y", n.Args[0].Source, n.Text)
	}
	point := owner.Vec
	unset := ch.fault(n, "is read from an unset point")
	return FloatTerm(func(c *Context) float64 {
		p := point(c)
		if !IsSet(p) {
			unset(c)
		}
		if axis == "x" {
			return p.X
		}
		return p.Y
	}).foldedIf(owner)
}

func (s *Scope) knowsParam(name string) bool {
	_, known := s.findParam(name)
	return known
}

// findParam returns the brain's own declaration, or else the scenario's.
func (s *Scope) findParam(name string) (Param, bool) {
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

func (ch *Checker) param(n *expr.Node, hint Type) Term {
	name := source.Name(n.Text)
	if given := ch.brain.given[name]; given != nil {
		return given.term(ch, n, hint)
	}
	declared, known := ch.findParam(name)
	switch {
	case !known:
		ch.Unknown("parameter", source.Text{Value: n.Text, Pos: ch.Place(n)}, ch.paramNames())
		return Term{}
	case declared.Value.Kind == Invalid:
		return Term{}
	case ch.fixed != nil:
		ch.compiler.OnFixedParam(name)
		if whole, err := declared.Value.To(hint); err == nil && hint.Kind == Int {
			return constantOf(whole)
		}
		return ch.literal(n, declared.Value, hint)
	}
	use := paramUse{name: name, declared: ch.brain.params[name], want: declared.sort(), limits: ch.limits}
	if kind := declared.Value.Kind; kind == Int && hint.Kind == Int ||
		kind == Word && (hint.Kind == Choice || hint.Kind == Pawn || hint.Kind == Bool) {
		use.want = hint
	}
	return paramTerm(use.want, ch.useParam(use, ch.Place(n)))
}

func paramTerm(t Type, index int) Term {
	offset := paramOffset(index)
	term := Term{Type: t}
	switch t.Kind {
	case Float:
		term.Float = func(c *Context) float64 { return *at[float64](c.params, offset) }
	case Word:
		term.Word = func(c *Context) string { return c.group.params.values[index].Word }
	case Points:
		term.Points = func(c *Context) []gmath.Vec { return c.group.params.values[index].Points }
	default:
		term = load(t, func(c *Context) *cell { return at[cell](c.params, offset) })
	}
	term.param = index + 1
	return term
}

// adaptable reports whether a part takes its type from what it is compared with.
func (ch *Checker) adaptable(n *expr.Node) bool {
	name := source.Name(n.Text)
	switch n.Kind {
	case expr.String:
		return true
	case expr.Param:
		declared, _ := ch.findParam(name)
		return declared.Value.Kind == Word
	case expr.Name:
		return name == "none" || !ch.isKey(name) && ch.compiler.Cast[name] == nil && !slices.Contains(reserved, name) && name != "it" && !ch.defined[name].Valid()
	case expr.Choice:
		return ch.adaptable(n.Args[1]) && ch.adaptable(n.Args[2])
	}
	return false
}
