package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/game/scenario"
)

// Why runs a fresh run through a tick, and explains what a pawn is doing then.
func Why(run *scenario.Run, a ai.Actor, tick ai.Tick) (string, error) {
	w := NewWitness(run.World, a)
	run.World.Trace(w.Note, a)
	for run.World.Now() <= tick && !run.Over() {
		if err := run.Tick(); err != nil {
			return "", err
		}
	}
	return w.Why(), nil
}

// answer is an explanation being written.
type answer struct {
	*Witness
	crowd *ai.Crowd
	now   ai.Tick // the latest tick
	lines []string
	told  []*ai.Part // the tasks whose failures have been explained
}

func (w *Witness) answer() *answer {
	w.followReload()
	return &answer{Witness: w, crowd: w.world.Crowd, now: w.world.Now() - 1}
}

// Why says what the pawn is doing after the latest tick, since when, what started it,
// and why each branch or transition ahead of it lost. It has one sentence a line.
func (w *Witness) Why() string {
	a := w.answer()
	name := a.crowd.Name(w.actor)
	top := a.crowd.Program(w.actor).Root().Children
	switch {
	case len(top) == 0:
		a.say("%s has no brain", name)
	case w.world.Stage.Pawns[w.actor].Gone:
		a.say("%s has despawned, and its brain has stopped", name)
	case a.crowd.Stopped(w.actor):
		a.say("%s's brain has been stopped, as it is when a person takes over", name)
	case w.since > a.now:
		a.say("%s has not yet had a tick to think on", name)
	case top[0].Kind == ai.MachinePart:
		a.machine(top[0], name)
	default:
		a.tree(top[0], name)
	}
	if len(top) > 0 && !a.crowd.Stopped(w.actor) {
		a.flipping()
		a.otherFailures()
	}
	if body := &w.world.Stage.Pawns[w.actor]; !body.Alive() && !body.Gone {
		a.say("%s is dead: it cannot move, attack or jump, though its brain runs on", name)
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

func (a *answer) running(p *ai.Part) bool { return a.crowd.Active(a.actor, p) }

// live reports whether a node is running, or has just succeeded as part of what ended.
func (a *answer) live(p *ai.Part) bool {
	m := a.of(p)
	return a.running(p) || !a.running(p.Parent) && m.ended != nil && m.ended.Tick == a.now && m.ended.Result == ai.Success
}

// liveNodes lists the live nodes from the top down.
func (a *answer) liveNodes(top *ai.Part) []*ai.Part {
	nodes := []*ai.Part{top}
	for _, child := range nodesUnder(top) {
		if a.live(child) {
			nodes = append(nodes, a.liveNodes(child)...)
		}
	}
	return nodes
}

func chooses(p *ai.Part) bool {
	return p.Type == "selector" || p.Type == "utility" || p.Type == "random"
}

// focus returns the node that best says what is going on: the first named branch that
// was chosen, or else the first with a name, or else the last that was chosen.
func focus(live []*ai.Part) *ai.Part {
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

func (a *answer) tree(root *ai.Part, name string) {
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
	case a.running(main):
		a.say("%s has been in %s since %s", name, called(main), moment(m.started))
	case m.started < a.now:
		a.say("%s has just finished %s, which it began at %s", name, called(main), moment(m.started))
	default:
		a.say("%s has taken %s on every tick since %s", name, called(main), moment(m.began.Tick))
	}
	a.origin(main)
	a.details(live, main)
}

// origin says what started a node.
func (a *answer) origin(p *ai.Part) {
	m := a.of(p)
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
	if p.When != nil && p.Type != "check" {
		a.say("It began because %s", phrase(p.When, m.began.Readings, true, past))
		return
	}
	for _, r := range slices.Backward(m.before) {
		if r.Kind == ai.EndRecord && r.Part.Parent == p.Parent {
			a.say("It began when %s ended in %s", called(r.Part), r.Result)
			return
		}
	}
	if siblings := nodesUnder(p.Parent); p.Parent.Type == "selector" && siblings[0] != p {
		a.say("It began because no branch ahead of it could")
	}
}

// interruption tells of an abort, if it was one that made way for the node.
func (a *answer) interruption(cause ai.Record, after []ai.Record, p *ai.Part) bool {
	var victim *ai.Part
	for _, r := range after { // the outermost ends last
		if r.Kind != ai.EndRecord || r.Result != ai.Aborted {
			break
		}
		victim = r.Part
	}
	by := cause.Part
	if victim == nil || !isWithin(p, victim.Parent) && !isWithin(victim, p) {
		return false
	}
	switch cause.Text {
	case ai.ByPriority:
		switch {
		case !isWithin(by, p) && !isWithin(p, by):
			a.say("It began again after %s interrupted and came to nothing", called(by))
		case by.When == nil:
			a.say("It interrupted %s when %s became ready again", called(victim), called(by))
		case by.Due != nil: // either may have come last
			a.say("It interrupted %s once its cooldown was over and %s", called(victim), phrase(by.When, cause.Readings, true, past))
		default:
			a.say("It interrupted %s when %s", called(victim), phrase(by.When, cause.Readings, true, turning))
		}
	case ai.BySelf:
		a.say("It began when %s was aborted, as %s", called(by), phrase(by.When, cause.Readings, false, turning))
	case ai.ByNotify:
		a.say("It started again when a key in its condition changed: %s", Values(cause.Readings))
	case ai.ByCheck:
		a.say("%s started over when %s changed its result: %s", called(by.Parent), called(by), Values(cause.Readings))
	case ai.ByScore:
		won, _ := scoreIn(a.of(p).before, by)
		lost, _ := scoreIn(a.of(p).before, victim)
		a.say("It interrupted %s by outscoring it, %s to %s", called(victim), won, lost)
	default:
		a.say("It began when %s ran out of time", called(by))
	}
	return true
}

// details says what the live leaves are doing, and why the branches ahead lost.
func (a *answer) details(live []*ai.Part, main *ai.Part) {
	var done []string
	for _, p := range live {
		m := a.of(p)
		machines := partsUnder(p, ai.MachinePart)
		switch left := a.crowd.Left(a.actor, p.Until); {
		case m.cause != nil && m.cause.Text == ai.ByGuard && m.cause.Tick == a.now:
			a.say("%s is queueing for a slot of its task guard: %s", called(p), m.cause.Reason)
		case machines != nil && a.running(p):
			a.machine(machines[0], called(p))
		case nodesUnder(p) != nil || machines != nil:
		case !a.running(p):
			done = append(done, called(p))
		case left > 0 && left != ai.Forever:
			a.say("It is running %s, with %s left", called(p), left)
		case p != main:
			a.say("It has been running %s since %s", called(p), moment(m.started))
		}
	}
	if done != nil && (len(done) > 1 || done[0] != called(main)) {
		a.say("On this tick it ran %s", strings.Join(done, ", "))
	}
	for _, p := range live {
		if chooses(p.Parent) {
			a.rivals(p)
		}
	}
}

// scoreIn returns the latest score that a part has among some records.
func scoreIn(records []ai.Record, p *ai.Part) (score string, found bool) {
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
	for _, p := range a.program.Parts() {
		if a.Reason(p) != "" && !slices.Contains(a.told, p) {
			failures = append(failures, a.recall(p).failure)
		}
	}
	slices.SortStableFunc(failures, func(x, y *ai.Record) int { return cmp.Compare(y.Tick, x.Tick) })
	for _, r := range failures[:min(len(failures), most)] {
		a.say("%s last failed at %s: %s", called(r.Part), moment(r.Tick), r.Reason)
	}
}
