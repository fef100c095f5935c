package outline

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/ai/expr"
	"github.com/btarena/arena/ai/source"
)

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

// Part is one node, service, state or transition of a brain.
type Part struct {
	// ID is its index in [Brain.Parts].
	ID   int32
	Kind PartKind
	// Name is as the user gave it, if at all.
	Name string
	// Type, such as "selector" or "wait", and Args are for showing to people. Code goes by the typed fields.
	Type, Args string
	Pos        source.Pos
	Parent     *Part
	Children   []*Part
	// Index is its place among its parent's children of the same kind.
	Index int
	// Form is set on a node that is not a task.
	Form *Form
	// When is a gate, a check's test, an enter condition, or that of a service or a transition.
	When *Condition
	Task
	Settings
	Transition
}

// Task is what the task of a node, a service or an action says of itself.
type Task struct {
	// Latent is set if it may take time, and Timed if it mostly waits for a time that it knows.
	Latent, Timed bool
	// StandIn is set on a mock.
	StandIn bool
	// Doing tells of it in a story, as in "walks to player", if it is worth telling of.
	Doing string
	// Params is the folded name of each parameter that its arguments read.
	Params []string
	Writes []Write
}

// Write is a key that a task sets to an expression.
type Write struct {
	Key   string
	Value *expr.Node
}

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
		return fmt.Sprintf("%s/service[%d]", p.Parent.Title(), p.Index)
	}
	return fmt.Sprintf("%s/%s[%d]", p.Parent.Title(), p.Type, p.Index)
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

// Picks returns how the part chooses among the nodes under it.
func (p *Part) Picks() Picks {
	if p.Form == nil {
		return PicksNone
	}
	return p.Form.Picks
}

// IsCheck reports whether the part is a node whose condition is its result, and not its gate.
func (p *Part) IsCheck() bool { return p.Form != nil && p.Form.Shape == Expression }

// RunsBrain reports whether the part is a node that runs another brain.
func (p *Part) RunsBrain() bool { return p.Form != nil && p.Form.Shape == BrainReference }

// Gate returns the condition that lets the part begin, or nil.
func (p *Part) Gate() *Condition {
	if p.IsCheck() {
		return nil
	}
	return p.When
}

// Under lists the part's children of one kind.
func (p *Part) Under(kind PartKind) (parts []*Part) {
	for _, child := range p.Children {
		if child.Kind == kind {
			parts = append(parts, child)
		}
	}
	return parts
}

// IsScored reports whether the part is a child that a utility chooses by its score.
func (p *Part) IsScored() bool { return p.Kind == NodePart && p.Parent.Picks() == PicksByScore }

// HasTimer reports whether the part waits for a cooldown, a transition's after or a service's turn.
func (p *Part) HasTimer() bool { return p.Cooldown != "" || p.After != "" || p.Kind == ServicePart }
