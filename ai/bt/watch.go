package bt

import (
	"fmt"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
)

// watch is one selector's watch on one lower_priority node below it.
type watch struct {
	node    *node
	holder  *node // the selector's child that holds the node, or is it
	child   int   // the holder's index
	plain   bool  // its own when is all that it takes to be ready
	state   agent.Slot[watchState]
	changes agent.Changes
	seen    agent.Slot[uint32]
}

type watchState struct{ reached, ready bool }

// forget begins a new try of the child that holds the node.
func (w *watch) forget(c *agent.Context) { w.state.Of(c).reached = w.node == w.holder }

// look notes the node's readiness, and reports whether it interrupts.
func (w *watch) look(c *agent.Context) bool {
	state := w.state.Of(c)
	if !state.reached {
		return false
	}
	news := !state.ready
	if w.changes != nil {
		seen, count := w.seen.Of(c), w.changes.Count(c)
		news = news || *seen != count
		*seen = count
	}
	if n := w.node; w.plain {
		state.ready = n.when.Holds(c)
	} else {
		state.ready = n.readyBelow(c, w.holder)
	}
	return state.ready && news
}

// readyBelow goes from the top down, so that an outer gate guards an inner expression.
func (n *node) readyBelow(c *agent.Context, top *node) bool {
	if n != top && !n.parent.readyBelow(c, top) || !n.open(c) {
		return false
	}
	if n.series != nil {
		for _, leading := range n.series.leading {
			if !leading.check.Holds(c) {
				return false
			}
		}
	}
	return true
}

// beWatched gives a watch on the node to each selector above it.
func (n *node) beWatched(s *compile.Scope, head *Head) {
	for holder := n; holder.parent != nil; holder = holder.parent {
		selector := holder.parent.series
		if selector == nil || selector.goesOn != value.Failure || holder.index == cap(selector.steps)-1 {
			continue
		}
		if len(n.reaches) > 0 && !s.Spend() {
			return
		}
		watcher := holder.parent.part
		name := fmt.Sprint("watch by ", watcher.ID)
		w := watch{node: n, holder: holder, child: holder.index, changes: n.changes}
		w.state = compile.About[watchState](s, name, "watch", watcher, memory.Lasting)
		if head.Notify == OnValueChange {
			w.seen = compile.About[uint32](s, name+" has seen", "watch has seen", watcher, memory.Lasting)
		}
		n.watched = true
		if holder != n {
			n.reaches = append(n.reaches, w.state)
		}
		selector.watches = append(selector.watches, w)
	}
}
