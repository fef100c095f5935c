package ai

import (
	"fmt"
	"iter"
	"strings"

	"github.com/btarena/arena/ai/source"
)

// Program is a compiled brain. It never changes, and any number of agents in any
// number of crowds can share it.
type Program struct {
	Name string

	root        Behavior // nil if there is no brain
	state       Slot[rootState]
	layout      layout
	leading     *Services // those that run before anything else, if there are any
	sensor      *sensor   // if they can run alone
	fingerprint func() uint64
	parts       []*Part

	keys        []*Entry
	keysByName  map[string]*Entry
	firstValues []Assignment
	shared      []*Entry
	guards      []*guard // those of team scope

	declared    []Param
	params      []paramUse
	paramPlaces []source.Pos
	cast        map[string]*Role
	calls       map[string]bool
	restless    bool // some expression can change with the time alone
}

type rootState uint8

const (
	idle rootState = iota
	running
	stopped
)

// Root returns the outline of the brain: a part whose child is the top node or state.
func (p *Program) Root() *Part { return p.parts[0] }

// Parts lists all the parts, each after its parent. A part's ID is its index.
func (p *Program) Parts() []*Part { return p.parts }

// Key finds a key, or returns nil.
func (p *Program) Key(name string) *Entry { return p.keysByName[source.Name(name)] }

// SharedKeys lists the keys that a team has one value of.
func (p *Program) SharedKeys() []*Entry { return p.shared }

// KeyNames yields the names of the keys in the order declared.
func (p *Program) KeyNames() iter.Seq[string] { return source.Names(p.keys, entryName) }

// Calls reports whether any of the program's expressions calls the function.
func (p *Program) Calls(function string) bool { return p.calls[function] }

// Steady reports whether the program's expressions keep their values over ticks on which
// no agent thinks and the host does nothing.
func (p *Program) Steady() bool { return !p.restless }

// Size returns the bytes of state that each agent has.
func (p *Program) Size() int { return p.layout.words * 8 }

// PartKind is what a [Part] is.
type PartKind uint8

// The kinds of part. A MachinePart is the nameless root state of a state brain. Their numbers
// are in fingerprints, so new ones go at the end.
const (
	BrainPart PartKind = iota
	NodePart
	ServicePart
	MachinePart
	StatePart
	TransitionPart
	ActionPart // a state's enter or exit task
)

// Part is one node, service, state or transition in the outline of a program,
// which traces, errors, graphs and the window all refer to.
type Part struct {
	ID       int32
	Kind     PartKind
	Name     string // as the user gave it, if at all
	Type     string // such as "selector" or "wait"
	Args     string
	Notes    []string // aborts, cooldowns, decorators and the like, as written
	When     *Condition
	Target   *Part // of a transition to a state
	Pos      source.Pos
	Parent   *Part
	Children []*Part

	// Active holds whether a node is running or a state is active.
	Active Slot[bool]
	// Due is when a cooldown is over, or a transition's after or a service's turn comes.
	// Until is when a sleeping task wakes. Either may be nil.
	Due, Until *Slot[Tick]
	// Score is set on the children of a utility.
	Score func(*Context) float64
	// Done is set on a transition, and tells whether its completion is there.
	Done func(*Context) bool
	// Interrupts is set if the node has abort: lower_priority or both.
	Interrupts bool

	taskState           func(*Context) any
	depth, index, calls int
	caller              string              // the task or the decorator that is being compiled
	written             []func() Digest     // see Scope.Identify
	tally               [ActionPart + 1]int // children of each kind
}

// Index returns the part's place among its parent's children of the same kind.
func (p *Part) Index() int { return p.index }

// Title returns a state's path, and any other part's name or else a readable path.
func (p *Part) Title() string {
	switch {
	case p.Kind == StatePart:
		return p.statePath()
	case p.Name != "":
		return p.Name
	case p.Kind == MachinePart && p.Parent.Kind == BrainPart:
		return "root"
	case p.Kind == MachinePart:
		return p.Parent.Title()
	case p.Parent.Kind == BrainPart:
		return p.Type
	case p.Kind == ServicePart:
		return fmt.Sprintf("%s/service[%d]", p.Parent.Title(), p.index)
	}
	return fmt.Sprintf("%s/%s[%d]", p.Parent.Title(), p.Type, p.index)
}

func (p *Part) statePath() string {
	above := p.Parent
	if above.Kind == MachinePart {
		above = above.Parent
	}
	if above.Kind != StatePart {
		return p.Name
	}
	return above.statePath() + "/" + p.Name
}

// Label returns the type and the arguments on one line.
func (p *Part) Label() string { return strings.TrimSpace(p.Type + " " + p.Args) }

// Within reports whether the part is the given one, or under it.
func (p *Part) Within(top *Part) bool {
	for p != nil && p != top {
		p = p.Parent
	}
	return p != nil
}
