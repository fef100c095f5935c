package bt

import "github.com/btarena/arena/ai"

// chooser is random or utility: a selector whose order is decided as it goes.
type chooser struct {
	options []option
	utility bool
	current ai.Slot[int32]
}

type option struct {
	*node
	rank   ai.Expr[float64] // the weight or the score
	failed ai.Slot[bool]
}

func (ch *chooser) Start(c *ai.Context) ai.Status {
	for i := range ch.options {
		*ch.options[i].failed.Of(c) = false
	}
	return ch.try(c, ch.choose(c))
}

func (ch *chooser) try(c *ai.Context, i int) ai.Status {
	for ; i >= 0; i = ch.choose(c) {
		*ch.current.Of(c) = int32(i)
		if result := ch.options[i].Start(c); result != ai.Failure {
			return result
		}
		*ch.options[i].failed.Of(c) = true
	}
	return ai.Failure
}

func (ch *chooser) Update(c *ai.Context) ai.Status {
	running := &ch.options[*ch.current.Of(c)]
	if ch.utility {
		if rival, score := ch.best(c); score > running.score(c) && rival >= 0 {
			c.TraceCause(ai.ByScore, ch.options[rival].part)
			running.Abort(c)
			return ch.try(c, rival)
		}
	}
	if result := running.Update(c); result != ai.Failure {
		return result
	}
	*running.failed.Of(c) = true
	return ch.try(c, ch.choose(c))
}

func (ch *chooser) Abort(c *ai.Context) { ch.options[*ch.current.Of(c)].Abort(c) }

// choose returns the child to try next, or -1 if none is left.
func (ch *chooser) choose(c *ai.Context) int {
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
func (ch *chooser) best(c *ai.Context) (best int, highest float64) {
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

func (o *option) score(c *ai.Context) float64 { return c.TraceScore(o.part, o.rank.Get(c)) }
