package bt

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
)

func warnOfNext(s *compile.Scope, siblings []*Node, i int, because string) {
	if i+1 < len(siblings) && siblings[i+1] != nil {
		s.Warnf(siblings[i+1].Pos, "this branch cannot be reached, because the one before it %s", because)
	}
}

// checkSettings refuses those that are for another type of node. A mock may have taken that one's place.
func (n *node) checkSettings(s *compile.Scope, def *Node) {
	if n.part.StandIn || def.Type.Name.Value == source.Mistake {
		return
	}
	if def.Head.Resume && (n.series == nil || n.series.goesOn != value.Success) {
		s.Errorf(def.Pos, "resume goes on a sequence, and this is a %s", n.part.Type)
	}
	if def.Head.Inertia.IsSet() && n.part.Picks() != outline.PicksByScore {
		s.Errorf(def.Head.Inertia.Pos, "inertia goes on a utility, and this is a %s", n.part.Type)
	}
}

// lint warns of settings that can have no effect.
func (n *node) lint(s *compile.Scope, def *Node) {
	head := def.Head
	hasChecks := n.series != nil && n.series.checks != nil
	switch {
	case !n.check.IsSet() && n.condition.Never():
		s.Warnf(head.When.Pos, "this branch cannot be reached, because its when is never true")
	case head.Abort == Self && !n.when.IsSet() && !hasChecks,
		head.Abort&LowerPriority != 0 && !n.hasGateAbove() && (head.Abort == LowerPriority || !hasChecks):
		s.Warnf(def.Pos, "abort: %s has nothing to watch; give the node a when", head.Abort)
	case head.Abort&LowerPriority != 0 && !n.watched:
		s.Warnf(def.Pos, "abort: %s has no selector above it with a later branch to interrupt", head.Abort)
	case head.Notify == OnValueChange && n.changes == nil:
		s.Warnf(def.Pos, "notify: value does nothing without an abort and a when that names a key")
	}
	if n.abortsSelf && n.condition.ReadsEvents() {
		s.Warnf(head.When.Pos, "event() holds for one tick, so abort: %s ends this node on the next; use lower_priority, or set a key", head.Abort)
	}
	for i := 0; hasChecks && n.series.dynamic && i < len(n.series.checks); i++ {
		if when := n.series.checks[i].condition; when.ReadsEvents() && n.series.goesOn == value.Success {
			s.Warnf(when.Outline.Code.Pos, "event() holds for one tick, so abort: %s starts this sequence over on the next", head.Abort)
		}
	}
	under := outline.PicksNone
	if n.parent != nil {
		under = n.parent.part.Picks()
	}
	if head.Weight.IsSet() && under != outline.PicksByWeight {
		s.Warnf(head.Weight.Pos, "weight does nothing unless the parent is a random")
	}
	if head.Score.IsSet() && under != outline.PicksByScore {
		s.Warnf(head.Score.Pos, "score does nothing unless the parent is a utility")
	}
}

func (n *node) hasGateAbove() bool {
	for ; n != nil; n = n.parent {
		if n.when.IsSet() || n.cooldown != nil || n.series != nil && n.series.leading != nil {
			return true
		}
	}
	return false
}

// noteEnding works out whether the node, once begun, runs for ever if all goes well.
func (n *node) noteEnding(s *compile.Scope, def *Node, outcomes value.Outcomes) {
	for _, decorator := range def.Decorators {
		n.givesUp = n.givesUp || !slices.Contains([]string{"loop", "retry", "force_success", "task_guard"}, s.CallName(decorator))
	}
	n.givesUp = n.givesUp || n.abortsSelf
	neverEnds := outcomes == value.CanRun && !n.abortsSelf
	n.endless = neverEnds || outcomes == value.CanRun|value.CanFail && !n.givesUp
	if n.parent != nil && (n.givesUp || n.when.IsSet() || n.check.IsSet() || n.cooldown != nil || outcomes == value.CanFail) {
		n.parent.givesUp = true
	}
}

// warnOfUnwatchedGates looks for branches of a selector that are tested once and never again.
func (s *series) warnOfUnwatchedGates(scope *compile.Scope) {
	endless := slices.IndexFunc(s.steps, func(st step) bool { return st.endless })
	for _, st := range s.steps[:max(endless, 0)] {
		if st.part == nil || st.endWatch > st.firstWatch || st.check.IsSet() && s.dynamic {
			continue
		}
		gate := st.condition
		if gate == nil && st.series != nil && st.series.leading != nil {
			gate = st.series.leading[0].condition
		}
		if gate != nil {
			scope.WarnIfChanges(gate, st.part, fmt.Sprintf(
				"this gate is not tested again once the branch on line %d has begun, and that never ends; add abort: lower_priority", s.steps[endless].part.Pos.Line))
		}
	}
}

// warnOfSteps is for two of a state's tasks that each have an end.
func warnOfSteps(s *compile.Scope, first, next *node) {
	if first != nil {
		s.Warnf(next.part.Pos, "a state's tasks run together, so this does not wait for %s; put steps in a sequence, or in a parallel if that is meant",
			cmp.Or(first.part.Name, first.part.Type))
	}
}
