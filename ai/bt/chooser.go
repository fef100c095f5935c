package bt

import (
	"fmt"
	"slices"

	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/compile"
	"github.com/btarena/arena/ai/internal/memory"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/ai/source"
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
	step    agent.Step // of a utility that is too wide for its scores to be compared in pairs
}

type option struct {
	*node
	rank   agent.Expr[float64] // the weight or the score
	failed agent.Slot[bool]
	// beats has a step for each option: whether this one scores higher. Its own just reads its score.
	beats []agent.Step
	// ousts is beats for when the other is running, and stand is its own score then.
	ousts []agent.Step
	stand func(*agent.Context) float64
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
	if ch.step.Run != nil && c.Asks() {
		return c.AskUpdate(&ch.step)
	}
	return ch.update(c)
}

func (ch *chooser) update(c *agent.Context) value.Status {
	running := &ch.options[*ch.current.Of(c)]
	if ch.utility {
		if rival := ch.rival(c, running); rival >= 0 {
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

func (ch *chooser) mend(c *agent.Context) {
	*ch.current.Of(c) = int32(slices.IndexFunc(ch.options, func(o option) bool { return o.running(c) }))
}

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

// rival returns the waiting candidate that scores highest, if that is above the running one, or -1.
func (ch *chooser) rival(c *agent.Context, running *option) int {
	asks := ch.asks(c)
	best, score := ch.best(c)
	switch {
	case !asks:
		if score > c.TraceScore(running.part, running.stand(c)) {
			return best
		}
	case best < 0:
		c.Ask(&running.ousts[running.index])
	case c.Ask(&ch.options[best].ousts[running.index]):
		return best
	}
	return -1
}

func (ch *chooser) asks(c *agent.Context) bool { return c.Asks() && !c.Tracing() && ch.step.Run == nil }

// bestByAsking is best with each comparison as a step, so that a plan can hold them.
func (ch *chooser) bestByAsking(c *agent.Context) int {
	best, isRead := -1, false
	for i := range ch.options {
		switch o := &ch.options[i]; {
		case !o.waits(c):
		case best < 0:
			best = i
		default:
			isRead = true
			if c.Ask(&o.beats[best]) {
				best = i
			}
		}
	}
	if best >= 0 && !isRead { // it may fault
		c.Ask(&ch.options[best].beats[best])
	}
	return best
}

func (o *option) waits(c *agent.Context) bool { return !*o.failed.Of(c) && !o.running(c) && o.open(c) }

// best returns the waiting candidate with the highest score, or -1.
func (ch *chooser) best(c *agent.Context) (best int, highest float64) {
	if ch.asks(c) {
		return ch.bestByAsking(c), 0
	}
	c.Note(agent.Moved)
	best = -1
	for i := range ch.options {
		o := &ch.options[i]
		if !o.waits(c) {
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
	var scores []agent.Term
	s.Probe().Mend = ch.mend
	outcomes := value.CanFail
	n.listen(utility)
	for i, childDef := range def.Children {
		child, can := compileNode(s, childDef, n, i)
		o := option{node: child, failed: compile.About[bool](s, fmt.Sprint("failed ", i), "failed", child.part, memory.WhileRunning)}
		switch {
		case childDef == nil:
		case utility:
			scores = append(scores, s.Score(childDef.Head.Score))
			o.rank.Read = scores[len(scores)-1].Float
			if child.part != nil {
				s.Program().Probe(child.part).Score = o.rank.Get
			}
		default:
			o.rank = compile.Weight(s, childDef.Head.Weight)
		}
		ch.options = append(ch.options, o)
		outcomes |= can
	}
	if utility && !s.Failed() {
		ch.pairUp(s, scores, def.Head.Inertia)
	}
	return ch, outcomes
}

// pairUp makes the steps by which a utility compares its children.
func (ch *chooser) pairUp(s *compile.Scope, scores []agent.Term, inertia source.Code) {
	const mostInPairs = 16
	stands := scores
	if inertia.IsSet() {
		stands = s.WithInertia(scores, inertia)
	}
	if len(scores) > mostInPairs {
		ch.step = agent.UpdateStep(ch.update)
	}
	exceeds := func(score agent.Term, others []agent.Term) (steps []agent.Step) {
		for _, other := range others {
			steps = append(steps, agent.Exceeds(score, other, s.Part().ID))
		}
		return steps
	}
	for i := range ch.options {
		o := &ch.options[i]
		o.stand = stands[i].Float
		if ch.step.Run == nil {
			o.beats = exceeds(scores[i], scores)
			o.ousts = exceeds(scores[i], stands)
		}
	}
}
