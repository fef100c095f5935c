package statetree

import (
	"slices"
	"strings"

	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/source"
)

// aim finds a transition's target, and reports whether it can ever be taken.
func (c *compiler) aim(s *compile.Scope, t *transition, to source.Text) bool {
	switch from := t.from; source.Word(to.Value) {
	case "":
		if !s.Failed() {
			s.Errorf(t.part.Pos, "a transition needs a target")
		}
		return false
	case "success":
		t.result = value.Success
		t.keep = len(from.brain.path) - 1
		return true
	case "failure":
		t.result = value.Failure
		t.keep = len(from.brain.path) - 1
		return true
	case "root":
		t.to = from.brain
	case "next":
		if from == from.brain || from.sibling+1 == len(from.parent.children) {
			s.Warnf(to.Pos, "this transition is never taken, because no state comes next")
			return false
		}
		t.to = from.parent.children[from.sibling+1]
	default:
		t.to = c.find(s, from.brain, to)
		if t.to == nil {
			return false
		}
	}
	depth := len(t.from.path)
	t.part.Target = t.to.part
	t.downward = len(t.to.path) > depth && t.to.path[depth-1] == t.from
	t.foresee()
	return true
}

// foresee settles the selection now, if no condition, roll or active child bears on it.
func (t *transition) foresee() {
	keep := 0
	for keep < len(t.to.path)-1 && keep < len(t.from.path) && t.to.path[keep] == t.from.path[keep] {
		keep++
	}
	if t.downward && keep < len(t.to.path)-1 {
		return
	}
	leaf := t.to
	for ; leaf.children != nil; leaf = leaf.children[0] {
		if leaf.random || leaf.history != nil {
			return
		}
	}
	if !slices.ContainsFunc(leaf.path[keep:], func(s *state) bool { return s.when.IsSet() }) {
		t.leaf = leaf
		t.keep = keep
	}
}

// find looks for the state of a brain whose path is, or else ends in, the given one.
func (c *compiler) find(s *compile.Scope, brain *state, to source.Text) *state {
	names := strings.Split(source.Name(to.Value), "/")
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	var matches []*state
	for _, candidate := range c.names[brain][names[len(names)-1]] {
		path := candidate.path[len(brain.path):]
		if len(path) < len(names) || !slices.EqualFunc(path[len(path)-len(names):], names, isNamed) {
			continue
		}
		if len(path) == len(names) {
			return candidate
		}
		matches = append(matches, candidate)
	}
	switch len(matches) {
	case 1:
		return matches[0]
	case 0:
		s.Unknown("state", to, func(yield func(string) bool) {
			for _, st := range c.states {
				if st.brain == brain && st != brain && !yield(ownPath(st, len(names))) {
					return
				}
			}
		})
	default:
		s.Errorf(to.Pos, "more than one state is called %s; write %s or %s",
			to.Value, ownPath(matches[0], compile.MaxDepth), ownPath(matches[1], compile.MaxDepth))
	}
	return nil
}

func isNamed(s *state, name string) bool { return source.Name(s.part.Name) == name }

// ownPath returns the last few names of a state's path within its own brain.
func ownPath(s *state, most int) string {
	path := s.path[max(len(s.brain.path), len(s.path)-most):]
	return strings.Join(slices.Collect(source.Names(path, func(s *state) string { return s.part.Name })), "/")
}
