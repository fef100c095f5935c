package explain

import (
	"fmt"
	"strings"

	"github.com/btarena/arena/ai"
)

// rivals says why each branch that could have had the winner's place does not.
func (a *answer) rivals(winner *ai.Part) {
	if winner.Parent.Type == "random" {
		a.say("%s was picked at random", called(winner))
		return
	}
	for _, p := range nodesUnder(winner.Parent) {
		if p != winner {
			a.rival(p, winner)
		} else if p.Parent.Type == "selector" {
			return
		}
	}
}

// closed says why a node's gate is closed now, or returns "".
func (a *answer) closed(p *ai.Part) string {
	if p.When != nil && p.Type != "check" {
		readings := a.crowd.Readings(a.actor, p.When)
		if holds, known := Holds(p.When, readings); known && !holds {
			return phrase(p.When, readings, false, present)
		}
	}
	if left := a.crowd.Left(a.actor, p.Due); left > 0 && p.Kind == ai.NodePart {
		return fmt.Sprintf("%s of cooldown is left", left)
	}
	return ""
}

// rival goes by what was read when the choice was made, and by the values now only for a
// gate that is watched or that has not been tested.
func (a *answer) rival(p, winner *ai.Part) {
	m, closed := a.of(p), a.closed(p)
	failed := m.blocked == nil && m.ended != nil && m.ended.Result == ai.Failure && m.ended.Tick >= a.of(p.Parent).started
	switch {
	case p.Score != nil && winner != nil && !failed && a.scoredTogether(p, winner):
		a.say("%s scored %s, against %s for %s", called(p), m.score.Value.Brief(), a.of(winner).score.Value.Brief(), called(winner))
	case closed != "" && !p.Interrupts && a.hasChanged(p):
		a.say("%s %s, and still is", called(p), a.setback(p))
	case closed != "":
		a.say("%s is blocked: %s", called(p), closed)
	case p.Score != nil && !failed:
		a.say("%s could start now, but its gate was closed when the scores were read", called(p))
	case winner == nil || !a.running(winner) || p.Score != nil:
		a.say("%s %s", called(p), a.setback(p))
	case m.blocked != nil && !p.Interrupts:
		a.say("%s could start now, but it %s, and without abort: lower_priority it does not interrupt", called(p), a.setback(p))
	case p.Interrupts && a.failedCheck(p):
		a.say("%s is not ready: it %s", called(p), a.setback(p))
	case p.Interrupts && (m.blocked != nil || m.ended != nil && m.ended.Result == ai.Aborted):
		a.say("%s has become ready since it was looked at on this tick, and interrupts on the next", called(p))
	case p.Interrupts:
		a.say("%s is ready, but it %s; it interrupts only when it goes from not ready to ready", called(p), a.setback(p))
	default:
		a.say("%s %s; it is not tried again until %s ends", called(p), a.setback(p), called(winner))
	}
}

func (a *answer) scoredTogether(p, other *ai.Part) bool {
	own, its := a.of(p).score, a.of(other).score
	return own != nil && its != nil && own.Tick == its.Tick
}

// hasChanged reports whether a blocked node's when has other values now than those that blocked it.
func (a *answer) hasChanged(p *ai.Part) bool {
	blocked := a.of(p).blocked
	return blocked != nil && p.When != nil && Values(blocked.Readings) != Values(a.crowd.Readings(a.actor, p.When))
}

// failedCheck reports whether one of a sequence's leading checks is false now.
func (a *answer) failedCheck(p *ai.Part) bool {
	for _, child := range nodesUnder(p) {
		if p.Type != "sequence" || child.Type != "check" {
			break
		}
		if holds, known := Holds(child.When, a.crowd.Readings(a.actor, child.When)); known && !holds {
			return true
		}
	}
	return false
}

// setback says how a node's latest try went wrong.
func (a *answer) setback(p *ai.Part) string {
	switch m := a.of(p); {
	case m.blocked != nil:
		return fmt.Sprintf("was blocked at %s, when %s", moment(m.blocked.Tick), a.blockage(p))
	case m.ended == nil:
		return "has not been tried"
	default:
		culprit := strings.TrimPrefix(a.culprit(p, m.ended.Tick), ", when "+called(p)+" failed")
		return fmt.Sprintf("failed at %s%s", moment(m.ended.Tick), culprit)
	}
}

func (a *answer) blockage(p *ai.Part) string {
	if p.When != nil {
		readings := a.of(p).blocked.Readings
		if holds, _ := Holds(p.When, readings); !holds {
			return phrase(p.When, readings, false, past)
		}
	}
	return "it was cooling down"
}

// culprit follows a failure on a tick down to where it began.
func (a *answer) culprit(p *ai.Part, tick ai.Tick) string {
	m := a.of(p)
	if cause := m.cause; cause != nil && cause.Tick == tick {
		switch cause.Text {
		case ai.BySelf:
			return ", when " + phrase(p.When, cause.Readings, false, turning)
		case ai.ByTimeout:
			return ", when " + called(p) + " ran out of time"
		case ai.ByProbability:
			return ", when the roll for " + called(p) + " missed"
		case ai.ByGuard:
			return ", when the task guard of " + called(p) + " had no slot free: " + cause.Reason
		case ai.ByTask:
			a.told = append(a.told, p)
			return ", when " + called(p) + " failed: " + cause.Reason
		}
	}
	if p.Type == "check" {
		return ", when " + phrase(p.When, m.latest.Readings, false, past)
	}
	children := nodesUnder(p)
	for i := len(children) - 1; i >= 0; i-- {
		switch child, its := children[i], a.of(children[i]); {
		case its.blocked != nil && its.blocked.Tick == tick:
			return fmt.Sprintf(", when %s was blocked as %s", called(child), a.blockage(child))
		case its.ended == nil || its.ended.Tick != tick || its.ended.Result == ai.Success:
		case its.ended.Result == ai.Failure || its.cause != nil && its.cause.Tick == tick:
			if deeper := a.culprit(child, tick); deeper != "" {
				return deeper
			}
			return ", when " + called(child) + " failed"
		}
	}
	return ""
}
