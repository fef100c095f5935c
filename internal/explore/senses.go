package explore

import (
	"math"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/btarena/arena/ai"
	"github.com/btarena/arena/ai/host"
	"github.com/btarena/arena/ai/outline"
	"github.com/btarena/arena/internal/digest"
)

// senses is what a worker needs to work out features.
type senses struct {
	view     View
	brains   map[*ai.Program]*brain
	latest   *brain
	started  []uint64 // the parts that have on this beat
	features []feature
	offered  map[uint64]bool // in this job
	clues    []host.Clue
	gaps     []float64

	// place and region are the player's cell, and a wider one. whole sums up the facts that last.
	place, region, whole uint64
}

// brain is what is known of one program.
type brain struct {
	program *ai.Program
	id      uint64
	reached []bool // by part
}

func (w *worker) brainOf(a ai.Actor) *brain {
	program := w.run.Crowd().Program(a)
	if w.latest != nil && w.latest.program == program {
		return w.latest
	}
	if w.brains[program] == nil {
		w.brains[program] = &brain{program: program, id: xxh3.HashString(program.Name), reached: make([]bool, len(program.Outline().Parts))}
	}
	w.latest = w.brains[program]
	return w.latest
}

func (w *worker) note(r *ai.Record) {
	const mostStarts = 256
	if r.Kind != ai.StartRecord && r.Kind != ai.EnterRecord && r.Kind != ai.TransitionRecord {
		return
	}
	b := w.brainOf(r.Actor)
	b.reached[r.Part.ID] = true
	if id := b.id + uint64(r.Part.ID); len(w.started) < mostStarts && !slices.Contains(w.started, id) {
		w.started = append(w.started, id)
	}
}

// The sorts of fact.
const (
	startedFact = iota + 1
	keyFact
	gapFact
	numberFact
	clueFact
	stuckFact
	switchFact
	clockFact
	activeFact
)

// sense returns the features of the run as it is. They are good until the next call.
func (w *worker) sense() []feature {
	const mostAgents, cellsAcross, clockSteps = 48, 3, 32
	cell := func(size float64) uint64 {
		return digest.Mix(0, uint64(int64(math.Floor(w.view.At.X/size))), uint64(int64(math.Floor(w.view.At.Y/size))))
	}
	w.features = w.features[:0]
	w.whole = 0
	if w.view.Cell > 0 {
		w.place = cell(w.view.Cell)
		w.region = cell(cellsAcross * w.view.Cell)
	}
	w.features = append(w.features, feature{id: w.place, class: aimClass, aim: -1})
	if w.Guide == ByPlaces {
		return w.features
	}
	w.senseAims()
	for _, id := range w.started {
		w.addFact(digest.Mix(startedFact, id, 0))
	}
	w.started = w.started[:0]
	for i, x := range w.view.Numbers {
		w.addNumber(digest.Mix(numberFact, uint64(i), 0), x)
	}
	w.addFact(digest.Mix(clockFact, uint64(w.run.Now()*clockSteps/ai.Tick(w.Horizon)), 0))
	count := 0
	for a := range w.run.Crowd().Actors() {
		if count == mostAgents {
			break
		}
		count++
		w.senseAgent(a)
	}
	return append(w.features, feature{id: digest.Mix(1, w.whole, w.region), group: w.whole | 1, class: wholeClass, aim: -1})
}

func (w *worker) addFact(id uint64) {
	w.features = append(w.features, feature{id: id, group: id, class: factClass, aim: -1})
}

// addLasting adds a fact that is worth carrying to other places.
func (w *worker) addLasting(id uint64) {
	w.addFact(id)
	w.features = append(w.features, feature{id: digest.Mix(2, id, w.region), group: ^id, class: pairClass, aim: -1})
	w.whole += id
}

// addNumber takes a small whole number as it is, and any other by its size.
func (w *worker) addNumber(what uint64, x float64) {
	const mostCounted = 24
	switch {
	case x == 0:
	case x == math.Floor(x) && math.Abs(x) <= mostCounted:
		w.addLasting(digest.Mix(3, what, digest.Bits(x)))
	default:
		w.addFact(digest.Mix(4, what, sizeOf(x)))
	}
}

// sizeOf is the same for numbers of one sign that are within about half of each other.
func sizeOf(x float64) uint64 {
	const smallest, droppedBits = 1.0 / 64, 51
	if math.IsNaN(x) {
		return 1
	}
	if x != 0 && math.Abs(x) < smallest {
		x = math.Copysign(smallest, x)
	}
	return digest.Bits(x) >> droppedBits
}

func (w *worker) senseAgent(a ai.Actor) {
	crowd := host.CrowdOf(w.run.Crowd())
	b := w.brainOf(a)
	if len(b.reached) <= 1 || crowd.Stopped(a) {
		return
	}
	who := b.id
	if !w.game.About().Spawns {
		who += uint64(a)
	}
	board := crowd.Blackboard(a)
	before := w.whole
	for _, key := range board.Keys() {
		what := digest.Mix(keyFact, who, uint64(key.Index))
		switch key.Type.Kind {
		case ai.Choice:
			w.addLasting(digest.Mix(3, what, xxh3.HashString(board.Value(key).Word)))
		case ai.Bool, ai.Int, ai.Float:
			w.addNumber(what, board.Value(key).Float)
		case ai.Pawn:
			w.addNumber(what, float64(min(1, board.Value(key).Actor()-ai.None)))
		}
	}
	if part := running(crowd, a); part.ID != 0 {
		w.addLasting(digest.Mix(activeFact, who, uint64(part.ID)))
	}
	w.gaps = crowd.AppendGaps(w.gaps[:0], a)
	for i, gap := range w.gaps {
		w.addFact(digest.Mix(gapFact, b.id+uint64(i)+w.whole-before, sizeOf(gap))) // with what it holds, on which the comparison may depend
	}
	if stuck := w.player.Stuck(a); stuck >= ai.TicksPerSecond/2 {
		id := digest.Mix(stuckFact, b.id, uint64(min(stuck, stuckSpan)*2/ai.TicksPerSecond))
		w.features = append(w.features, feature{id: digest.Mix(7, id, w.region), group: id, class: aimClass, aim: -1}) // it is on the way to a finding
	}
	if switches := len(crowd.Switches(a, flickerSpan)); switches > 0 {
		w.addFact(digest.Mix(switchFact, b.id, sizeOf(float64(switches))))
	}
}

// running returns an agent's innermost active part, going by the first at each level.
func running(crowd *host.Crowd, a ai.Actor) *outline.Part {
	for part := crowd.Program(a).Root(); ; {
		i := slices.IndexFunc(part.Children, func(child *outline.Part) bool { return crowd.Active(a, child) })
		if i < 0 {
			return part
		}
		part = part.Children[i]
	}
}

func (w *worker) senseAims() {
	const goalAim = math.MaxInt16
	if ledger, at, err := w.player.Checks(); err == nil {
		ledger.Aims(at, w.addAim)
	}
	if w.Goal.IsSet() {
		w.clues = w.goal.AppendClues(w.clues[:0])
		w.addAim(goalAim, w.clues)
	}
}

// addAim adds the place with which of the clues are met, and how far off those are that count in whole numbers.
func (w *worker) addAim(aim int, clues []host.Clue) {
	const mostCounted = 16
	f := feature{class: aimClass, aim: int16(aim)}
	progress := digest.Digest(aim + 1)
	for _, clue := range clues {
		what := digest.Mix(clueFact, uint64(aim), uint64(clue.Place))
		w.addFact(digest.Mix(5, what, sizeOf(clue.Gap)))
		switch off := math.Abs(clue.Gap); {
		case clue.IsMet:
			progress.Add(what)
			f.level++
		case clue.IsWhole && off < mostCounted:
			progress.Add(what + uint64(off) + 1)
		}
	}
	f.group = uint64(progress) | 1
	f.id = digest.Mix(6, f.group, w.place)
	w.features = append(w.features, f)
}
