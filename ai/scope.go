package ai

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

// Scope is where something is being compiled: which part, of which use of which
// brain, in which program.
type Scope struct {
	*build
	brain *brain
	part  *Part
	// assumed is the conditions that held on the way to here.
	assumed []*expr.Node
}

// build is a program under construction.
type build struct {
	*source.Report
	compiler   *Compiler
	program    *Program
	paramIndex map[paramUse]int
	seen       map[*Definition]bool
	guards     map[string]*guard
	guardOrder []*guard
	senders    []sender
	nodes      int
	terms      int
	exhausted  bool

	observing bool            // expressions look at the crowd from outside
	forPawn   bool            // and have a self even so
	sensing   bool            // a leading service is being compiled
	defined   map[string]Term // more names for expressions
	fixed     []Params        // when not nil, expressions are worked out now with these
}

// HasSelf reports whether expressions here are some agent's own.
func (b *build) HasSelf() bool { return b.fixed == nil && (!b.observing || b.forPawn) }

func (c *Compiler) newScope() *Scope {
	top := &Part{Kind: BrainPart}
	program := &Program{parts: []*Part{top}, keysByName: map[string]*Entry{}, cast: c.Cast, calls: map[string]bool{}}
	program.fingerprint = sync.OnceValue(program.takeFingerprint)
	s := &Scope{part: top, brain: &brain{}, build: &build{
		Report: c.Report, compiler: c, program: program,
		paramIndex: map[paramUse]int{}, seen: map[*Definition]bool{}, guards: map[string]*guard{},
	}}
	State[Random](s, "random")
	program.state = State[rootState](s, "root")
	return s
}

// Fixed returns a scope whose expressions hold only numbers and parameters, and
// are constant. The first layer that sets a parameter wins.
func (c *Compiler) Fixed(layers ...Params) *Scope {
	s := c.newScope()
	s.fixed = append([]Params{}, layers...)
	return s
}

// Part returns the part that is being compiled, for the engine to fill in.
func (s *Scope) Part() *Part { return s.part }

// StandIn returns the call that is to take the place of a named node's type, if any.
func (s *Scope) StandIn(name string) (Call, bool) {
	call, ok := s.compiler.StandIns[source.Name(name)]
	return call, ok
}

// IsRoot reports whether nothing has been opened above this scope.
func (s *Scope) IsRoot() bool { return s.part.Kind == BrainPart }

// Open adds a part under the scope's and returns its scope, or nil if the brain
// has outgrown a limit, which is then reported.
func (s *Scope) Open(kind PartKind, name string, pos source.Pos) *Scope {
	parent := s.part
	part := &Part{ID: int32(len(s.program.parts)), Kind: kind, Name: name, Pos: pos, Parent: parent, depth: parent.depth}
	if kind == NodePart || kind == StatePart {
		part.depth++
	}
	if part.depth > MaxDepth {
		s.exhaust(pos, "%d levels", MaxDepth)
	}
	if !s.Count(pos) {
		return nil
	}
	part.index = parent.tally[kind]
	parent.tally[kind]++
	parent.Children = append(parent.Children, part)
	s.program.parts = append(s.program.parts, part)
	inner := &Scope{s.build, s.brain, part, slices.Clip(s.assumed)}
	if kind == NodePart || kind == StatePart || kind == MachinePart {
		part.Active = State[bool](inner, "active")
	}
	return inner
}

// Count counts one more node towards the limit, and reports whether it fits.
func (s *Scope) Count(pos source.Pos) bool {
	s.nodes++
	if s.nodes > MaxNodes {
		s.exhaust(pos, "%d nodes", MaxNodes)
	}
	return !s.exhausted
}

// Spend counts one term, key or watch towards a limit that keeps a brain within
// memory, and reports whether it fits.
func (s *Scope) Spend() bool {
	s.terms++
	if s.terms > maxTerms && s.fixed == nil {
		s.exhaust(s.part.Pos, "%d terms, keys and watches", maxTerms)
	}
	return !s.exhausted
}

func (b *build) exhaust(pos source.Pos, limit string, n int) {
	if !b.exhausted {
		b.Errorf(pos, "the brain is over the limit of "+limit+", once run, link and aliases are expanded", n)
	}
	b.exhausted = true
}

func (s *Scope) tag(role string) string { return strconv.Itoa(int(s.part.ID)) + " " + role }

func (b *build) useParam(use paramUse, pos source.Pos) int {
	index, known := b.paramIndex[use]
	if !known {
		index = len(b.program.params)
		b.paramIndex[use] = index
		b.program.params = append(b.program.params, use)
		b.program.paramPlaces = append(b.program.paramPlaces, pos)
	}
	return index
}

// declare adds a key to the brain, and to the program unless a brain that was met
// earlier has one of that name.
func (s *Scope) declare(name source.Text, decl KeyDecl) {
	folded := source.Name(name.Value)
	switch role := s.compiler.Cast[folded]; {
	case s.brain.keys[folded] != nil:
		s.Repeated(name, source.Text{Pos: s.brain.keys[folded].Pos})
		return
	case slices.Contains(reserved, folded) || role != nil && folded == "player":
		s.Errorf(name.Pos, "a key cannot be called %s, because %s already means something in expressions", name.Value, folded)
		return
	case !expr.IsName(name.Value):
		s.Errorf(name.Pos, "a key's name is letters, digits and _, so that expressions can spell it; %q is not", name.Value)
	case decl.Type.Kind > Choice || decl.Type.Kind == Choice && (decl.Type.Enum == nil || len(decl.Type.Enum.Words) == 0):
		s.Errorf(name.Pos, "a key is a bool, int, float, vec, pawn, or a list of one word or more")
		decl.Type = KeyType{}
	}
	entry := s.program.keysByName[folded]
	if entry == nil {
		entry = s.newEntry(name, Type(decl.Type), decl.Shared, "key "+folded)
		s.program.keys = append(s.program.keys, entry)
		s.program.keysByName[folded] = entry
		s.compiler.keys = append(s.compiler.keys, entry)
	}
	s.brain.keys[folded] = entry
	s.brain.order = append(s.brain.order, entry)
	if err := entry.agrees(&Entry{Type: Type(decl.Type), Shared: decl.Shared, first: decl.Value}); err != nil {
		s.Errorf(name.Pos, "%v", err)
	} else if decl.Value.IsSet() && !entry.first.IsSet() {
		entry.first = decl.Value
		ch := s.checker(decl.Value, Argument)
		s.program.firstValues = append(s.program.firstValues, Assignment{entry, ch.whole(entry.Type)})
		s.compiler.NoteFirstValue(folded)
		entry.IsWritten = true
		if ch.facts.live {
			s.Errorf(decl.Value.Pos, "a key's first value holds only constants and parameters")
		}
	}
}

func (s *Scope) newEntry(name source.Text, t Type, shared bool, tag string) *Entry {
	entry := &Entry{Name: name.Value, Type: t, Shared: shared, Pos: name.Pos, stirs: acted}
	switch {
	case shared:
		entry.index = len(s.program.shared)
		entry.counted = true
		s.program.shared = append(s.program.shared, entry)
	case t.Kind == Vec:
		entry.offset = allocate[cell](s, tag, true).offset
	default:
		entry.offset = allocate[uint64](s, tag, true).offset
	}
	entry.read = entry.term()
	return entry
}

// agrees returns an error if another declaration of the key differs from this one.
func (e *Entry) agrees(other *Entry) error {
	differs := ""
	switch {
	case e.Type.Kind == Invalid || other.Type.Kind == Invalid:
	case !e.Type.Same(other.Type):
		differs = "is of type " + e.Type.String()
	case e.Shared != other.Shared:
		differs = fmt.Sprint("has shared: ", e.Shared)
	case e.first.IsSet() && other.first.IsSet() && !sameValue(e.first.Value, other.first.Value):
		differs = "starts at " + e.first.Value
	}
	if differs == "" {
		return nil
	}
	return fmt.Errorf("two declarations of the key %s disagree: at %s it %s", e.Name, e.Pos, differs)
}

func sameValue(a, b string) bool {
	canonical := func(text string) string {
		if value, err := ParseValue(text); err == nil {
			text = value.String()
		}
		return source.Name(text)
	}
	return canonical(a) == canonical(b)
}
