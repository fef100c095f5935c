package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/outline"
)

// answer is an explanation being written.
type answer struct {
	*Witness
	Agent
	now   ai.Tick // the latest tick
	lines []string
	told  []*outline.Part // the tasks whose failures have been explained
}

func (w *Witness) answer() *answer {
	w.followReload()
	return &answer{Witness: w, Agent: w.agent, now: w.agent.LatestTick()}
}

// Why says what the agent is doing after the latest tick, since when, what started it,
// and why each branch or transition ahead of it lost. It has one sentence a line.
func (w *Witness) Why() string {
	if w.Actor() == ai.None {
		return w.absence()
	}
	a := w.answer()
	name := a.Label()
	top := a.Crowd.Program(w.agent.Actor).Outline().Root().Children
	switch {
	case len(top) == 0:
		a.say("%s has no brain", name)
	case a.Crowd.Stopped(w.agent.Actor):
		a.say("%s's brain has been stopped, as it is after a fault or when a person takes over", name)
	case a.now < 0:
		a.say("%s has not yet had a tick to think on", name)
	case w.since > a.now && !a.Active(top[0]):
		a.say("%s has not thought while it has been watched", name)
	case top[0].Kind == outline.MachinePart:
		a.machine(top[0], name)
	default:
		a.tree(top[0], name)
	}
	if len(top) > 0 && !a.Crowd.Stopped(w.agent.Actor) {
		a.flipping()
		a.queries()
		a.otherFailures()
	}
	return strings.Join(a.lines, "\n") + "\n"
}

// absence tells of an agent that is not in the crowd.
func (w *Witness) absence() string {
	if w.program == nil {
		return "The agent is not in the crowd yet.\n"
	}
	a := &answer{Witness: w}
	a.say("%s has been removed", w.label)
	var last *outline.Part
	for _, p := range w.program.Outline().Parts {
		if m := w.recall(p); p.Name != "" && m.began != nil && (last == nil || m.started > w.recall(last).started) {
			last = p
		}
	}
	if last != nil {
		a.say("It last went into %s, at %s", Called(last), moment(w.recall(last).started))
	}
	if last != nil && last.Kind == outline.StatePart {
		a.arrival(w.recall(last))
	} else if last != nil {
		a.origin(last)
	}
	return strings.Join(a.lines, "\n") + "\n"
}

func (a *answer) say(format string, args ...any) {
	line := fmt.Sprintf(format, args...) + "."
	if rest, ok := strings.CutPrefix(line, "the "); ok {
		line = "The " + rest
	}
	a.lines = append(a.lines, line)
}

// live reports whether a node is running, or has just succeeded as part of what ended.
func (a *answer) live(p *outline.Part) bool {
	m := a.of(p)
	return a.Active(p) || !a.Active(p.Parent) && m.ended != nil && m.ended.Tick == a.now && m.ended.Result == ai.Success
}

// liveNodes lists the live nodes from the top down.
func (a *answer) liveNodes(top *outline.Part) []*outline.Part {
	nodes := []*outline.Part{top}
	for _, child := range nodesUnder(top) {
		if a.live(child) {
			nodes = append(nodes, a.liveNodes(child)...)
		}
	}
	return nodes
}

func chooses(p *outline.Part) bool { return p.Picks() != outline.PicksNone }

// focus returns the node that best says what is going on: the first named branch that
// was chosen, or else the first with a name, or else the last that was chosen.
func focus(live []*outline.Part) *outline.Part {
	best := live[0]
	for _, p := range live {
		switch chosen := chooses(p.Parent); {
		case chosen && p.Name != "":
			return p
		case p.Name != "" && (best.Name == "" || best == live[0]), chosen && best.Name == "":
			best = p
		}
	}
	return best
}

func (a *answer) tree(root *outline.Part, name string) {
	if !a.live(root) {
		a.say("%s is doing nothing at %s: its tree %s", name, moment(a.now), a.setback(root))
		for i := 0; chooses(root) && a.of(root).blocked == nil && i < len(nodesUnder(root)); i++ {
			a.rival(nodesUnder(root)[i], nil)
		}
		return
	}
	live := a.liveNodes(root)
	main := focus(live)
	switch m := a.of(main); {
	case a.Active(main) || m.began == nil:
		a.say("%s has been in %s %s", name, Called(main), m.sinceWhen())
	case m.started < a.now:
		a.say("%s has just finished %s, which it began at %s", name, Called(main), moment(m.started))
	default:
		a.say("%s has taken %s on every tick since %s", name, Called(main), moment(m.began.Tick))
	}
	a.origin(main)
	a.details(live, main)
}

// origin says what started a node.
func (a *answer) origin(p *outline.Part) {
	m := a.of(p)
	if m.began == nil {
		return
	}
	i := slices.IndexFunc(m.before, func(r ai.Record) bool {
		return r.Kind == ai.CauseRecord && r.Text != ai.ByGuard && r.Text != ai.ByProbability && r.Text != ai.ByTask
	})
	if i >= 0 && a.interruption(m.before[i], m.before[i+1:], p) {
		return
	}
	if score, scored := scoreIn(m.before, p); scored {
		a.say("It was picked with the highest score, %s", score)
		return
	}
	if p.Gate() != nil {
		a.say("It began because %s", phrase(p.When, m.began.Readings, true, past))
		return
	}
	for _, r := range slices.Backward(m.before) {
		if r.Kind == ai.EndRecord && r.Part.Parent == p.Parent {
			a.say("It began when %s ended in %s", Called(r.Part), r.Result)
			return
		}
	}
	if siblings := nodesUnder(p.Parent); p.Parent.Picks() == outline.PicksFirst && siblings[0] != p {
		a.say("It began because no branch ahead of it could")
	}
}

// interruption tells of an abort, if it was one that made way for the node.
func (a *answer) interruption(cause ai.Record, after []ai.Record, p *outline.Part) bool {
	var victim *outline.Part
	for _, r := range after { // the outermost ends last
		if r.Kind != ai.EndRecord || r.Result != ai.Aborted {
			break
		}
		victim = r.Part
	}
	by := cause.Part
	if victim == nil || !p.Within(victim.Parent) && !victim.Within(p) {
		return false
	}
	switch cause.Text {
	case ai.ByPriority:
		switch {
		case !by.Within(p) && !p.Within(by):
			a.say("It began again after %s interrupted and came to nothing", Called(by))
		case by.When == nil:
			a.say("It interrupted %s when %s became ready again", Called(victim), Called(by))
		case by.Cooldown != "": // either may have come last
			a.say("It interrupted %s once its cooldown was over and %s", Called(victim), phrase(by.When, cause.Readings, true, past))
		default:
			a.say("It interrupted %s when %s", Called(victim), phrase(by.When, cause.Readings, true, turning))
		}
	case ai.BySelf:
		a.say("It began when %s was aborted, as %s", Called(by), phrase(by.When, cause.Readings, false, turning))
	case ai.ByNotify:
		a.say("It started again when a key in its condition changed: %s", Values(cause.Readings))
	case ai.ByCheck:
		a.say("%s started over when %s changed its result: %s", Called(by.Parent), Called(by), Values(cause.Readings))
	case ai.ByScore:
		won, _ := scoreIn(a.of(p).before, by)
		lost, _ := scoreIn(a.of(p).before, victim)
		a.say("It interrupted %s by outscoring it, %s to %s", Called(victim), won, lost)
	default:
		a.say("It began when %s ran out of time", Called(by))
	}
	return true
}

// details says what the live leaves are doing, and why the branches ahead lost.
func (a *answer) details(live []*outline.Part, main *outline.Part) {
	var done []string
	for _, p := range live {
		m := a.of(p)
		machines := p.Under(outline.MachinePart)
		switch left := a.Asleep(p); {
		case m.cause != nil && m.cause.Text == ai.ByGuard && m.cause.Tick == a.now:
			a.say("%s is queueing for a slot of its task guard: %s", Called(p), m.cause.Reason)
		case machines != nil && a.Active(p):
			a.machine(machines[0], Called(p))
		case nodesUnder(p) != nil || machines != nil:
		case !a.Active(p):
			done = append(done, Called(p))
		case left > 0 && left != ai.Forever:
			a.say("It is running %s, with %s left", Called(p), left)
		case p != main:
			a.say("It has been running %s since %s", Called(p), moment(m.started))
		}
	}
	if done != nil && (len(done) > 1 || done[0] != Called(main)) {
		a.say("On this tick it ran %s", strings.Join(done, ", "))
	}
	for _, p := range live {
		if chooses(p.Parent) {
			a.rivals(p)
		}
	}
}

// scoreIn returns the latest score that a part has among some records.
func scoreIn(records []ai.Record, p *outline.Part) (score string, found bool) {
	for _, r := range slices.Backward(records) {
		if r.Kind == ai.ScoreRecord && r.Part == p {
			return r.Value.Brief(), true
		}
	}
	return "", false
}

// otherFailures tells of the latest few tasks that have failed and that no line has explained.
func (a *answer) otherFailures() {
	const most = 2
	var failures []*ai.Record
	for _, p := range a.program.Outline().Parts {
		if a.Reason(p) != "" && !slices.Contains(a.told, p) {
			failures = append(failures, a.recall(p).failure)
		}
	}
	slices.SortStableFunc(failures, func(x, y *ai.Record) int { return cmp.Compare(y.Tick, x.Tick) })
	for _, r := range failures[:min(len(failures), most)] {
		a.say("%s last failed at %s: %s", Called(r.Part), moment(r.Tick), r.Reason)
	}
}
