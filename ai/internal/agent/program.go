package agent

import (
	"iter"
	"sync"
	"sync/atomic"

	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

// Program is a compiled brain. Once the compiler has filled it in it never changes what it does, and any
// number of agents in any number of crowds can share it.
type Program struct {
	outline.Brain
	// Handle is the program as package ai shows it.
	Handle Handle

	Behavior Behavior // nil if there is no brain
	State    Slot[RootState]
	Layout   memory.Layout
	Leading  *Services // those that run before anything else, if there are any
	Probes   []*Probe  // by part

	Entries     []*Entry // by key
	KeysByName  map[string]*Entry
	FirstValues []Assignment
	SharedKeys  []*Entry
	Guards      []*Guard // those of team scope
	OwnGuards   []*Guard
	Holders     []*Entry // the keys that can hold an agent, hidden ones too
	Expiring    []*Entry // of the agent's own
	Claiming    []*Entry
	Envelopes   []Envelope

	Sleeps      []*Timer           // of the tasks that Crowd.Wake wakes
	BranchWakes []Slot[value.Tick] // when each branch that sleeps by itself wakes
	// Digests returns one for what is written on each part, but for its name and its children.
	Digests func() []uint64

	Params      []value.Param // as its brains declare them, outermost first
	ParamUses   []ParamUse
	ParamPlaces []source.Pos
	Cast        map[string]*Role
	// Payloads has the type that each event is declared to bring.
	Payloads map[value.Event]value.Type
	// Origin is package brainfile's note of the files that it was loaded from.
	Origin any
	// Gaps has the left side less the right of each comparison of numbers that steers the brain.
	Gaps []func(*Context) float64
	// Restless is set if some expression can change on a tick on which no agent thinks and the host does nothing.
	Restless bool
	// SwitchSpan is the longest time over which its expressions count switches.
	SwitchSpan value.Duration

	// These save time, and no result depends on them.
	paths  paths
	found  atomic.Pointer[[]*Entry] // see KeyHandle
	stored func() *storedProgram
}

// Handle is a program with all but its name hidden.
type Handle struct {
	Name    string
	program *Program
}

// Program returns what the handle hides.
func (h *Handle) Program() *Program {
	if h == nil {
		return nil
	}
	return h.program
}

// NewProgram returns an empty program, whose expressions can name the cast.
func NewProgram(cast map[string]*Role) *Program {
	p := &Program{Brain: outline.Brain{Functions: map[string]bool{}}, KeysByName: map[string]*Entry{}, Payloads: map[value.Event]value.Type{}, Cast: cast}
	p.Handle.program = p
	p.stored = sync.OnceValue(p.store)
	return p
}

// RootState is whether an agent's root is running.
type RootState uint8

const (
	idle RootState = iota
	running
	stopped
)

// Key finds a key, or returns nil.
func (p *Program) Key(name string) *Entry { return p.KeysByName[source.Name(name)] }

// KeyNames yields the names of the keys in the order declared.
func (p *Program) KeyNames() iter.Seq[string] {
	return source.Names(p.Keys, func(k *outline.Key) string { return k.Name })
}

// Size returns the bytes of state that each agent has.
func (p *Program) Size() int { return p.Layout.Words() * 8 }
