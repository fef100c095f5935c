// Package compile checks brains and compiles them to programs. It holds the expression compiler, the
// registry of tasks and functions, and the [Scope] through which the two engines build their parts.
package compile

import (
	"maps"
	"slices"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// The most that a brain may hold once run, link and aliases are expanded.
const (
	MaxNodes = 100_000
	MaxDepth = 200
	maxTerms = 20 * MaxNodes
)

// MaxNodesInAll is the most that the brains of one [Compiler] may hold between them.
const MaxNodesInAll = 4 * MaxNodes

// Compile checks a brain and compiles it. The error is a [source.Problems].
func Compile(def *Definition, registry *Registry) (*agent.Program, error) {
	c := NewCompiler(registry, &source.Report{})
	program := c.Compile(def)
	c.Finish()
	if c.Failed() {
		return nil, c.Err()
	}
	return program, nil
}

// Compiler compiles brains that will share a world, so that they can name its
// agents and parameters, and so that warnings take all of them into account.
// Its programs must not be run if the report has errors.
type Compiler struct {
	*source.Report
	Registry *Registry

	// Cast and Params are what expressions can name, by [source.Name].
	Cast   map[string]*agent.Role
	Params value.Params
	// Words has the names that the world gives to things of each sort, such as doors.
	Words map[string]*value.Enum
	// OnFixedParam is told of each parameter that a [Compiler.Fixed] scope reads.
	OnFixedParam func(name string)

	// StandIns take the place of the types of the nodes that have their names.
	StandIns map[string]Call
	// TaskStandIns do the same for tasks of a type, and Results for calls of a function, each by [source.Word].
	TaskStandIns map[string]Call
	Results      map[string]source.Code

	nodes, terms          int // of all its programs
	keys                  []*agent.Entry
	keysRead, keysWritten map[string]bool
	writers               map[string][]*outline.Part // of each key during a run; nil for what is outside the brains
	ifChanging            []conditionalWarning
	sent                  map[value.Event]bool
	sendsAny              bool
	heard, guardsAsked    []source.Text
	guards                map[string]bool
	met                   map[*Definition]bool
}

// NewCompiler returns a compiler that records its problems in the report.
func NewCompiler(registry *Registry, report *source.Report) *Compiler {
	return &Compiler{
		Report: report, Registry: registry, Cast: map[string]*agent.Role{}, Params: value.Params{}, OnFixedParam: func(string) {},
		keysRead: map[string]bool{}, keysWritten: map[string]bool{}, sent: map[value.Event]bool{}, guards: map[string]bool{},
		met: map[*Definition]bool{}, writers: map[string][]*outline.Part{},
	}
}

// Compile compiles a brain. A nil one gives a program that does nothing.
func (c *Compiler) Compile(def *Definition) *agent.Program {
	s := c.newScope()
	if def == nil || c.full() {
		return s.program
	}
	s.program.Handle.Name = def.Name
	s.part.Name = def.Name
	s.part.Pos = def.Pos
	if inner := s.enter(def, nil, nil); inner != nil {
		root, _ := def.Root.Compile(inner)
		s.program.Behavior = s.withEnvelopes(root)
		s.linkGuards()
	}
	c.nodes += s.nodes
	c.terms += s.terms
	if c.full() && !s.exhausted {
		c.Errorf(def.Pos, "with this one, the brains are over the limit of %d nodes or %d terms in all, once run, link and mocks are expanded", MaxNodesInAll, 2*maxTerms)
	}
	return s.program
}

func (c *Compiler) full() bool { return c.nodes > MaxNodesInAll || c.terms > 2*maxTerms }

// Met reports whether a brain has been compiled, alone or inside another.
func (c *Compiler) Met(def *Definition) bool { return c.met[def] }

// NoteFirstValue tells the compiler that something outside the brains gives a key its first value.
func (c *Compiler) NoteFirstValue(key string) { c.keysWritten[source.Name(key)] = true }

// NoteWrite tells the compiler that something outside the brains writes a key during a run.
func (c *Compiler) NoteWrite(key string) { c.noteWriter(key, nil) }

func (c *Compiler) noteWriter(key string, writer *outline.Part) {
	c.NoteFirstValue(key)
	c.writers[source.Name(key)] = append(c.writers[source.Name(key)], writer)
}

// NoteUse tells the compiler that something outside the brains may read and write a key.
func (c *Compiler) NoteUse(key string) {
	c.NoteWrite(key)
	c.keysRead[source.Name(key)] = true
}

// NoteGoNames is NoteUse and NoteSent for all that Go code has named so far.
func (c *Compiler) NoteGoNames() {
	for key := range agent.GoKeys.All {
		c.NoteUse(key)
	}
	for event := range agent.GoEvents.All {
		c.NoteSent(value.EventNamed(event))
	}
}

// NoteSent tells the compiler that something outside the brains sends an event.
func (c *Compiler) NoteSent(e value.Event) { c.sent[e] = true }

// Finish reports what can be known only when everything has been compiled.
func (c *Compiler) Finish() {
	for _, name := range c.guardsAsked {
		if !c.guards[source.Name(name.Value)] {
			c.Unknown("task guard", name, slices.Values(slices.Sorted(maps.Keys(c.guards))))
		}
	}
	for _, key := range c.keys {
		name := source.Name(key.Name)
		if !c.keysWritten[name] {
			c.Warnf(key.Pos, "the key %s is never written", key.Name)
		}
		if !c.keysRead[name] {
			c.Warnf(key.Pos, "the key %s is never read", key.Name)
		}
	}
	for _, w := range c.ifChanging {
		if c.canChange(w) {
			c.Warnf(w.branch.Pos, "%s", w.message)
		}
	}
	for _, name := range c.heard {
		if !c.sent[value.EventNamed(name.Value)] && !c.sendsAny {
			c.Warnf(name.Pos, "nobody sends the event %q", name.Value)
		}
	}
}
