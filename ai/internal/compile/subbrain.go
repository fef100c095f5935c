package compile

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// brain is one use of a definition: the agent's own, or one run or link.
type brain struct {
	id     int
	def    *Definition
	caller *brain
	keys   map[string]*agent.Entry
	params map[string]*value.Param
	given  map[string]*given
	// mapped is the keys that stand for others, by its own run or link or by one above.
	mapped map[string]*agent.Entry
}

// given is a parameter that a run or a link sets.
type given struct {
	caller *Scope
	code   source.Code
	node   *expr.Node
	held   *agent.Entry // where the value is kept, if it is read once as the run begins
}

func (g *given) term(ch *Checker, n *expr.Node, hint value.Type) agent.Term {
	ch.facts.Given = true
	switch {
	case g.held != nil:
		ch.facts.Live = true
		return g.held.Term()
	case g.node == nil:
		return agent.Term{}
	}
	outer := &Checker{Scope: &Scope{build: g.caller.build, brain: g.caller.brain, part: ch.part}, code: g.code, use: ch.use, limits: ch.limits, facts: ch.facts, depth: ch.depth}
	readings := len(ch.facts.Readers)
	term := outer.Guess(g.node, hint)
	ch.facts.Readers = ch.facts.Readers[:readings] // they would be in the caller's words
	if term.Type.Kind == value.Float && hint.Kind == value.Int && term.Const {
		return ch.Reject(n, "%s must be a whole number here, and is given %s at %s", n.Source, g.code.Value, g.code.Pos)
	}
	return term
}

// Run returns the scope for the brain that a ref names, or nil after an error.
// Parameters that read keys or the world are read once, by the assignments, which
// the engine must apply as the brain starts.
func (s *Scope) Run(ref *Ref) (*Scope, []agent.Assignment) { return s.use(ref, true) }

// Link is [Scope.Run] for a brain that never starts or ends, whose parameters are
// read whenever they are used.
func (s *Scope) Link(ref *Ref) *Scope {
	inner, _ := s.use(ref, false)
	return inner
}

func (s *Scope) use(ref *Ref, holds bool) (inner *Scope, onStart []agent.Assignment) {
	def := ref.Definition
	if def == nil {
		return nil, nil
	}
	cycle := []string{def.Name}
	for b := s.brain; b.def != nil; b = b.caller {
		cycle = append(cycle, b.def.Name)
		if b.def == def {
			slices.Reverse(cycle)
			s.Errorf(ref.Brain.Pos, "brains run or link each other in a cycle: %s", strings.Join(cycle, " -> "))
			return nil, nil
		}
	}
	params := map[string]*given{}
	for _, param := range ref.Params {
		s.identifyCode("$"+source.Name(param.Name.Value), param.Value.Value)
		g, assignment := s.give(def, param, holds)
		params[source.Name(param.Name.Value)] = g
		if g.held != nil {
			onStart = append(onStart, assignment)
		}
	}
	return s.enter(def, params, s.mapKeys(ref)), onStart
}

// mapKeys returns what the keys of a brain stand for, where that is not the key of the same name.
func (s *Scope) mapKeys(ref *Ref) map[string]*agent.Entry {
	mapped := map[string]*agent.Entry{}
	maps.Copy(mapped, s.brain.mapped)
	declared := ref.Definition.Keys
	for _, key := range declared {
		if key.Value.Private {
			delete(mapped, source.Name(key.Name.Value))
		}
	}
	for _, pair := range ref.Keys {
		name := source.Name(pair.Name.Value)
		s.identifyCode("key "+name, pair.Value.Value)
		i := slices.IndexFunc(declared, func(key source.Named[KeyDecl]) bool { return source.Name(key.Name.Value) == name })
		ours := s.brain.keys[source.Name(pair.Value.Value)]
		switch {
		case i < 0:
			s.Unknown("key of "+ref.Definition.Name, pair.Name, source.Names(declared, func(key source.Named[KeyDecl]) string { return key.Name.Value }))
		case ours == nil:
			s.unknownName("key", pair.Value, s.brain.keyNames())
		case declared[i].Value.Private:
			s.Errorf(pair.Name.Pos, "%s is private to %s, so it cannot stand for another key", pair.Name.Value, ref.Definition.Name)
		default:
			mapped[name] = ours
		}
	}
	return mapped
}

func (b *brain) keyNames() iter.Seq[string] {
	if b.def == nil {
		return slices.Values([]string{})
	}
	return source.Names(b.def.Keys, func(key source.Named[KeyDecl]) string { return key.Name.Value })
}

func (s *Scope) give(def *Definition, param source.Named[source.Code], holds bool) (*given, agent.Assignment) {
	g := &given{caller: s, code: param.Value}
	name := source.Name(param.Name.Value)
	declared, known := s.compiler.Params[name]
	if i := slices.IndexFunc(def.Params, func(p value.Param) bool { return source.Name(p.Name.Value) == name }); i >= 0 {
		declared = def.Params[i]
		known = true
	}
	if !known {
		s.Unknown("parameter of "+def.Name, param.Name, source.Names(def.Params, func(p value.Param) string { return p.Name.Value }))
		return g, agent.Assignment{}
	}
	text := param.Value.Value
	if declared.Value.Kind == value.Word && s.isPlainWord(text) {
		g.node = plainText(text)
		return g, agent.Assignment{}
	}
	use := Argument
	if !holds {
		use = Watch
	}
	ch := s.checker(param.Value, use)
	g.node = ch.parse(declared.Type())
	if g.node == nil {
		return g, agent.Assignment{}
	}
	term := ch.Guess(g.node, declared.Type())
	if ch.facts.Live && declared.Value.Kind == value.Int {
		term = ch.Guess(g.node, value.Type{Kind: value.Int}) // it is held, so it cannot adapt to each use
	}
	kind := term.Type.Kind
	fits := kind == declared.Type().Kind || kind == value.Int && declared.Type().Kind == value.Float ||
		declared.Value.Kind == value.Word && (kind == value.Choice || kind == value.Pawn) || declared.Value.Kind == value.Invalid
	if term.Valid() && !fits {
		term = ch.Reject(g.node, "%s is of type %s, and the parameter %s is a %s", text, term.Type, param.Name.Value, value.Describe(declared.Type()))
	}
	if !term.Valid() {
		g.node = nil
	} else if holds && ch.facts.Live && (kind <= value.Choice || s.readsText(text)) {
		g.held = s.hiddenEntry("$"+name, term.Type, s.label("parameter "+name, memory.WhileRunning))
		s.Wrap("$" + name + " " + term.Type.String())
	}
	return g, agent.NewAssignment(g.held, term, s.part.ID)
}

// isPlainWord reports whether what is given for a word is not an expression for one.
func (s *Scope) isPlainWord(text string) bool {
	if node, err := expr.Parse(text); err == nil && node.Kind != expr.Name {
		return !slices.Contains([]expr.Kind{expr.Param, expr.Choice, expr.Call, expr.Index, expr.String}, node.Kind)
	}
	key := s.brain.keys[source.Name(text)]
	return source.Name(text) != "self" && (key == nil || !slices.Contains([]value.Kind{value.Choice, value.Pawn, value.Word}, key.Type.Kind))
}

// enter returns the scope for one use of a brain.
func (s *Scope) enter(def *Definition, params map[string]*given, mapped map[string]*agent.Entry) *Scope {
	s.brains++
	b := &brain{id: s.brains, def: def, caller: s.brain, given: params, mapped: mapped, keys: map[string]*agent.Entry{}, params: map[string]*value.Param{}}
	inner := &Scope{build: s.build, brain: b, part: s.part}
	for i := range def.Params {
		param := &def.Params[i]
		name := source.Name(param.Name.Value)
		if earlier := b.params[name]; earlier != nil {
			s.Repeated(param.Name, earlier.Name)
		}
		b.params[name] = param
	}
	if !s.seen[def] {
		s.seen[def] = true
		s.compiler.met[def] = true
		s.program.Params = append(s.program.Params, def.Params...)
	}
	for _, key := range def.Keys {
		if !s.Spend() {
			break
		}
		inner.declare(key.Name, key.Value)
	}
	for _, event := range def.Events {
		inner.declarePayload(event.Name, event.Value)
	}
	if def.Root == nil {
		if !s.Failed() {
			s.Errorf(def.Pos, "the brain %s has neither a tree nor states", def.Name)
		}
		return nil
	}
	return inner
}
