package inspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
)

func statesUnder(p *outline.Part) []*outline.Part {
	return append(p.Under(outline.StatePart), p.Under(outline.MachinePart)...)
}

func (a *answer) machine(root *outline.Part, name string) {
	if !a.Active(root) {
		if reason := a.tell(a.obstacle(root, outline.FalseCondition, outline.NoChild)); reason != "" {
			a.say("%s is in no state: %s", name, reason)
		} else {
			a.say("%s's machine ended at %s, and starts again on the next tick", name, moment(a.now))
		}
		return
	}
	path := []*outline.Part{root}
	for {
		children := statesUnder(path[len(path)-1])
		i := slices.IndexFunc(children, a.Active)
		if i < 0 {
			break
		}
		path = append(path, children[i])
	}
	leaf := path[len(path)-1]
	a.say("%s has been in %s %s", name, Called(leaf), a.of(leaf).sinceWhen())
	a.arrival(a.of(leaf))
	for _, state := range path {
		for _, task := range nodesUnder(state) {
			if a.Active(task) {
				a.details(a.liveNodes(task), nil)
			} else if m := a.of(task); m.ended != nil && m.ended.Result == ai.Success && m.blocked == nil {
				a.say("%s succeeded at %s", Called(task), moment(m.ended.Tick))
			} else if m.blocked != nil || m.ended != nil && m.ended.Result == ai.Failure {
				a.say("%s %s", Called(task), a.setback(task))
			}
		}
	}
	for _, state := range slices.Backward(path) {
		for _, t := range state.Under(outline.TransitionPart) {
			a.say("The transition to %s, on line %d, %s", t.To, t.Pos.Line, a.held(t))
		}
	}
}

// tasksFailed reports whether a task in a state or under it failed on the tick before the given one.
func (a *answer) tasksFailed(state *outline.Part, tick ai.Tick) bool {
	return slices.ContainsFunc(state.Children, func(p *outline.Part) bool {
		ended := a.of(p).ended
		return p.Kind == outline.StatePart && a.tasksFailed(p, tick) || p.Kind == outline.NodePart && ended != nil && ended.Result == ai.Failure && ended.Tick == tick-1
	})
}

// arrival says which transition led to a state.
func (a *answer) arrival(m *memory) {
	for _, r := range slices.Backward(m.before) {
		if r.Kind != ai.TransitionRecord {
			continue
		}
		var reasons []string
		if r.Part.Event != "" {
			reasons = append(reasons, "the event "+r.Part.Event+" came")
		}
		switch {
		case r.Part.Done == outline.NoCompletion:
		case a.tasksFailed(r.Part.Parent, r.Tick):
			reasons = append(reasons, "its tasks had failed")
		default:
			reasons = append(reasons, "its tasks were done")
		}
		if r.Part.After != "" {
			reasons = append(reasons, r.Part.After+" had passed")
		}
		if r.Part.When != nil && r.Part.Delay != "" { // it need not hold any longer
			reasons = append(reasons, r.Part.When.Code.Value+" had held")
		} else if r.Part.When != nil {
			reasons = append(reasons, phrase(r.Part.When, r.Readings, true, past))
		}
		from := r.Part.Parent
		if i := slices.IndexFunc(m.before, func(r ai.Record) bool { return r.Kind == ai.ExitRecord }); i >= 0 {
			from = m.before[i].Part
		}
		if reasons == nil {
			reasons = []string{"nothing holds that transition back"}
		}
		because := strings.Join(reasons, " and ")
		if r.Part.Delay != "" {
			because += ", after a delay of " + r.Part.Delay
		}
		a.say("It came from %s because %s", Called(from), because)
		return
	}
	if m.began != nil {
		a.say("The machine started there")
	}
}

var awaited = map[outline.Completion]string{
	outline.Any:     "its tasks to end",
	outline.Success: "its tasks to succeed",
	outline.Failure: "its tasks to fail",
}

// held says why a transition of an active state has not been taken.
func (a *answer) held(t *outline.Part) string {
	var waits, reasons []string
	for _, o := range a.Obstacles(t) {
		switch o.Kind {
		case outline.AwaitsEvent:
			waits = append(waits, "the event "+t.Event)
		case outline.AwaitsDone:
			waits = append(waits, awaited[t.Done])
		case outline.AwaitsTime:
			waits = append(waits, fmt.Sprint(o.Left, " more"))
		case outline.AwaitsDelay:
			return fmt.Sprintf("has held, and has %s of its delay left", o.Left)
		case outline.FalseCondition:
			reasons = append(reasons, "does not hold: "+a.tell(&o))
		case outline.TargetActive:
			return "holds, and its target is already active"
		case outline.TargetRefuses:
			return fmt.Sprintf("holds, but %s cannot be selected: %s", Called(o.Under[0].Part), a.tell(&o.Under[0]))
		case outline.AwaitsRoll:
			return "depends on a roll: " + t.When.Code.Value
		case outline.NoNextState:
			return "has no next state to go to"
		}
	}
	if waits != nil {
		reasons = slices.Insert(reasons, 0, "waits for "+strings.Join(waits, " and "))
	}
	if reasons == nil {
		return "holds now, and is looked at on the next tick"
	}
	return strings.Join(reasons, ", and ")
}
