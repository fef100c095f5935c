package compile

import (
	"slices"
	"sync"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/internal/digest"
)

// Scope is where something is being compiled: which part, of which use of which
// brain, in which program.
type Scope struct {
	*build
	brain *brain
	part  *outline.Part
	// assumed is the conditions that held on the way to here.
	assumed []*expr.Node
	// goTest is a function that only the condition being compiled can call.
	goTest *Function
}

// build is a program under construction.
type build struct {
	*source.Report
	compiler    *Compiler
	program     *agent.Program
	drafts      *[]*draft // by part; the fingerprint holds on to them, and to nothing else of the build
	paramIndex  map[agent.ParamUse]int
	seen        map[*Definition]bool
	guards      map[string]*agent.Guard
	guardOrder  []*agent.Guard
	payloads    map[value.Event]declaredPayload
	common      map[string]*agent.Entry // the keys that are not private, by their names as written
	namesakes   map[string]int
	temporaries int
	rooms       int
	brains      int
	nodes       int
	terms       int
	exhausted   bool

	observing bool                  // expressions look at the crowd from outside
	forAgent  bool                  // and have a self even so
	defined   map[string]agent.Term // more names for expressions
	fixed     []value.Params        // when not nil, expressions are worked out now with these
}

// draft is what only the compiler knows of a part.
type draft struct {
	depth, calls int
	caller       string                      // the task or the decorator that is being compiled
	callers      map[string]int              // how many of each there have been
	readsState   bool                        // one of its arguments reads a key or the world
	inTask       bool                        // that is a task
	written      []func() digest.Digest      // see Scope.identify
	tally        [outline.ActionPart + 1]int // children of each kind
}

func (s *Scope) draft() *draft { return (*s.drafts)[s.part.ID] }

// Probe returns how the scope's part is read from outside, for the engine to fill in.
func (s *Scope) Probe() *agent.Probe { return s.program.Probe(s.part) }

func (b *build) addPart(part *outline.Part, depth int) {
	b.program.Parts = append(b.program.Parts, part)
	b.program.Probes = append(b.program.Probes, &agent.Probe{})
	*b.drafts = append(*b.drafts, &draft{depth: depth})
}

// HasSelf reports whether expressions here are some agent's own.
func (b *build) HasSelf() bool { return b.fixed == nil && (!b.observing || b.forAgent) }

func (c *Compiler) newScope() *Scope {
	top := &outline.Part{Kind: outline.BrainPart}
	program := agent.NewProgram(c.Cast)
	s := &Scope{part: top, brain: &brain{}, build: &build{
		Report: c.Report, compiler: c, program: program, drafts: new([]*draft),
		paramIndex: map[agent.ParamUse]int{}, seen: map[*Definition]bool{}, guards: map[string]*agent.Guard{},
		payloads: map[value.Event]declaredPayload{}, common: map[string]*agent.Entry{}, namesakes: map[string]int{},
	}}
	s.addPart(top, 0)
	drafts := s.drafts
	written := sync.OnceValue(func() []uint64 { return sumWritten(program, *drafts) })
	program.Fingerprint = sync.OnceValue(func() uint64 { return takeFingerprint(program, written()) })
	program.Digests = sync.OnceValue(func() []uint64 { return takeDigests(program, written()) })
	Lasting[value.Random](s, "random")
	program.State = Lasting[agent.RootState](s, "root")
	return s
}

// Fixed returns a scope whose expressions hold only numbers and parameters, and
// are constant. The first layer that sets a parameter wins.
func (c *Compiler) Fixed(layers ...value.Params) *Scope {
	s := c.newScope()
	s.fixed = append([]value.Params{}, layers...)
	return s
}

// Part returns the part that is being compiled, for the engine to fill in.
func (s *Scope) Part() *outline.Part { return s.part }

// StandIn returns the call that is to take the place of a named node's type, if any.
func (s *Scope) StandIn(name string) (Call, bool) {
	call, ok := s.compiler.StandIns[source.Name(name)]
	return call, ok
}

// IsRoot reports whether nothing has been opened above this scope.
func (s *Scope) IsRoot() bool { return s.part.Kind == outline.BrainPart }

// Open adds a part under the scope's and returns its scope, or nil if the brain
// has outgrown a limit, which is then reported.
func (s *Scope) Open(kind outline.PartKind, name string, pos source.Pos) *Scope {
	parent := s.draft()
	depth := parent.depth
	if kind == outline.NodePart || kind == outline.StatePart {
		depth++
	}
	if depth > MaxDepth {
		s.exhaust(pos, "%d levels", MaxDepth)
	}
	if !s.Count(pos) {
		return nil
	}
	part := &outline.Part{ID: int32(len(s.program.Parts)), Kind: kind, Name: name, Pos: pos, Parent: s.part, Index: parent.tally[kind]}
	parent.tally[kind]++
	s.part.Children = append(s.part.Children, part)
	s.addPart(part, depth)
	inner := &Scope{build: s.build, brain: s.brain, part: part, assumed: slices.Clip(s.assumed)}
	if kind == outline.NodePart || kind == outline.StatePart || kind == outline.MachinePart {
		inner.Probe().Phase = State[agent.Phase](inner, agent.PhaseRole)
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

func (b *build) useParam(use agent.ParamUse, pos source.Pos) int {
	index, known := b.paramIndex[use]
	if !known {
		index = len(b.program.ParamUses)
		b.paramIndex[use] = index
		b.program.ParamUses = append(b.program.ParamUses, use)
		b.program.ParamPlaces = append(b.program.ParamPlaces, pos)
	}
	return index
}
