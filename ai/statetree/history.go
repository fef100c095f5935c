package statetree

import (
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/source"
)

// history is the leaf that was last active below a state. It is kept as a digest of the leaf's path,
// which outlasts a change to the brain.
type history struct {
	last   agent.Slot[uint64]
	leaves map[uint64]*state
}

// addHistory is called once all the states below have been added.
func (c *compiler) addHistory(s *compile.Scope, st *state) {
	st.part.HasHistory = true
	if st.children == nil {
		s.Warnf(st.part.Pos, "history does nothing, as no states are below this one")
		return
	}
	st.history = &history{compile.Lasting[uint64](s, "history"), map[uint64]*state{}}
	for _, below := range c.states[st.index+1:] {
		if below.children == nil {
			mark := xxh3.HashString(source.Name(strings.TrimPrefix(below.part.Title(), st.part.Title())))
			st.history.leaves[mark] = below
			below.marks = append(below.marks, historyMark{st.history.last, mark})
		}
	}
}

// historyMark is what a leaf writes as it is entered, for one state above it.
type historyMark struct {
	slot agent.Slot[uint64]
	mark uint64
}

// lastLeaf returns nil if there has been none, or if it cannot be selected.
func (s *state) lastLeaf(c *agent.Context) *state {
	leaf := s.history.leaves[*s.history.last.Of(c)]
	if leaf == nil || !allHold(c, leaf.path[len(s.path):]) {
		return nil
	}
	return leaf
}
