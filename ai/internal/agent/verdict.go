package agent

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// verdict is what becomes of the running nodes and the active states of one agent whose brain has changed.
// Each carries on if it can. One that cannot starts again; where it is gone, its parent does.
type verdict struct {
	*carrier
	wanted []bool  // by new ID: it, or one under it, was active
	phases []Phase // by new ID
	inside []bool  // by new ID: what is under it is running
	kept   []bool  // by old ID
}

func (k *carrier) judge() *verdict {
	count := len(k.next.Parts)
	v := &verdict{k, make([]bool, count), make([]Phase, count), make([]bool, count), make([]bool, len(k.oldParts))}
	for _, old := range k.oldParts {
		if k.phaseOf(old) != Inactive {
			v.want(k.Image[old.ID])
		}
	}
	v.kept[0] = true
	if top := v.firstWanted(k.next.Root().Children); top != nil {
		v.visit(top)
	}
	return v
}

func (k *carrier) phaseOf(old *outline.Part) Phase {
	if old == nil {
		return Inactive
	}
	return min(Phase(k.phases[old.ID].Bits(0)), Restarting)
}

// want marks the way down to a part. A task does not make its state wanted.
func (v *verdict) want(part *outline.Part) {
	for ; part != nil && !v.wanted[part.ID]; part = part.Parent {
		v.wanted[part.ID] = true
		if part.Kind == outline.NodePart && part.Parent.Kind == outline.StatePart {
			return
		}
	}
}

// firstWanted prefers a part that was itself active, unless what was active under it has moved to another.
func (v *verdict) firstWanted(parts []*outline.Part) (best *outline.Part) {
	highest := 0
	for _, part := range parts {
		if rank := v.rank(part); rank > highest {
			best = part
			highest = rank
		}
	}
	return best
}

func (v *verdict) rank(part *outline.Part) int {
	old := v.Origin[part.ID]
	isWanted := func(child *outline.Part) bool { return v.wanted[child.ID] }
	switch {
	case !v.wanted[part.ID]:
		return 0
	case v.phaseOf(old) == Inactive:
		return 2
	case v.hadActive(old, outline.NodePart, outline.StatePart) && !slices.ContainsFunc(part.Children, isWanted):
		return 1
	}
	return 3
}

// obstacle says why an old part that is active cannot carry on, or returns "".
func (k *carrier) obstacle(old *outline.Part) string {
	next := k.Image[old.ID]
	switch was := k.old.Parts[old.ID]; {
	case next == nil:
		return "it is no longer in the brain"
	case was.Type != next.Type:
		return "it is now a " + next.Type
	case was.Wrapping != k.next.Probe(next).Wrapping:
		return "its decorators or what it starts with have changed"
	case value.Tick(k.sleeps[old.ID].Bits(0)) == value.Never && k.isRewritten(old):
		return "it was waiting for ever, and has been rewritten"
	}
	for i := range k.running[old.ID] {
		if err := k.running[old.ID][i].Check(); err != nil {
			return err.Error()
		}
	}
	return ""
}

func (v *verdict) hadActive(old *outline.Part, kinds ...outline.PartKind) bool {
	return old != nil && slices.ContainsFunc(old.Children, func(child *outline.Part) bool {
		return slices.Contains(kinds, child.Kind) && v.phaseOf(child) != Inactive
	})
}

func (v *verdict) visit(part *outline.Part) {
	old := v.Origin[part.ID]
	if v.phaseOf(old) == Inactive || v.obstacle(old) != "" {
		old = nil
	}
	if part.Kind == outline.NodePart {
		v.visitNode(part, old)
	} else {
		v.visitState(part, old)
	}
	if old != nil && (part.Kind != outline.NodePart || v.phases[part.ID] == v.phaseOf(old)) {
		v.kept[old.ID] = true
	}
}

// visitNode takes a nil old for a node that has to begin without a start, which a bare composite can.
func (v *verdict) visitNode(part, old *outline.Part) {
	children := slices.Concat(part.Under(outline.NodePart), part.Under(outline.MachinePart))
	child := v.firstWanted(children)
	switch {
	case old != nil && !v.hadActive(old, outline.NodePart, outline.MachinePart):
		v.phases[part.ID] = v.phaseOf(old)
		return
	case old == nil && (child == nil || v.next.Probe(part).Wrapping != ""):
		v.phases[part.ID] = Restarting
		return
	case part.Form != nil && part.Form.Together:
		v.visitTogether(children, old)
	case child == nil:
		v.phases[part.ID] = Restarting
		return
	default:
		v.visit(child)
	}
	v.phases[part.ID] = Active
	v.inside[part.ID] = true
}

// visitTogether also starts those of the nodes that are new to their parent.
func (v *verdict) visitTogether(nodes []*outline.Part, oldParent *outline.Part) {
	for _, node := range nodes {
		if old := v.Origin[node.ID]; v.wanted[node.ID] {
			v.visit(node)
		} else if old == nil || old.Parent != oldParent {
			v.phases[node.ID] = Restarting
		}
	}
}

func (v *verdict) visitState(part, old *outline.Part) {
	v.phases[part.ID] = Active
	v.inside[part.ID] = true
	if v.hadActive(old, outline.NodePart) {
		v.visitTogether(part.Under(outline.NodePart), old)
	}
	children := slices.Concat(part.Under(outline.StatePart), part.Under(outline.MachinePart))
	linkHasEnded := old != nil && old.Under(outline.MachinePart) != nil && !v.hadActive(old, outline.MachinePart) && v.phaseOf(old) == Active
	if child := v.firstWanted(children); child != nil {
		v.visit(child)
	} else if len(children) > 0 && (!linkHasEnded || children[0].Kind != outline.MachinePart) {
		v.phases[part.ID] = Restarting
	}
}

// report tells of the topmost part of each branch that is ended, or of its leaf if it has no fault of its own.
func (v *verdict) report(lose func(what string)) {
	told := make([]bool, len(v.oldParts))
	for _, old := range v.oldParts[1:] {
		if v.phaseOf(old) == Inactive || v.kept[old.ID] {
			continue
		}
		told[old.ID] = told[old.Parent.ID]
		reason := v.obstacle(old)
		isLeaf := !v.hadActive(old, outline.NodePart, outline.MachinePart, outline.StatePart)
		if !told[old.ID] && (isLeaf || reason != "" && !v.keepsAnyUnder(old)) {
			told[old.ID] = true
			lose(fmt.Sprintf("%s cannot go on, as %s; %s", old.Title(), cmp.Or(reason, "its place has changed"), v.resumption(old)))
		}
	}
}

func (v *verdict) keepsAnyUnder(old *outline.Part) bool {
	return slices.ContainsFunc(old.Children, func(child *outline.Part) bool { return v.kept[child.ID] || v.keepsAnyUnder(child) })
}

// resumption says what happens in place of an old part.
func (v *verdict) resumption(old *outline.Part) string {
	for ; old.Parent != nil; old = old.Parent {
		switch next := v.Image[old.ID]; {
		case next == nil || v.phases[next.ID] == Inactive:
		case v.phases[next.ID] == Restarting:
			return next.Title() + " starts again"
		default:
			return "the rest of " + next.Title() + " goes on"
		}
	}
	return "the brain starts again"
}

func (v *verdict) apply(c *Context) {
	p := v.next
	for _, part := range slices.Backward(p.Parts) {
		if phase := v.phases[part.ID]; phase != Inactive {
			*p.Probe(part).Phase.Of(c) = phase
		}
		if mend := p.Probe(part).Mend; mend != nil && v.inside[part.ID] {
			mend(c)
		}
	}
	isActive := func(top *outline.Part) bool { return v.phases[top.ID] != Inactive }
	if state := p.State.Of(c); *state == running && !slices.ContainsFunc(p.Root().Children, isActive) {
		*state = idle
	}
}
