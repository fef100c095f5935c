package bt

import "github.com/btarena/arena/ai"

// watch is one selector's watch on one lower_priority node below it.
type watch struct {
	node    *node
	holder  *node // the selector's child that holds the node, or is it
	child   int   // the holder's index
	plain   bool  // its own when is all that it takes to be ready
	state   ai.Slot[watchState]
	changes ai.Changes
	seen    ai.Slot[uint32]
}

type watchState struct{ reached, ready bool }

// forget begins a new try of the child that holds the node.
func (w *watch) forget(c *ai.Context) { w.state.Of(c).reached = w.node == w.holder }

// look notes the node's readiness, and reports whether it interrupts.
func (w *watch) look(c *ai.Context) bool {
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
		state.ready = n.when(c)
	} else {
		state.ready = n.readyBelow(c, w.holder)
	}
	return state.ready && news
}

// readyBelow goes from the top down, so that an outer gate guards an inner expression.
func (n *node) readyBelow(c *ai.Context, top *node) bool {
	if n != top && !n.parent.readyBelow(c, top) || !n.open(c) {
		return false
	}
	if n.series != nil {
		for _, leading := range n.series.leading {
			if !leading.check(c) {
				return false
			}
		}
	}
	return true
}
