package bt

import (
	"fmt"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

func init() {
	addForm(&form{
		Form:    outline.Form{Name: "random", Doc: "Runs one child, picked by weight, and after a failure one of the rest.", Picks: outline.PicksByWeight},
		rank:    7,
		compile: (*node).compileChooser,
	})
	addForm(&form{
		Form:    outline.Form{Name: "utility", Doc: "Runs the child with the highest score, and switches when another's is higher.", Picks: outline.PicksByScore},
		rank:    8,
		compile: (*node).compileChooser,
	})
}

// chooser is random or utility: a selector whose order is decided as it goes.
type chooser struct {
	options []option
	utility bool
	current agent.Slot[int32]
}

type option struct {
	*node
	rank   agent.Expr[float64] // the weight or the score
	failed agent.Slot[bool]
}

func (ch *chooser) Start(c *agent.Context) value.Status {
	for i := range ch.options {
		*ch.options[i].failed.Of(c) = false
	}
	return ch.try(c, ch.choose(c))
}

func (ch *chooser) try(c *agent.Context, i int) value.Status {
	for ; i >= 0; i = ch.choose(c) {
		*ch.current.Of(c) = int32(i)
		if result := ch.options[i].Start(c); result != value.Failure {
			return result
		}
		*ch.options[i].failed.Of(c) = true
	}
	return value.Failure
}

func (ch *chooser) Update(c *agent.Context) value.Status {
	running := &ch.options[*ch.current.Of(c)]
	if ch.utility {
		if rival, score := ch.best(c); score > running.score(c) && rival >= 0 {
			c.TraceCause(agent.ByScore, ch.options[rival].part)
			running.Abort(c)
			return ch.try(c, rival)
		}
	}
	if result := running.Update(c); result != value.Failure {
		return result
	}
	*running.failed.Of(c) = true
	return ch.try(c, ch.choose(c))
}

func (ch *chooser) Abort(c *agent.Context) { ch.options[*ch.current.Of(c)].Abort(c) }

// choose returns the child to try next, or -1 if none is left.
func (ch *chooser) choose(c *agent.Context) int {
	if ch.utility {
		i, _ := ch.best(c)
		return i
	}
	return c.Pick(len(ch.options), func(i int) float64 {
		if *ch.options[i].failed.Of(c) {
			return 0
		}
		return ch.options[i].rank.Get(c)
	})
}

// best returns the waiting candidate with the highest score, or -1.
func (ch *chooser) best(c *agent.Context) (best int, highest float64) {
	best = -1
	for i := range ch.options {
		o := &ch.options[i]
		if *o.failed.Of(c) || o.running(c) || !o.open(c) {
			continue
		}
		if score := o.score(c); best < 0 || score > highest {
			best = i
			highest = score
		}
	}
	return best, highest
}

func (o *option) score(c *agent.Context) float64 { return c.TraceScore(o.part, o.rank.Get(c)) }

func (n *node) compileChooser(s *compile.Scope, def *Node) (agent.Behavior, value.Outcomes) {
	utility := n.part.Picks() == outline.PicksByScore
	ch := &chooser{utility: utility, current: compile.Scratch[int32](s, "current")}
	outcomes := value.CanFail
	n.listen(utility)
	for i, childDef := range def.Children {
		child, can := compileNode(s, childDef, n, i)
		o := option{node: child, failed: compile.Scratch[bool](s, fmt.Sprint("failed ", i))}
		switch {
		case childDef == nil:
		case utility:
			o.rank = compile.Bind[float64](s, childDef.Head.Score, compile.Watch)
			if child.part != nil {
				s.Program().Probe(child.part).Score = o.rank.Get
			}
		default:
			o.rank = compile.Weight(s, childDef.Head.Weight)
		}
		ch.options = append(ch.options, o)
		outcomes |= can
	}
	return ch, outcomes
}
