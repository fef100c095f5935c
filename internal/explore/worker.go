package explore

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/source"
	"github.com/btarena/arena/game/sim"
	"github.com/btarena/arena/internal/checks"
)

// job is one play from a node, and what comes of it.
type job struct {
	from  *node
	until ai.Tick
	dice  uint64
	room  int // for so many offers
	// script is input to give again, up to scriptEnd.
	script    []sim.Change
	scriptEnd ai.Tick

	ticks, work int64
	hasRolled   bool // of one with a script
	offers      []offer
	findings    []*Finding
	spots       []Spot
	goalFault   error
	err         error
}

// worker is one thread's run.
type worker struct {
	*search
	run        sim.Steered
	player     Player
	seed       uint64
	goal       *checks.Probe // or nil
	invariants []checks.ExpectDecl
	// fault is what has stopped the run, and isEnded is set then and when it is over.
	fault   error
	isEnded bool

	goalFault error               // the first of this job
	tested    map[source.Pos]bool // the invariants that have been

	agentsAtFirst int
	senses
}

// begin starts a run afresh.
func (w *worker) begin(seed uint64) error {
	run, err := w.game.Begin(sim.Start{Seed: seed, Duration: w.Horizon})
	if err != nil {
		return err
	}
	w.run = run.(sim.Steered)
	w.seed = seed
	w.fault = nil
	w.isEnded = false
	w.player = w.game.TakeOver(run)
	w.agentsAtFirst = max(w.agentsAtFirst, run.Crowd().Len())
	run.Crowd().Threads = 1
	run.Crowd().Trace(w.note)
	host.CrowdOf(run.Crowd()).CountSwitches(flickerSpan)
	ledger, _, err := w.player.Checks()
	if err != nil {
		return err
	}
	ledger.DropExpectations()
	w.invariants = ledger.Invariants()
	return w.compileGoal()
}

func (w *worker) compileGoal() (err error) {
	goal := w.Goal
	if !goal.IsSet() && !w.game.CanWin() {
		return nil
	} else if !goal.IsSet() {
		goal = source.Code{Value: "won"}
	}
	w.goal, err = w.player.Probe(goal)
	if err != nil {
		return err
	}
	_, err = w.goal.Check("")
	if _, faulted := errors.AsType[*ai.RunError](err); faulted { // it may name a pawn that is yet to come
		return nil
	}
	return err
}

// goTo puts the run at a node.
func (w *worker) goTo(n *node) error {
	if n.state == nil || w.run == nil || w.fault != nil || n.seed != w.seed && w.game.About().Foreign {
		if err := w.begin(n.seed); err != nil {
			return err
		}
	}
	w.seed = n.seed
	w.isEnded = false
	w.started = w.started[:0]
	if n.state != nil {
		_, err := w.run.(sim.Saver).LoadState(n.state)
		return err
	}
	if n.tick == 0 {
		return nil
	}
	err := w.run.Follow(n.history)
	for w.run.Now() < n.tick && err == nil {
		err = w.run.Tick()
	}
	w.started = w.started[:0]
	return err
}

// save returns the run as a node.
func (w *worker) save() (*node, error) {
	const eachChange, eachAgent, eachState = 130, 400, 2000
	n := &node{seed: w.seed, tick: w.run.Now(), history: w.run.History()}
	n.bytes = int64(eachChange * len(n.history))
	saver, saves := w.run.(sim.Saver)
	if !saves {
		return n, nil
	}
	state, err := saver.SaveState()
	if errors.Is(err, errors.ErrUnsupported) {
		return n, nil
	}
	n.state = state
	n.bytes += eachState
	if sized, ok := state.(interface{ Bytes() int }); ok {
		n.bytes += int64(sized.Bytes())
		return n, err
	}
	for a := range w.run.Crowd().Actors() {
		n.bytes += int64(eachAgent + w.run.Crowd().Program(a).Size())
	}
	return n, err
}

// hold gives an input until a tick, or until the run ends or the goal is reached. It returns whether that is.
func (w *worker) hold(input sim.Input, until ai.Tick, seeksGoal bool) (hasReached bool) {
	w.fault = w.run.Apply(sim.Change{Input: &input})
	for w.fault == nil && !w.isEnded && w.run.Now() < until && !hasReached {
		w.fault = w.run.Tick()
		w.isEnded = w.player.HasEnded()
		if w.fault == nil && seeksGoal && w.goal != nil && (w.isEnded || w.Goal.IsSet()) {
			value, err := w.goal.Value()
			hasReached = err == nil && value.Bool()
			w.goalFault = cmp.Or(w.goalFault, err)
		}
	}
	w.isEnded = w.isEnded || w.fault != nil
	return hasReached
}

// nextBeat returns the tick on which one next begins. The first tick is by itself, as it may be the opening.
func (s *search) nextBeat(now ai.Tick) ai.Tick { return (now+s.beat-1)/s.beat*s.beat + 1 }

func (w *worker) do(ctx context.Context, j *job) {
	j.err = w.goTo(j.from)
	if j.err != nil {
		return
	}
	random := rand.New(rand.NewPCG(j.dice, 0))
	next := w.improvise(j, random)
	wasSeen := j.from.wasSeen
	seeksGoal := !w.ignores(Goal)
	clear(w.offered)
	w.goalFault = nil
	for !w.isEnded && w.run.Now() < j.until && j.err == nil && ctx.Err() == nil {
		before := w.run.Now()
		input := next()
		if !w.player.Allows(input) {
			input = w.player.Random(random)
		}
		hasReached := w.hold(input, min(w.nextBeat(before), j.until), seeksGoal)
		seeksGoal = seeksGoal && !hasReached
		ticks := int64(max(1, w.run.Now()-before))
		j.ticks += ticks
		j.work += ticks * int64(w.run.Crowd().Len())
		w.detect(hasReached, before, func(s sign) { w.report(j, s) })
		if w.fault != nil {
			break
		}
		w.view = View{Numbers: w.view.Numbers[:0]}
		w.player.Look(&w.view)
		if w.Spots {
			wasSeen = w.noteSpot(j, wasSeen)
		}
		if !w.isEnded && w.run.Now() < ai.Tick(w.Horizon) && len(j.offers) < j.room && w.Guide != ByChance {
			j.err = w.offer(j, wasSeen)
		}
	}
	j.ticks += int64(j.from.replayed())
	j.goalFault = w.goalFault
	if ledger, at, err := w.player.Checks(); err == nil {
		for written := range ledger.Tested(at) {
			w.tested[written.Pos] = true
		}
	}
	j.hasRolled = j.scriptEnd > 0 && sim.Rolled(w.run)
}

// improvise returns the function that gives each beat's input, by one tactic after another.
func (w *worker) improvise(j *job, random *rand.Rand) func() sim.Input {
	var tactic func() sim.Input
	left := 0
	scripted := w.player.Idle()
	return func() sim.Input {
		for ; len(j.script) > 0 && j.script[0].Tick <= w.run.Now(); j.script = j.script[1:] {
			scripted = *j.script[0].Input
		}
		if w.run.Now() < j.scriptEnd {
			return scripted
		}
		if opening, isNeeded := w.player.Opening(); isNeeded && w.run.Now() == 0 {
			return opening
		}
		if left == 0 {
			left = 1 + random.IntN(2<<random.IntN(5))
			tactic = w.tactic(random)
		}
		left--
		return tactic()
	}
}

func (w *worker) tactic(random *rand.Rand) func() sim.Input {
	history := w.run.History()
	var held sim.Input
	switch {
	case w.Guide != ByNovelty:
		held = w.player.Random(random)
	case random.IntN(10) == 0 && len(history) > 0 && !w.game.About().TurnBased:
		held = *history[len(history)-1].Input
	default:
		return w.player.Tactic(random)
	}
	return func() sim.Input { return held }
}

// offer saves the run if it is the best so far for any of its features.
func (w *worker) offer(j *job, wasSeen bool) error {
	cost := w.run.Now() + ai.Tick(w.view.Harm*float64(w.Horizon))
	var wanted []feature
	for _, f := range w.sense() {
		if w.archive.wants(f, cost) && !w.offered[f.id] {
			wanted = append(wanted, f)
			w.offered[f.id] = true
		}
	}
	if wanted == nil {
		return nil
	}
	n, err := w.save()
	n.cost = cost
	n.wasSeen = wasSeen
	j.offers = append(j.offers, offer{n, wanted})
	return err
}

// report keeps the play so far, unless a shorter one is known for the same fault.
func (w *worker) report(j *job, s sign) {
	if old := w.found[s.key]; old != nil && old.Duration <= ai.Duration(w.run.Now())+1 {
		return
	}
	for _, f := range j.findings {
		if f.Key == s.key {
			return
		}
	}
	f := &Finding{Kind: s.kind, Key: s.key, Seed: w.seed, Duration: ai.Duration(s.tick + 1)}
	f.Moves = movesOf(w.run.History(), w.player.Idle(), f.Duration)
	j.findings = append(j.findings, f)
}
