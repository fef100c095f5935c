package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
)

func statesUnder(p *ai.Part) []*ai.Part {
	return append(partsUnder(p, ai.StatePart), partsUnder(p, ai.MachinePart)...)
}

func (a *answer) machine(root *ai.Part, name string) {
	if !a.running(root) {
		if reason := a.unselectable(root); reason != "" {
			a.say("%s is in no state: %s", name, reason)
		} else {
			a.say("%s's machine ended at %s, and starts again on the next tick", name, moment(a.now))
		}
		return
	}
	path := []*ai.Part{root}
	for {
		children := statesUnder(path[len(path)-1])
		i := slices.IndexFunc(children, a.running)
		if i < 0 {
			break
		}
		path = append(path, children[i])
	}
	leaf := path[len(path)-1]
	a.say("%s has been in %s since %s", name, called(leaf), moment(a.of(leaf).started))
	a.arrival(a.of(leaf))
	for _, state := range path {
		for _, task := range nodesUnder(state) {
			if a.running(task) {
				a.details(a.liveNodes(task), nil)
			} else if m := a.of(task); m.ended != nil && m.ended.Result == ai.Success && m.blocked == nil {
				a.say("%s succeeded at %s", called(task), moment(m.ended.Tick))
			} else if m.blocked != nil || m.ended != nil && m.ended.Result == ai.Failure {
				a.say("%s %s", called(task), a.setback(task))
			}
		}
	}
	for _, state := range slices.Backward(path) {
		for _, t := range partsUnder(state, ai.TransitionPart) {
			a.say("The transition to %s, on line %d, %s", t.Args, t.Pos.Line, a.held(t))
		}
	}
}

// tasksFailed reports whether a task in a state or under it failed on the tick before the given one.
func (a *answer) tasksFailed(state *ai.Part, tick ai.Tick) bool {
	return slices.ContainsFunc(state.Children, func(p *ai.Part) bool {
		ended := a.of(p).ended
		return p.Kind == ai.StatePart && a.tasksFailed(p, tick) || p.Kind == ai.NodePart && ended != nil && ended.Result == ai.Failure && ended.Tick == tick-1
	})
}

// arrival says which transition led to a state.
func (a *answer) arrival(m *memory) {
	for _, r := range slices.Backward(m.before) {
		if r.Kind != ai.TransitionRecord {
			continue
		}
		var reasons []string
		for _, note := range r.Part.Notes {
			switch word, value, _ := strings.Cut(note, " "); word {
			case "on":
				reasons = append(reasons, "the event "+value+" came")
			case "after":
				reasons = append(reasons, value+" had passed")
			case "done":
				reasons = append(reasons, "its tasks "+map[bool]string{false: "were done", true: "had failed"}[a.tasksFailed(r.Part.Parent, r.Tick)])
			}
		}
		if r.Part.When != nil {
			reasons = append(reasons, phrase(r.Part.When, r.Readings, true, past))
		}
		from := r.Part.Parent
		if i := slices.IndexFunc(m.before, func(r ai.Record) bool { return r.Kind == ai.ExitRecord }); i >= 0 {
			from = m.before[i].Part
		}
		if reasons == nil {
			reasons = []string{"nothing holds that transition back"}
		}
		a.say("It came from %s because %s", called(from), strings.Join(reasons, " and "))
		return
	}
	a.say("The machine started there")
}

// held says why a transition of an active state has not been taken.
func (a *answer) held(t *ai.Part) string {
	var waits []string
	for _, note := range t.Notes {
		switch word, value, _ := strings.Cut(note, " "); {
		case word == "on":
			waits = append(waits, "the event "+value)
		case word == "done" && !a.crowd.Done(a.actor, t):
			waits = append(waits, map[string]string{"any": "its tasks to end", "success": "its tasks to succeed", "failure": "its tasks to fail"}[value])
		}
	}
	if left := a.crowd.Left(a.actor, t.Due); left > 0 {
		waits = append(waits, fmt.Sprint(left, " more"))
	}
	var reasons []string
	if waits != nil {
		reasons = append(reasons, "waits for "+strings.Join(waits, " and "))
	}
	if closed := a.closed(t); closed != "" {
		reasons = append(reasons, "does not hold: "+closed)
	}
	if reasons != nil {
		return strings.Join(reasons, ", and ")
	}
	return a.passedOver(t)
}

// passedOver is held for a transition that has nothing left to wait for.
func (a *answer) passedOver(t *ai.Part) string {
	if t.Target != nil && t.Target != t.Parent && isWithin(t.Target, t.Parent) && a.running(t.Target) {
		return "holds, and its target is already active"
	}
	for state := t.Target; state != nil && (state == t.Target || !a.running(state)); state = state.Parent {
		reason := a.closed(state)
		if state == t.Target {
			reason = a.unselectable(state)
		}
		if reason != "" {
			return fmt.Sprintf("holds, but %s cannot be selected: %s", called(state), reason)
		}
	}
	if t.When != nil {
		if _, known := Holds(t.When, a.crowd.Readings(a.actor, t.When)); !known {
			return "depends on a roll: " + t.When.Code.Value
		}
	}
	if t.Target == nil && strings.EqualFold(t.Args, "next") {
		return "has no next state to go to"
	}
	return "holds now, and is looked at on the next tick"
}

// unselectable says why a state cannot be selected now, or returns "".
func (a *answer) unselectable(state *ai.Part) string {
	if closed := a.closed(state); closed != "" {
		return closed
	}
	var reasons []string
	for _, child := range statesUnder(state) {
		reason := a.unselectable(child)
		if reason == "" {
			return ""
		}
		reasons = append(reasons, "for "+called(child)+", "+reason)
	}
	return strings.Join(reasons, "; ")
}
