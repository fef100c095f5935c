package statetree

import (
	"github.com/btarena/arena/ai/internal/agent"
	"github.com/btarena/arena/ai/internal/value"
	"github.com/btarena/arena/ai/outline"
)

// obstacles says why the state cannot be selected, if that can be known without a roll.
func (s *state) obstacles(c *agent.Context) []outline.Obstacle {
	if s.condition.IsFalse(c) {
		return []outline.Obstacle{{Kind: outline.FalseCondition, Part: s.part}}
	}
	var under []outline.Obstacle
	for _, child := range s.children {
		its := child.obstacles(c)
		if its == nil {
			return nil
		}
		under = append(under, its...)
	}
	if under == nil {
		return nil
	}
	return []outline.Obstacle{{Kind: outline.NoChild, Part: s.part, Under: under}}
}

// obstacles says why a transition of an active state is not taken. It follows holds, stays and take.
func (t *transition) obstacles(c *agent.Context, leaf *state) (all []outline.Obstacle) {
	add := func(kind outline.ObstacleKind, left value.Duration) {
		all = append(all, outline.Obstacle{Kind: kind, Part: t.part, Left: left})
	}
	if t.delay.isUnderWay(c) {
		add(outline.AwaitsDelay, c.Left(&t.delay.due))
		return all
	}
	if t.part.Event != "" {
		add(outline.AwaitsEvent, 0)
	}
	if t.done != 0 && (!t.from.isActive(c) || !t.completions(c, leaf, false)) {
		add(outline.AwaitsDone, 0)
	}
	if t.timer != nil && c.Left(&t.timer.due) > 0 {
		add(outline.AwaitsTime, c.Left(&t.timer.due))
	}
	holds, known := t.condition.Peek(c)
	if known && !holds {
		add(outline.FalseCondition, 0)
	}
	if all != nil {
		return all
	}
	switch refusal := t.refusal(c); {
	case t.stays(c):
		add(outline.TargetActive, 0)
	case refusal != nil:
		all = append(all, outline.Obstacle{Kind: outline.TargetRefuses, Part: t.part, Under: refusal})
	case !known:
		add(outline.AwaitsRoll, 0)
	case t.to == nil && t.result == value.Running:
		add(outline.NoNextState, 0)
	}
	return all
}

// refusal says why the target, or a state above it that is not yet active, cannot be selected.
func (t *transition) refusal(c *agent.Context) []outline.Obstacle {
	if t.to == nil {
		return nil
	}
	if own := t.to.obstacles(c); own != nil {
		return own
	}
	for s := t.to.parent; s != nil && !s.isActive(c); s = s.parent {
		if s.condition.IsFalse(c) {
			return []outline.Obstacle{{Kind: outline.FalseCondition, Part: s.part}}
		}
	}
	return nil
}
