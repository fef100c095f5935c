package inspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
)

// rivals says why each branch that could have had the winner's place does not.
func (a *answer) rivals(winner *outline.Part) {
	if winner.Parent.Picks() == outline.PicksByWeight {
		a.say("%s was picked at random", Called(winner))
		return
	}
	for _, p := range nodesUnder(winner.Parent) {
		if p != winner {
			a.rival(p, winner)
		} else if p.Parent.Picks() == outline.PicksFirst {
			return
		}
	}
}

// obstacle returns the first of the given kinds that holds a part back now, or nil.
func (a *answer) obstacle(p *outline.Part, kinds ...outline.ObstacleKind) *outline.Obstacle {
	for _, o := range a.Obstacles(p) {
		if slices.Contains(kinds, o.Kind) {
			return &o
		}
	}
	return nil
}

// tell puts what closes a node's gate, or keeps a state from being selected, into words. Nil is "".
func (a *answer) tell(o *outline.Obstacle) string {
	switch {
	case o == nil:
		return ""
	case o.Kind == outline.CoolingDown:
		return fmt.Sprintf("%s of cooldown is left", o.Left)
	case o.Kind == outline.NoChild:
		var reasons []string
		for _, child := range o.Under {
			reasons = append(reasons, "for "+Called(child.Part)+", "+a.tell(&child))
		}
		return strings.Join(reasons, "; ")
	}
	return phrase(o.Part.When, a.Readings(o.Part), false, present)
}

// rival goes by what was read when the choice was made, and by the values now only for a
// gate that is watched or that has not been tested.
func (a *answer) rival(p, winner *outline.Part) {
	m := a.of(p)
	closed := a.tell(a.obstacle(p, outline.FalseCondition, outline.CoolingDown))
	failed := m.blocked == nil && m.ended != nil && m.ended.Result == ai.Failure && m.ended.Tick >= a.of(p.Parent).started
	switch {
	case p.IsScored() && winner != nil && !failed && a.scoredTogether(p, winner):
		a.say("%s scored %s, against %s for %s%s", Called(p), m.score.Value.Brief(), a.of(winner).score.Value.Brief(), Called(winner), a.inertia(winner))
	case closed != "" && !p.Interrupts && a.hasChanged(p):
		a.say("%s %s, and still is", Called(p), a.setback(p))
	case closed != "":
		a.say("%s is blocked: %s", Called(p), closed)
	case p.IsScored() && !failed:
		a.say("%s could start now, but its gate was closed when the scores were read", Called(p))
	case winner == nil || !a.Active(winner) || p.IsScored():
		a.say("%s %s", Called(p), a.setback(p))
	case m.blocked != nil && !p.Interrupts:
		a.say("%s could start now, but it %s, and without abort: lower_priority it does not interrupt", Called(p), a.setback(p))
	case p.Interrupts && a.obstacle(p, outline.FailedCheck) != nil:
		a.say("%s is not ready: it %s", Called(p), a.setback(p))
	case p.Interrupts && (m.blocked != nil || m.ended != nil && m.ended.Result == ai.Aborted):
		a.say("%s has become ready since it was looked at on this tick, and interrupts on the next", Called(p))
	case p.Interrupts:
		a.say("%s is ready, but it %s; it interrupts only when it goes from not ready to ready", Called(p), a.setback(p))
	default:
		a.say("%s %s; it is not tried again until %s ends", Called(p), a.setback(p), Called(winner))
	}
}

// inertia says so if a node's latest score was read while it was running, and has some.
func (a *answer) inertia(p *outline.Part) string {
	if m := a.of(p); p.Parent.Inertia == "" || m.score.Tick <= m.started {
		return ""
	}
	return ", with its inertia of " + p.Parent.Inertia
}

func (a *answer) scoredTogether(p, other *outline.Part) bool {
	own, its := a.of(p).score, a.of(other).score
	return own != nil && its != nil && own.Tick == its.Tick
}

// hasChanged reports whether a blocked node's when has other values now than those that blocked it.
func (a *answer) hasChanged(p *outline.Part) bool {
	blocked := a.of(p).blocked
	return blocked != nil && p.When != nil && Values(blocked.Readings) != Values(a.Readings(p))
}

// setback says how a node's latest try went wrong.
func (a *answer) setback(p *outline.Part) string {
	switch m := a.of(p); {
	case m.blocked != nil:
		return fmt.Sprintf("was blocked at %s, when %s", moment(m.blocked.Tick), a.blockage(p))
	case m.ended == nil:
		return "has not been tried"
	case m.ended.Result == ai.Success:
		return "succeeded at " + moment(m.ended.Tick)
	default:
		culprit := strings.TrimPrefix(a.culprit(p, m.ended.Tick), ", when "+Called(p)+" failed")
		return fmt.Sprintf("failed at %s%s", moment(m.ended.Tick), culprit)
	}
}

func (a *answer) blockage(p *outline.Part) string {
	if p.When != nil {
		readings := a.of(p).blocked.Readings
		if holds, _ := p.When.Result(readings); !holds {
			return phrase(p.When, readings, false, past)
		}
	}
	return "it was cooling down"
}

// culprit follows a failure on a tick down to where it began.
func (a *answer) culprit(p *outline.Part, tick ai.Tick) string {
	m := a.of(p)
	if cause := m.cause; cause != nil && cause.Tick == tick {
		switch cause.Text {
		case ai.BySelf:
			return ", when " + phrase(p.When, cause.Readings, false, turning)
		case ai.ByTimeout:
			return ", when " + Called(p) + " ran out of time"
		case ai.ByProbability:
			return ", when the roll for " + Called(p) + " missed"
		case ai.ByGuard:
			return ", when the task guard of " + Called(p) + " had no slot free: " + cause.Reason
		case ai.ByTask:
			a.told = append(a.told, p)
			return ", when " + Called(p) + " failed: " + cause.Reason
		}
	}
	if p.IsCheck() && m.latest != nil {
		return ", when " + phrase(p.When, m.latest.Readings, false, past)
	}
	children := nodesUnder(p)
	for i := len(children) - 1; i >= 0; i-- {
		switch child, its := children[i], a.of(children[i]); {
		case its.blocked != nil && its.blocked.Tick == tick:
			return fmt.Sprintf(", when %s was blocked as %s", Called(child), a.blockage(child))
		case its.ended == nil || its.ended.Tick != tick || its.ended.Result == ai.Success:
		case its.ended.Result == ai.Failure || its.cause != nil && its.cause.Tick == tick:
			if deeper := a.culprit(child, tick); deeper != "" {
				return deeper
			}
			return ", when " + Called(child) + " failed"
		}
	}
	return ""
}
